"""What folds leave for the dealer to take."""

from trainer.engine.game import Game
from trainer.engine.stakes import has_folded, lost_on_a_fold
from trainer.training.dealing.table import Closed, Table
from trainer.training.questions.answers import Unpaid
from trainer.training.table.chips import carry_out


def to_clear(game: Game, table: Table) -> list[tuple[int, str]]:
    """The (seat, wager) pairs that folds have lost and that are still on the felt."""
    return [
        (seat.number, wager)
        for seat in table.seats
        for wager in seat.waiting
        if has_folded(game, table.phase, table.dealer, seat.stakes) and lost_on_a_fold(game, wager)
    ]


def cleared(game: Game, table: Table, wagers: list[tuple[int, str]]) -> Table:
    for number, wager in wagers:
        table = carry_out(game, table, number, wager, Unpaid.TAKE)
        seat = table.seat(number)
        if not seat.waiting and all(lost_on_a_fold(game, each) for each in seat.collected):
            table = table.with_seat(number, closed=Closed.FOLDED)
    return table
