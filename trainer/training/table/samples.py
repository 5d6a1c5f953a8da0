"""Moments of one round under a house's rules, to be shown as pictures. They never change."""

from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import ANTE
from trainer.training.model.scene import TableScene
from trainer.training.model.table_state import Seat, Table
from trainer.training.skills.dealing.hands import shuffled_cards
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.table.rounds import seat_players
from trainer.training.table.scenes import Level, table_scene

_PLAYERS = 5


def _sample_table(game: Game) -> Table:
    """Deals a table where every Ante plays, so that no page waits for the solver to choose."""
    rng, rules = Random("a picture"), game.rules
    dealer = shuffled_cards(game, rng, ())
    taken, seats = list(dealer), []
    for number, player in seat_players(game, rng, min(_PLAYERS, rules.seats)).items():
        cards, stakes = (
            shuffled_cards(game, rng, taken),
            player.stake(game, rng, StakeLevel.REALISTIC),
        )
        taken += cards
        seats.append(Seat(number, cards, replace(stakes, play=stakes.ante)))
    return Table(rules.seats, tuple(seats), dealer, dealt_from_right=rules.deals_from_right)


def bets_down(game: Game) -> TableScene:
    return replace(table_scene(game, _sample_table(game), Level.EXAM), said="")


def half_dealt(game: Game) -> TableScene:
    table = _sample_table(game)
    dealing = replace(table, betting_closed=True, delivered=(len(table.seats) + 1) // 2)
    return table_scene(game, dealing, Level.GUIDED)


def dealt(game: Game) -> TableScene:
    return table_scene(game, replace(_sample_table(game), phase=Phase.FOLDS), Level.EXAM)


def dealer_turned(game: Game) -> TableScene:
    return table_scene(game, replace(_sample_table(game), phase=Phase.SETTLE), Level.EXAM)


def settling_a_seat(game: Game) -> TableScene:
    table = _sample_table(game)
    middle = (table.size + 1) / 2
    seat = min(table.seats, key=lambda seat: (not seat.stakes.play, abs(seat.number - middle)))
    settling = replace(table, phase=Phase.SETTLE, in_hand=seat.number)
    return replace(table_scene(game, settling, Level.GUIDED), spotlight=ANTE)
