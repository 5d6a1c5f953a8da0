"""The pay table drill, against the rule files and the oracle."""

from random import Random

import pytest

from tests.dealer import Dealer
from tests.house import BUILT_IN, house
from trainer.engine.cards import parse_cards
from trainer.engine.stakes import Stakes
from trainer.training.drills import DRILLS
from trainer.training.model.answers import Amount, HandCall
from trainer.training.model.question import Question
from trainer.training.skills.dealing.staking import StakeLevel

DRILL = DRILLS["pay-table"]


def marked(rules, cards, typed, **bets):
    stakes = (
        Stakes(1000, 1000, {bet: stake * 100 for bet, stake in bets.items()}) if bets else Stakes()
    )
    question = Question(
        "pay-table", parse_cards(cards), parse_cards("Qs 7d 2c"), stakes=stakes, wager="pair_plus"
    )
    return DRILL.mark(house(rules), question, Amount(typed * 100))


@pytest.mark.parametrize("rules", BUILT_IN)
def test_the_oracle_is_right_on_every_skill(rules):
    game, rng = house(rules), Random(1)
    assert DRILL.skills(game)
    for skill in DRILL.skills(game):
        for level in [*StakeLevel] * 4:
            question = skill.deal(rng, level)
            assert DRILL.skill_of(game, question) == skill.id
            assert DRILL.prompt(game, question).is_from_memory
            assert DRILL.mark(game, question, Dealer(game).answer(question)).grade.is_right


@pytest.mark.parametrize(
    ("typed", "bets", "right", "slip"),
    [
        (6, {}, True, ""),
        (30, {}, False, "another-lines-pay"),
        (5, {}, False, ""),
        (90, {"pair_plus": 15}, True, ""),
        (105, {"pair_plus": 15}, False, "a-stake-too-many"),
        (450, {"pair_plus": 15}, False, "another-lines-pay"),
    ],
)
def test_a_straight_pays_six_to_one_on_pair_plus(typed, bets, right, slip):
    verdict = marked("poker", "4s 5d 6c", typed, **bets)
    assert (verdict.grade.is_right, verdict.mistake) == (right, slip)


@pytest.mark.parametrize(("bets", "said"), [({}, "5"), ({"pair_plus": 15}, "$5")])
def test_a_wrong_sum_is_repeated_as_money_and_wrong_odds_are_not(bets, said):
    assert marked("poker", "4s 5d 6c", 5, **bets).headline.endswith(f"You said {said}.")


def test_a_sum_comes_with_its_shortcut():
    assert (
        "4 × 15 = 60. Put a 0 on the end: 600."
        in marked("poker", "4s 5s 6s", 600, pair_plus=15).footnote
    )


@pytest.mark.parametrize(
    ("player", "dealer", "call", "is_named"),
    [
        ("4s 5d 6c", "Kh Jd 9s", "straight", True),  # only the player's three run in order
        ("4s 5s 6s", "7d 8s Ks", "straight", True),  # but a flush is higher, with five cards
        ("4s 5s 9s", "7d 8s Ks", "straight", False),
        ("4s 5d 6c", "7h 8d Ks", "straight", False),  # which is right
    ],
)
def test_a_three_card_ranking_on_the_six_card_bonus_is_named(player, dealer, call, is_named):
    question = Question("read", parse_cards(player), parse_cards(dealer), 3)
    verdict = DRILLS["read"].mark(house("poker-bonus"), question, HandCall(call))
    assert (verdict.mistake == "three-card-ranking") == is_named
