import pytest

from tests.house import GONE, house, reference
from tests.seats import nets_of, result_of, seat_of
from trainer.engine.cards import parse_cards
from trainer.engine.errors import InputError
from trainer.engine.explaining import explain_wager
from trainer.engine.settlement import settle
from trainer.engine.stakes import Stakes


def results(game, player, dealer, ante=10, play=10, **bets):
    stakes = Stakes(ante * 100, play * 100, {bet: stake * 100 for bet, stake in bets.items()})
    settled = settle(game, parse_cards(player), parse_cards(dealer), stakes)
    assert all(explain_wager(game, settled, wager.id).endswith(".") for wager in settled.wagers)
    return {wager.id: wager.net / 100 for wager in settled.wagers}


def test_every_row_of_the_reference():
    rows = reference("settlements.jsonl")
    assert len(rows) > 750
    for row in rows:
        game, seat = house(row["rules"]), seat_of(row)
        settled = settle(game, *seat)
        assert nets_of(settled, seat[2]) == result_of(row), row
        assert all(explain_wager(game, settled, wager.id).endswith(".") for wager in settled.wagers)


def test_the_worked_example_of_the_home_game():
    home, casino, dealer = house("poker-home"), house("poker"), "Qd 9h 2h"
    seats = [("4d 5d 6d", {}), ("4c 9s Qh", {"pair_plus": 15}), ("Kh Kd Kc", {"pair_plus": 15})]
    nets = [sum(results(casino, cards, dealer, **bets).values()) for cards, bets in seats]
    assert nets == [70, 5, 510]
    seats[2][1]["ante_bonus"] = 10
    nets = [sum(results(home, cards, dealer, **bets).values()) for cards, bets in seats]
    assert nets == [20, -15, 510]


def test_ante_bonus_is_paid_on_a_losing_straight():
    paid = results(house("poker"), "4s 5d 6c", "9s 9d 9c")
    assert paid == {"ante": -10, "play": -10, "ante_bonus": 10}


def test_a_void_round_pays_no_unstaked_bonus_and_ignores_the_play():
    game = house("poker", {"dealer.unqualified": "redeal"})
    paid = results(game, "4s 5d 6c", "Js 9d 2c", play=999, pair_plus=5)
    assert paid == {"ante": 0, "pair_plus": 30}


def test_three_sevens_lose_to_a_natural_and_a_natural_beats_a_natural():
    game = house("blackjack")
    assert results(game, "7s 7d 7c", "As Kd 2c") == {"ante": -10, "play": -10}
    assert results(game, "Ah Qd 5c", "As Kd 2c") == {"ante": 10, "play": 10}


def test_a_cap_limits_one_win():
    game = house("poker", {"bets.pair_plus.max_pay": 250})
    assert results(game, "4s 4d 4c", "Js 9d 2c", 0, 0, pair_plus=10) == {"pair_plus": 250}


def test_an_unlisted_line_loses_unless_it_has_a_fallback():
    unlisted = ["six_card.pays.royal_flush", "prime.pays.six_same_colour", "pair_plus.pays.flush"]
    game = house("poker-bonus", {f"bets.{line}": GONE for line in unlisted})
    paid = results(game, "As Ks Ts", "Qs Js 2c", 0, 0, pair_plus=1, six_card=1, prime=1)
    assert paid == {"pair_plus": -1, "six_card": 200, "prime": 3}


def test_a_bet_that_may_not_be_alone_needs_an_ante_or_pair_plus():
    game, cards = house("poker-bonus", {"bets.prime.alone": False}), ("As Ks 2s", "Qd Js 2c")
    assert results(game, *cards, 0, 0, prime=5, pair_plus=5) == {"pair_plus": 15, "prime": 15}
    with pytest.raises(InputError, match="prime needs an Ante beside it, or a bet on pair_plus"):
        results(game, *cards, 0, 0, prime=5, six_card=5)


def test_two_decks_hold_a_card_twice_but_not_three_times():
    game = house("blackjack", {"table.decks": 2})
    assert results(game, "Ks Ks 2d", "9d 9c 5c") == {"ante": 10, "play": 10}
    with pytest.raises(InputError, match="Ks is dealt 3 times"):
        results(game, "Ks Ks 2d", "Ks 9c 5c")
