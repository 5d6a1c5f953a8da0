"""A lesson defines its own subject, briefly, and is true at the house where it is shown."""

import re
from itertools import combinations
from random import Random

import pytest

from tests.house import BUILT_IN, house
from trainer.engine.bets import SIDE_BETS
from trainer.training.course.curriculum import curriculum, find_skill
from trainer.training.drills import DRILLS
from trainer.training.skills.mistakes.belief import TRUTH

every_house = pytest.mark.parametrize("rules", BUILT_IN)


def sentences_in(text):
    return [each.strip(" .").lower() for each in re.split(r"(?<=\.)\s+", text) if each]


def lesson(rules, skill_id, changes=None):
    return find_skill(house(rules, changes), skill_id).lesson


@every_house
def test_a_lesson_is_one_to_three_short_whole_sentences(rules):
    for skill in curriculum(house(rules)):
        said = sentences_in(skill.lesson)
        assert 1 <= len(said) <= 3, skill.lesson
        assert re.fullmatch(r"[A-Z0-9“][^{}]*\.", skill.lesson)
        if skill.family != "memory":  # which lists a whole pay table
            assert max(len(each.split()) for each in said) <= 25, skill.lesson


@every_house
def test_no_sentence_is_twice_on_a_lessons_screen(rules):
    game, rng = house(rules), Random(1)
    for skill in curriculum(game):
        drill = DRILLS[skill.drill]
        for _example in range(3):
            example = skill.deal(rng)
            shown = drill.judge(game, example, drill.answers_of(TRUTH, game, example)[0])
            said = sentences_in(skill.lesson)
            beside = [skill.title, shown.why, shown.footnote if example.wager else ""]
            assert len(set(said)) == len(said), skill.id
            assert not set(said) & {each for text in beside for each in sentences_in(text)}


@every_house
def test_skills_of_a_drill_share_a_lesson_only_as_two_sides_of_one_comparison(rules):
    for one, other in combinations(curriculum(house(rules)), 2):
        if (one.drill, one.lesson) == (other.drill, other.lesson):
            assert one.id.removesuffix("-player") == other.id.removesuffix("-dealer")


@pytest.mark.parametrize(
    ("skill_id", "definition"),
    [
        ("read/pair", "A pair is two cards of the same rank"),
        ("read/flush", "A flush is three cards of the same suit"),
        ("read/straight", "A straight is three ranks in a row"),
        ("read/six-three_of_a_kind", "Three of a kind is three cards of the same rank"),
        ("read/six-straight", "above “Three of a kind” and below “Flush”"),
        ("read/six-flush", "A flush is five cards of the same suit"),
        (
            "read/six-straight_flush",
            "A straight flush is five ranks in a row, all of the same suit",
        ),
        ("payout/six_card-full_house", "three cards of one rank and two of another"),
        ("payout/pair_plus-mini_royal", "Q-K-A of one suit"),
    ],
)
def test_a_lesson_on_a_hand_defines_that_hand(skill_id, definition):
    assert definition in lesson("poker-bonus", skill_id)


def test_every_line_of_every_side_bet_has_a_definition_that_names_it():
    for bet in SIDE_BETS.values():
        for line in bet.lines:
            assert bet.line_title(line).lower() in bet.line_meaning(line, "s").lower()


def test_every_lesson_on_qualifying_names_the_houses_own_hand():
    game = house("poker", {"dealer.qualifies": "K"})
    for skill in DRILLS["qualify"].skills(game):
        assert "king high" in skill.lesson
    assert not [
        skill.id for skill in curriculum(game, strategy=False) if "queen high" in skill.lesson
    ]


@pytest.mark.parametrize(
    ("rules", "changes", "skill_id", "said"),
    [
        ("poker", {}, "payout/ante-miss", "The Ante wins even money"),
        ("poker", {"dealer.unqualified": "push"}, "payout/ante-miss", "The Ante pushes"),
        ("poker", {"dealer.unqualified": "redeal"}, "payout/ante-miss", "does not count"),
        ("poker-face-up", {}, "payout/ante-miss", "the hands are still compared"),
        ("poker", {}, "showdown/tie", "nobody wins"),
        ("poker", {"showdown.ties": "player"}, "showdown/tie", "the player wins a tie"),
        ("blackjack", {}, "payout/play-miss", "a natural is paid by a different rule"),
        ("blackjack", {}, "payout/ante-tie", "Two naturals are different"),
        ("poker", {}, "procedure/deliver", "Start on your left"),
        ("poker", {}, "procedure/order", "the seat on your right"),
        ("poker-progressive", {"table.deal_from": "right"}, "procedure/deliver", "on your right"),
        ("poker-progressive", {"table.deal_from": "right"}, "procedure/order", "on your left"),
    ],
)
def test_a_lesson_follows_the_houses_rules(rules, changes, skill_id, said):
    assert said in lesson(rules, skill_id, changes)
