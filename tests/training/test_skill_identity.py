"""A skill depends on the rule values that decide its answers, and on nothing else."""

from random import Random

import pytest

from tests.dealer import Dealer
from tests.house import GONE, house
from trainer.training.drills import drills_for


def skills_of(game):
    return {skill.id: skill for drill in drills_for(game) for skill in drill.skills(game)}


def changed_by(rules, changes):
    before, after = skills_of(house(rules)), skills_of(house(rules, changes))
    return {each for each in after if each not in before or before[each].key != after[each].key}


@pytest.mark.parametrize("rules", ["blackjack", "poker-bonus"])
def test_names_limits_seats_and_currency_decide_nothing(rules):
    table = {"table.min": 25, "table.max": 500, "table.seats": 4, "table.currency": "€"}
    assert changed_by(rules, {"name": "Ours", **table}) == set()


def test_dropping_a_bet_changes_only_the_skills_about_whole_seats():
    changed = changed_by("poker-bonus", {"bets.prime": GONE})
    assert changed == {"check/right", "check/side-bet", "procedure/folds"}


def test_the_qualifier_decides_the_ante_and_play_but_no_side_bet():
    changed = changed_by("poker", {"dealer.qualifies": "A"})
    assert {each for each in changed if each.startswith("payout")} == {
        f"payout/{wager}-{case}"
        for wager in ("ante", "play")
        for case in ("player-higher", "dealer-higher", "miss", "tie")
    }
    assert "qualify/just-yes" in changed
    assert changed.isdisjoint({"qualify/low-pair", "read/flush", "showdown/pair-first-player"})


def test_a_pay_decides_only_the_cases_that_pay_it():
    assert changed_by("poker", {"bets.pair_plus.pays.three_of_a_kind": 25}) == {
        "pay-table/pair_plus",
        "pay-table/pair_plus-sums",
        "payout/pair_plus-three_of_a_kind",
        "check/right",
        "check/side-bet",
    }


EDITS = [
    ("poker-bonus", {"dealer.qualifies": "A"}),
    ("poker-bonus", {"dealer.unqualified": "push"}),
    ("poker-bonus", {"showdown.compare": "top_card"}),
    ("poker-bonus", {"showdown.ties": "player"}),
    ("poker-bonus", {"bets.pair_plus.on_fold": "stands"}),
    ("poker-bonus", {"bets.pair_plus.max_pay": 200}),
    ("poker-bonus", {"bets.pair_plus.pays.flush": 4}),
    ("poker-bonus", {"bets.six_card.pays.three_of_a_kind": GONE}),
    ("blackjack", {"dealer.qualifies": 16}),
    ("blackjack", {"dealer.unqualified": "push"}),
    ("blackjack", {"natural.unqualified": "ante_wins"}),
]


@pytest.mark.parametrize(("rules", "changes"), EDITS)
def test_a_skill_that_keeps_its_key_keeps_its_answers(rules, changes):
    before, after, rng = house(rules), house(rules, changes), Random(1)
    changed = changed_by(rules, changes)
    assert changed
    for skill in skills_of(after).values():
        if skill.id not in changed and skill.drill != "check":  # which shows every wager at once
            for question in (skill.deal(rng), skills_of(before)[skill.id].deal(rng)):
                assert Dealer(before).answer(question) == Dealer(after).answer(question), skill.id
