"""Missed questions, asked again."""

from tests.dealer import Dealer
from tests.house import house
from tests.playing import NOON, always, drill_set
from trainer.training.questions.answers import Paid
from trainer.training.results.attempt import Timing
from trainer.training.runs.retry import Retry


def test_a_wrong_pay_is_paid_again_at_once_and_still_comes_back():
    game, timing = house("poker"), Timing(NOON, 2)
    missed = always("pay 0.01", drill_set(game, "payout", length=2))
    retry, dealer = Retry(game, "again", missed), Dealer(game)
    first = retry.question
    wrong = retry.answer(Paid(1), timing)
    assert (len(wrong.attempts), wrong.verdict.onward, retry.question) == (1, "Take it back", first)
    copied = retry.answer(dealer.reply(retry), timing)
    assert (copied.attempts, copied.verdict.grade.is_right) == ((), True)
    cleared = [retry.answer(dealer.reply(retry), timing).attempts[0].retry_of for _ in missed]
    assert (cleared, retry.is_over) == ([missed[1].id, missed[0].id], True)
