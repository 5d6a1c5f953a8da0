"""The reasons for a call, and the chart as something to learn."""

from itertools import pairwise
from random import Random

import pytest

from tests import oracle
from tests.house import BUILT_IN, every_kind_of_house, house
from tests.learner import Learner
from tests.playing import drill_set
from tests.training.test_drills import call
from trainer.engine.cards import parse_cards
from trainer.engine.outcomes import Choice
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import Stakes
from trainer.training.course.activities import Lesson
from trainer.training.course.course import Course
from trainer.training.course.lesson import LessonRun
from trainer.training.course.units import unit_named
from trainer.training.drills import DRILLS
from trainer.training.model.answers import FilledChart
from trainer.training.model.attempt import Grade
from trainer.training.model.question import Question, question_from_json
from trainer.training.model.scene import ChartScene
from trainer.training.runs.options import PracticeOptions
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.learning.record import Learning

CALLS = DRILLS["play-fold"]


def marked(rules, player, dealer, choice):
    game = house(rules)
    cards = parse_cards(player), parse_cards(dealer)
    question = Question("play-fold", *cards, int(game.shows_up_card), Stakes(1000))
    return CALLS.mark(game, question, Choice(choice))


def test_a_hand_that_wins_only_when_the_dealer_misses_says_so():
    reasons = call("blackjack", "9c 7d 7h", "9s Kd 2c", "play").reasons
    lose, win = reasons.shares
    assert (lose.label, win.label) == ("lose $20", "win $10")
    told = f"In {win.hands} hands of 100 the dealer does not qualify, and you win $10."
    assert reasons.misses == told


@pytest.mark.parametrize("game", every_kind_of_house(6))
@pytest.mark.sweep(12)
def test_the_shares_add_up_to_100_and_the_hand_has_its_own_rung(game):
    rng = Random(1)
    for _deal in range(25):
        question = CALLS.deal_naturally(game, rng, StakeLevel.REALISTIC)
        reasons = CALLS.judge(game, question, rng.choice(game.choices)).reasons
        assert sum(share.hands for share in reasons.shares) == 100
        assert len({share.label for share in reasons.shares}) == len(reasons.shares)
        assert not reasons.rungs or sum(rung.is_own for rung in reasons.rungs) == 1


def test_hands_on_either_side_of_the_line_name_each_other_and_the_card_that_decides():
    under, over = (call("poker", f"Qs 6d {low}c", "2s 5d 9c", "play") for low in (3, 4))
    assert "The lowest hand to play is Q-6-4. Your three of clubs decides it." in under.why
    assert "The highest hand to fold is Q-6-3. Your four of clubs decides it." in over.why
    assert under.scene.player.deciding == over.scene.player.deciding == 2


@pytest.mark.parametrize(
    ("player", "size"),
    [("Qs 6d 4c", "A small mistake."), ("Qs Td 7c", "A mistake."), ("As Ad 7c", "A big mistake.")],
)
def test_a_mistake_is_as_big_as_its_cost(player, size):
    verdict = call("poker", player, "2s 5d 9c", "fold")
    assert verdict.headline.startswith(size)
    assert verdict.is_slight is (size == "A small mistake.")


def test_a_close_call_is_not_a_misreading():
    verdict = marked("blackjack-17", "8c 7d Th", "8s Kd 2c", "fold")
    assert (verdict.grade, verdict.mistake, verdict.diagnosis) == (Grade.WRONG, "", "")


def test_folding_a_20_that_adds_up_to_25_is_evidence_of_a_misreading():
    assert marked("blackjack-17", "Tc Kd 5h", "8s Kc 5d", "fold").mistake == "past-21"


def test_blackjack_17_is_four_rules_and_each_says_why():
    skills = CALLS.skills(house("blackjack-17"))
    assert [skill.title for skill in skills] == [
        "Against a 2: Play 17 or better. Fold the rest.",
        "Against a 3 up to an 8: Play 18 or better. Fold the rest.",
        "Against a 9: Play 19 or better. Fold the rest.",
        "Against a ten or an ace: Play 20 or better. Fold the rest.",
    ]
    assert skills[2].lesson.startswith("A fold always loses the Ante, $10. Playing 18 averages −$1")


def lesson_of(game, seed):
    return LessonRun(game, "run", Random(seed), unit_named(game, "strategy"), -1, Learning())


@pytest.mark.parametrize("seed", range(3))
def test_the_poker_lesson_opens_on_the_chart_and_deals_both_sides_of_its_line(seed):
    game = house("poker")
    run = lesson_of(game, seed)
    assert isinstance(run.prompt.scene, ChartScene)
    dealt = (question_from_json(each.question).player for each in Learner(game).play(run))
    ranks = {tuple(sorted(map(oracle.rank, cards))) for cards in dealt}
    assert {(3, 6, 12), (4, 6, 12)} <= ranks


def test_the_blackjack_lesson_deals_both_sides_of_every_line():
    game = house("blackjack-17")
    asked = [question_from_json(each.question) for each in Learner(game).play(lesson_of(game, 0))]
    seen = {(min(oracle.rank(q.dealer[0]), 10), oracle.blackjack_value(q.player)) for q in asked}
    for ups, lowest in (([2], 17), (range(3, 9), 18), ([9], 19), ([10], 20)):
        assert {lowest - 1, lowest} <= {total for up, total in seen if up in ups}


def filled_in(*totals):
    starts = FilledChart(tuple(((total,),) for total in totals))
    return DRILLS["chart"].judge(house("blackjack-17"), Question("chart"), starts)


def test_a_chart_from_memory_is_marked_square_by_square():
    assert filled_in(17, *[18] * 6, 19, 20, 20).grade is Grade.BEST
    wrong = filled_in(17, *[18] * 6, 17, 20, 20)
    assert (wrong.grade, wrong.headline) == (Grade.WRONG, "2 squares are wrong.")
    assert wrong.why.endswith("Against a 9: Play 19 or better. Fold the rest.")


def test_poker_has_no_exceptions_and_blackjack_17_has_three_aces():
    assert not DRILLS["exceptions"].applies_to(house("poker"))
    [skill] = DRILLS["exceptions"].skills(house("blackjack-17"))
    assert skill.lesson == "The chart says “Fold”, but “Play” is better with just these: A-A-A."


@pytest.mark.parametrize("rules", BUILT_IN)
def test_each_group_of_exceptions_is_drilled_beside_hands_that_follow_the_chart(rules):
    game, drill, rng = house(rules), DRILLS["exceptions"], Random(1)
    skills = drill.skills(game) if drill.applies_to(game) else ()
    assert bool(skills) == bool(solve(game).chart_cost)
    assert all(a.weight >= b.weight for a, b in pairwise(skills))
    for skill in skills[:12]:
        for side, is_charted in zip(skill.each_side, (False, True), strict=True):
            question = side.deal(rng)
            charted = solve(game).advise(question.player, question.up_card).band.choice
            assert drill.judge(game, question, charted).grade.is_right is is_charted


def test_meeting_every_rule_in_a_game_does_not_stand_for_the_lesson():
    game, learner = house("poker"), Learner(house("poker"))
    learner.play(drill_set(game, "play-fold", length=4))
    course = Course(game, PracticeOptions(strategy_first=True), learner.learning, [], [])
    assert not course.has_done(Lesson("strategy", 0))
    run = LessonRun(game, "run", Random(0), unit_named(game, "strategy"), 0, learner.learning)
    assert isinstance(run.prompt.scene, ChartScene)
