import pytest

from tests.house import house
from trainer.engine.cards import parse_cards
from trainer.engine.irregularities import (
    Irregularity,
    Remedy,
    card_too_many,
    remedy_for,
    wrong_stake,
)
from trainer.engine.phases import Phase
from trainer.engine.stakes import Stakes

POKER = house("poker")
LOW = POKER.rules.limits.low


@pytest.mark.parametrize(
    ("phase", "stakes", "found"),
    [
        (Phase.BETS, Stakes(LOW, 2 * LOW), None),
        (Phase.BETS, Stakes(LOW - 100), ("ante", Irregularity.LIMITS)),
        (Phase.FOLDS, Stakes(LOW - 100, LOW - 100), None),
        (Phase.FOLDS, Stakes(LOW, 2 * LOW), ("play", Irregularity.PLAY_AMOUNT)),
    ],
)
def test_a_bet_is_checked_only_in_the_phase_in_which_it_is_made(phase, stakes, found):
    assert wrong_stake(POKER, phase, stakes) == found


def test_one_deck_cannot_show_a_card_twice():
    assert card_too_many(POKER, parse_cards("Kh 4d") + parse_cards("Kh")) == "Kh"
    assert card_too_many(POKER, parse_cards("Kh 4d Kd")) is None


def test_a_misdeal_voids_a_players_hand_but_the_dealers_stops_the_game():
    remedies = [remedy_for(Irregularity.CARD_COUNT, is_the_dealers=each) for each in (False, True)]
    assert remedies == [Remedy.VOID_THE_HAND, Remedy.STOP_THE_GAME]
