from itertools import product

import pytest

from tests import oracle
from tests.house import BUILT_IN, GONE, document_of, house, random_format_2_house
from trainer.engine.chips import worth
from trainer.engine.outcomes import Choice
from trainer.engine.solver.solver import solve
from trainer.training.course.tour import narrated_hand


def pays_shown(game):
    """By wager, once the oracle has agreed with the hand and with every pay."""
    steps, written = narrated_hand(game), document_of(game)
    last = steps[-1].scene
    cards = last.player.cards, last.dealer.cards
    stakes = {spot.wager: worth(spot.chips) for spot in steps[0].scene.spots}
    ante = stakes.pop("ante")
    assert oracle.qualifies(written, last.dealer.cards)
    due = oracle.settle(written, *cards, ante, ante, stakes, ())
    if "progressive" in stakes:  # its chip was collected, and comes back with the pay
        due["progressive"] += stakes["progressive"]
    paid = {spot.wager: worth(spot.paid) for spot in last.spots}
    assert paid == {wager: net for wager, net in due.items() if net}
    assert paid["ante"] == paid["play"] == ante
    right = [[move.label for move in step.moves if not move.correction] for step in steps]
    assert all(len(labels) == 1 for labels in right)
    bonuses = [[game.rules.money(paid[wager])] for wager in paid if wager not in ("ante", "play")]
    assert right[-1 - len(bonuses) : -1] == bonuses
    told = " ".join(step.text for step in steps)
    assert all(word in told for word in ("Ante", "Play", "qualif", "push"))
    return paid


@pytest.mark.parametrize("rules", BUILT_IN)
def test_the_first_hand_is_a_showdown_with_one_bonus_paid(rules):
    assert len(pays_shown(house(rules))) == 3


@pytest.mark.parametrize("rules", ["blackjack", "blackjack-17", "poker", "poker-face-up"])
@pytest.mark.parametrize("changes", [None, {"bets": GONE}])
def test_the_chart_never_folds_the_first_hand(rules, changes):
    game = house(rules, changes)
    hand = game.hand(narrated_hand(game)[-1].scene.player.cards)
    assert Choice.FOLD not in [line.band(hand).choice for line in solve(game).chart]


@pytest.mark.parametrize("rules", ["blackjack", "poker"])
def test_a_house_with_no_side_bet_gets_a_true_hand(rules):
    assert set(pays_shown(house(rules, {"bets": GONE}))) == {"ante", "play"}


@pytest.mark.parametrize("bet", ["ante_bonus", "six_card", "progressive"])
def test_whichever_bet_a_house_has_is_the_one_paid(bet):
    bets = document_of(house("poker-progressive"))["bets"]
    only = {"bets": {bet: bets[bet]}}
    assert bet in pays_shown(house("poker-progressive", only))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_first_hand_is_true_in_a_made_up_house(seed):
    assert pays_shown(random_format_2_house(seed))


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["blackjack", "poker"])
def test_the_first_hand_is_true_under_every_option(rules):
    options = {option.key: list(option.values) for option in house(rules).options}
    options |= {"table.decks": [1, 8]} if rules == "blackjack" else {}
    for values in product(*options.values()):
        changes = dict(zip(options, values, strict=True))
        if not (changes["dealer.up_card"] and changes["dealer.unqualified"] == "redeal"):
            assert len(pays_shown(house(rules, changes | {"format": 2}))) == 3
