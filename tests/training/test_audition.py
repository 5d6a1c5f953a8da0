from gettext import NullTranslations

import msgspec
import pytest
from msgspec.structs import replace

from tests.house import BUILT_IN, house
from tests.learner import Learner
from tests.playing import NOON
from trainer import language
from trainer.engine.errors import InputError
from trainer.training.audition import codes
from trainer.training.audition.codes import code_of, spec_from_code
from trainer.training.audition.result import AuditionResult, Ending, is_repeat
from trainer.training.audition.rules_mark import rules_mark, without_later_keys
from trainer.training.audition.run import Audition
from trainer.training.audition.spec import AuditionSpec
from trainer.training.audition.wording import miss_notes, outcome, section_pace, section_title
from trainer.training.mistakes import MISTAKES
from trainer.training.questions.answers import Gesture
from trainer.training.questions.prompt import LookBack
from trainer.training.questions.question import question_from_json, question_to_json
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
    assert (outcome(result), result.seconds_allowed, result.pass_mark) == ("Passed", 900, 90)
    assert [section.asked for section in result.sections[:3]] == [20, 10, 20]
    assert sum(attempt.ends_round for attempt in attempts) == 3
    irregular = ("limits", "play-amount", "card-count", "duplicate-card")
    assert sum(attempt.skill.removeprefix("table/") in irregular for attempt in attempts) == 1


def test_nothing_is_told_until_the_end_and_each_section_must_pass():
    run, learner = audition(strategy=True), Learner(POKER, MISTAKES["stake-included"].beliefs[0])
    while not run.is_over:
        prompt = run.prompt
        assert (prompt.hint, prompt.scene.dealer.caption if prompt.scene.dealer else "") == ("", "")
        for seat in getattr(prompt.scene, "seats", ()):
            assert {(s.note, s.outcome, s.comparison) for s in seat.spots} <= {("", None, None)}
        assert not isinstance(prompt.ask, LookBack)
        assert getattr(prompt.ask, "guide", None) is None
        assert run.answer(learner.reply(run), Timing(NOON, 1)).verdict is None
    result = run.result()
    assert [section.meets(90) for section in result.sections] == [True, True, False, True, False]
    assert (outcome(result), result.overpaid > 0, result.underpaid) == ("Not passed", True, 0)
    assert len(miss_notes(result)) == sum(
        section.asked - section.right for section in result.sections
    )


def test_unanswered_questions_count_as_wrong_when_time_runs_out():
    run = audition()
    assert len(Learner(POKER, seconds=35).play(run)) == 25
    result = run.result()
    assert (result.ending, result.passed, result.seconds) == (Ending.OUT_OF_TIME, False, 900)
    assert [(s.right, s.asked) for s in result.sections[:3]] == [(20, 20), (5, 10), (0, 20)]
    assert result.sections[3].unanswered > 21


def what_was_dealt(attempts):
    """In any order within a seat, and whatever had been done there before."""
    asked = [question_from_json(each.question) for each in attempts if each.drill != "table"]
    return sorted(question_to_json(replace(question, earlier={})) for question in asked)


def test_a_code_gives_the_same_test_whatever_is_answered_and_a_second_try_is_a_repeat():
    first = audition(seed=12345, length=0, pass_mark=80, strategy=True)
    typed = code_of(first.spec).lower().replace("0", "o").replace("-", " ")
    second = Audition(POKER, "again", spec_from_code(typed), NOON, repeat=True)
    assert second.spec == first.spec
    right = Learner(POKER).play(first)
    wrong = Learner(POKER, MISTAKES["stake-included"].beliefs[0]).play(second)
    assert what_was_dealt(right) == what_was_dealt(wrong)
    assert [all(a.retry_of for a in attempts) for attempts in (right, wrong)] == [False, True]
    history = [first.result(), second.result()]
    assert [is_repeat(result, history) for result in history] == [False, True]


def test_a_code_knows_rules_by_what_they_pay_and_not_by_their_name():
    assert rules_mark(house("poker", {"name": "Ours"}).rules) == rules_mark(POKER.rules)
    assert rules_mark(house("poker", {"bets.pair_plus.pays.flush": 4}).rules) != rules_mark(
        POKER.rules
    )


def test_a_mistyped_code_is_refused():
    code = code_of(audition().spec)
    for typo in ("", code[:-1], "é" * 10, ("2" if code[0] != "2" else "3") + code[1:], code[::-1]):
        with pytest.raises(InputError):
            spec_from_code(typo)


def test_a_code_of_a_later_version_says_so():
    for code in ("V2-9XT96-4E2G4", "v3 9xt96 4e2g4 77"):
        with pytest.raises(InputError, match="newer version"):
            spec_from_code(code)


def test_a_ten_letter_code_is_version_1_even_if_it_starts_like_a_later_one():
    specs = (AuditionSpec(AuditionOptions(), seed, seed) for seed in range(20_000))
    spec = next(each for each in specs if code_of(each).startswith("V2"))
    assert spec_from_code(code_of(spec)) == spec


def test_a_code_of_a_retired_version_says_so(monkeypatch):
    monkeypatch.setattr(codes, "VERSION", 2)
    monkeypatch.setattr(codes, "OLDEST_VERSION", 2)
    with pytest.raises(InputError, match="from an older version"):
        spec_from_code("9XT96-4E2G4")


def test_a_later_format_is_marked_by_all_its_keys():
    later = {"format": 2, "table": {"chips": [1, 5]}}
    assert without_later_keys(later) == later
    assert without_later_keys(later | {"format": 1}) == {"format": 1, "table": {}}


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"¡{message}!"


def test_a_result_is_the_same_in_any_language_and_is_worded_when_shown(monkeypatch):
    def stored():
        run = audition(length=0)
        Learner(POKER, MISTAKES["stake-included"].beliefs[0]).play(run)
        return run.result()

    result = stored()
    assert (section_title(result.sections[3]), section_pace(result.sections[0])) == (
        "Full tables",
        "2.0 s each",
    )
    monkeypatch.setattr(language, "_catalogue", Shouting())
    assert msgspec.json.encode(stored()) == msgspec.json.encode(result)
    assert (outcome(result), section_pace(result.sections[0])) == ("¡Not passed!", "¡2.0 s each!")


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
@pytest.mark.slow
def test_a_stored_miss_is_told_as_it_was_judged_at_the_time(mistake):
    run = audition(house(mistake.game or "poker"), length=0, strategy=True)
    Learner(run.game, mistake.beliefs[0]).play(run)
    result = msgspec.json.decode(msgspec.json.encode(run.result()), type=AuditionResult)
    judged = [(section, miss) for section in run.sections for miss in section.misses]
    for note, (section, miss) in zip(miss_notes(result), judged, strict=True):
        assert (note.caption, note.headline) == (
            miss.caption or section.title,
            miss.verdict.headline,
        )
        assert miss.verdict.why in note.why


def test_a_missed_step_of_procedure_is_told_with_its_round():
    run, learner = audition(length=0), Learner(POKER)
    learner.play(run, 25)
    run.answer(Gesture.CALL_FLOOR, Timing(NOON, 1))
    [note] = miss_notes(run.result())
    assert (note.caption.startswith("Round 1"), note.headline) == (
        True,
        run.sections[-1].misses[0].verdict.headline,
    )
