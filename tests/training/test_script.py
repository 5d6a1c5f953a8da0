"""The script of a round, and all that follows from a step in it."""

from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from tests.house import BUILT_IN, house
from tests.learner import Learner
from tests.playing import NOON
from trainer.engine.games import game_for
from trainer.training.course.credit import skill_shown
from trainer.training.course.tour import narrated_hand
from trainer.training.drills import DRILLS, marker_for
from trainer.training.model.answers import NextStep
from trainer.training.model.attempt import Timing
from trainer.training.model.prompt import LookBack
from trainer.training.model.question import question_from_json
from trainer.training.model.scene import Thing
from trainer.training.runs.options import Routine, TableOptions
from trainer.training.runs.shift_run import table_run
from trainer.training.study.round import round_steps
from trainer.training.table import script
from trainer.training.table.script import next_step
from trainer.training.table.step import RoundStage, Touch

A_SECOND = Timing(NOON, 1)
_HOUSES = count()


def a_shift(game, *, guided=False, rounds=1, irregular=0):
    options = TableOptions(guided, 3, rounds, irregular=irregular, routine=Routine.SHIFT)
    return table_run(game, "run", Random(2), options)


def by_the_script(run, until=None):
    """Returns the steps that were made, and the attempts."""
    steps, attempts = [], []
    while not run.is_over and (step := next_step(run.game, run.table)) is not until:
        steps.append(step)
        attempts += run.answer(step.move(run.game, run.table), A_SECOND).attempts
    return steps, attempts


@pytest.mark.parametrize("rules", BUILT_IN)
def test_a_dealer_who_knows_only_the_rules_is_marked_as_the_script_is(rules):
    """That dealer reads the felt, and shares no code with the script."""
    game = house(rules)
    ours, theirs = (a_shift(game, rounds=4, irregular=50) for _twice in range(2))
    while not ours.is_over:
        assert all(each.grade.is_right for each in by_the_script(ours)[1])
        ours.answer(Learner(game).reply(ours), A_SECOND)  # past the look back
    assert all(each.grade.is_right for each in Learner(game).play(theirs))
    assert (ours.overpaid, ours.underpaid, ours.shift.table.drop) == (0, 0, theirs.shift.table.drop)


def test_no_two_steps_share_an_id():
    assert len({step.id for step in script.SCRIPT}) == len(script.SCRIPT)


class Wipe(Touch):
    id, key, thing = "wipe", "U", Thing.SHUFFLER
    label, instruction, recap = "Wipe the felt", "Now wipe the felt.", "You wiped the felt."
    rule, if_skipped = "Dust hides chips.", "You left the felt dusty."


@pytest.fixture(
    params=[
        (RoundStage.BETTING, script.CLOSE_BETTING),
        (RoundStage.DEALING, script.DEAL_TO_SEAT),
        (RoundStage.DECISIONS, script.TURN_CARDS),
        (RoundStage.CLOSING, script.CLEAR_HANDS),
    ],
    ids=lambda place: place[0].name,
)
def wipe(request):
    step = Wipe()
    step.stage, step.comes_before = request.param
    script.SCRIPT.insert(script.SCRIPT.index(step.comes_before), step)
    yield step
    script.SCRIPT.remove(step)


@pytest.fixture
def game(wipe):
    """Under rules of its own, since what is worked out from a game is kept."""
    return game_for(replace(house("poker").rules, name=f"Dusty {next(_HOUSES)}"))


def up_to(step, run):
    by_the_script(run, until=step)
    return run


def test_the_guide_leads_to_a_new_step_and_the_look_back_tells_it(game, wipe):
    run = up_to(wipe, a_shift(game, guided=True))
    ask = run.prompt.ask
    assert (run.prompt.text, run.prompt.hint) == (wipe.instruction, wipe.rule)
    assert (ask.options[-1].key, ask.things) == ("U", {Thing.SHUFFLER: ask.guide})
    by_the_script(run)
    assert isinstance(run.prompt.ask, LookBack)
    assert [each.headline for each in run.prompt.ask.moments].count(wipe.recap) == 1


def test_the_referee_marks_a_new_step_that_is_skipped_and_it_can_be_asked_again(game, wipe):
    run = up_to(wipe, a_shift(game))
    assert wipe.label in [each.label for each in run.prompt.ask.options]
    marked = run.answer(wipe.comes_before.move(game, run.table), A_SECOND)
    [attempt] = marked.attempts
    assert (marked.verdict.headline, marked.verdict.why) == (wipe.if_skipped, wipe.rule)
    assert skill_shown(game, attempt).title == wipe.label
    marker, question = marker_for(attempt.drill), question_from_json(attempt.question)
    assert marker.mark(game, question, marker.stored_answer(attempt.expected)).grade.is_right
    assert wipe not in by_the_script(run)[0]


def test_the_drill_asks_about_a_new_step_and_its_other_questions_stay_as_they_were(game, wipe):
    drill = DRILLS["procedure"]
    for skill in drill.skills(game):
        question = skill.deal(Random(1))
        verdict = drill.mark(game, question, NextStep("wipe"))
        assert verdict.grade.is_right == (skill.title == wipe.label)
    options = drill.prompt(game, question).ask.options
    assert (skill.title, len({each.key for each in options})) == (wipe.label, 4)


def test_study_and_the_first_hand_tell_a_new_step_in_its_place(game, wipe):
    next_page = {
        RoundStage.BETTING: "Close the betting",
        RoundStage.DEALING: "Deal",
        RoundStage.DECISIONS: "Call your hand",
        RoundStage.CLOSING: "Clear your hands",
    }
    titles = [page.title for page in round_steps(game)]
    assert titles[titles.index(wipe.label) + 1] == next_page[wipe.stage]
    assert [each.text for each in narrated_hand(game) if each.title == wipe.label] == [wipe.rule]
