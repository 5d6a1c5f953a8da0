"""Moments of one round under a house's rules, to be shown as pictures. They never change."""

from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import ANTE
from trainer.training.dealing.staking import StakeLevel
from trainer.training.dealing.table import Table
from trainer.training.questions.scene import TableScene
from trainer.training.table.rounds import deal_training_round, seat_players
from trainer.training.table.scenes import Level, table_scene

_PLAYERS = 5


def _sample_table(game: Game) -> Table:
    rng = Random("a picture")
    players = seat_players(game, rng, min(_PLAYERS, game.rules.seats))
    return deal_training_round(game, rng, players, StakeLevel.REALISTIC)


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
