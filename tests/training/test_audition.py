import pytest

from tests.house import BUILT_IN, house
from tests.learner import Learner
from tests.playing import NOON
from trainer.engine.errors import InputError
from trainer.training.audition.result import Ending, is_repeat
from trainer.training.audition.run import Audition
from trainer.training.audition.spec import AuditionSpec, rules_mark, spec_from_code
from trainer.training.mistakes import MISTAKES
from trainer.training.results.attempt import Timing
from trainer.training.runs.options import AuditionOptions

POKER = house("poker")


def audition(game=POKER, seed=1, run_id="run", **options):
    return Audition(
        game, run_id, AuditionSpec(AuditionOptions(**options), seed, rules_mark(game.rules)), NOON
    )


@pytest.mark.parametrize("rules", BUILT_IN)
def test_a_perfect_trainee_passes_the_standard_audition(rules):
    run = audition(house(rules))
    attempts = Learner(run.game).play(run)
    result = run.result()
    assert (result.outcome, result.seconds_allowed, result.pass_mark) == ("Passed", 900, 90)
    assert [section.asked for section in result.sections[:3]] == [20, 10, 20]
    assert sum(attempt.ends_round for attempt in attempts) == 3
    irregular = ("limits", "play-amount", "card-count", "duplicate-card")
    assert sum(attempt.skill.removeprefix("table/") in irregular for attempt in attempts) == 1


def test_nothing_is_told_until_the_end_and_each_section_must_pass():
    run, learner = audition(strategy=True), Learner(POKER, MISTAKES["stake-included"].beliefs[0])
    while not run.is_over:
        prompt = run.prompt
        assert (prompt.hint, prompt.scene.dealer.caption if prompt.scene.dealer else "") == ("", "")
        notes = {spot.note for seat in getattr(prompt.scene, "seats", ()) for spot in seat.spots}
        assert notes <= {"", "Settled"}
        antes = [spot for seat in getattr(prompt.scene, "seats", ()) for spot in seat.spots]
        assert all(spot.chips for spot in antes if spot.wager == "ante")
        assert run.answer(learner.reply(run), Timing(NOON, 1)).verdict is None
    result = run.result()
    assert [section.meets(90) for section in result.sections] == [True, True, False, True, False]
    assert (result.outcome, result.overpaid > 0, result.underpaid) == ("Not passed", True, 0)
    assert len(result.misses) == sum(section.asked - section.right for section in result.sections)


def test_unanswered_questions_count_as_wrong_when_time_runs_out():
    run = audition()
    assert len(Learner(POKER, seconds=35).play(run)) == 25
    result = run.result()
    assert (result.ending, result.passed, result.seconds) == (Ending.OUT_OF_TIME, False, 900)
    assert [(s.right, s.asked) for s in result.sections[:3]] == [(20, 20), (5, 10), (0, 20)]
    assert result.sections[3].unanswered > 21


def test_a_code_gives_the_same_test_whatever_is_answered_and_a_second_sitting_is_a_repeat():
    first = audition(seed=12345, length=0, pass_mark=80, strategy=True)
    typed = first.spec.code.lower().replace("0", "o").replace("-", " ")
    second = Audition(POKER, "again", spec_from_code(typed), NOON, repeat=True)
    assert second.spec == first.spec
    right = Learner(POKER).play(first)
    wrong = Learner(POKER, MISTAKES["stake-included"].beliefs[0]).play(second)
    assert [attempt.question for attempt in right] == [attempt.question for attempt in wrong]
    assert [all(a.retry_of for a in attempts) for attempts in (right, wrong)] == [False, True]
    history = [first.result(), second.result()]
    assert [is_repeat(result, history) for result in history] == [False, True]


def test_a_code_knows_rules_by_what_they_pay_and_not_by_their_name():
    assert rules_mark(house("poker", {"name": "Ours"}).rules) == rules_mark(POKER.rules)
    assert rules_mark(house("poker", {"bets.pair_plus.pays.flush": 4}).rules) != rules_mark(
        POKER.rules
    )


def test_a_mistyped_code_is_refused():
    code = audition().spec.code
    for typo in ("", code[:-1], "é" * 10, ("2" if code[0] != "2" else "3") + code[1:], code[::-1]):
        with pytest.raises(InputError):
            spec_from_code(typo)
