"""Missed questions, asked again."""

from random import Random

import pytest

from tests.dealer import Dealer
from tests.house import house
from tests.playing import NOON, always, drill_set
from trainer.training.drills import drills_for
from trainer.training.model.answers import Paid
from trainer.training.model.attempt import Timing
from trainer.training.runs.retry import Retry


def test_a_wrong_pay_is_paid_again_at_once_and_still_comes_back():
    game, timing = house("poker"), Timing(NOON, 2)
    missed = always("pay 0.01", drill_set(game, "payout", length=2))
    retry, dealer = Retry(game, "again", missed, Random(1)), Dealer(game)
    first = retry.question
    wrong = retry.answer(Paid(1), timing)
    assert (len(wrong.attempts), wrong.verdict.onward, retry.question) == (1, "Take it back", first)
    copied = retry.answer(dealer.reply(retry), timing)
    assert (copied.attempts, copied.verdict.grade.is_right) == ((), True)
    cleared = [retry.answer(dealer.reply(retry), timing).attempts[0].retry_of for _ in missed]
    assert (cleared, retry.is_over) == ([missed[1].id, missed[0].id], True)


@pytest.mark.parametrize("rules", ["poker-progressive", "blackjack"])
def test_a_question_from_any_drill_can_be_retried_and_cleared(rules):
    game, timing = house(rules), Timing(NOON, 2)
    for drill in drills_for(game):
        run, dealer = drill_set(game, drill.id, length=4), Dealer(game)
        asked = [run.answer(dealer.reply(run), timing).attempts[0] for _ in range(4)]
        retry = Retry(game, "again", asked, Random(1))
        again = [retry.answer(dealer.reply(retry), timing).attempts[0] for _ in asked]
        assert [each.retry_of for each in again] == [each.id for each in asked], drill.id
        assert retry.is_over, drill.id
