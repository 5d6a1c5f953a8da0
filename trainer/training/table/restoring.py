"""Puts the chips back on a table from the log, which keeps none."""

from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.stakes import has_folded, has_no_chips, lost_on_a_fold
from trainer.training.model.answers import Paid, Unpaid
from trainer.training.model.question import Question
from trainer.training.model.table_state import Seat, Table
from trainer.training.skills.mistakes.belief import TRUTH
from trainer.training.table.chips import carry_out, stocked, take


def with_chips(game: Game, table: Table) -> Table:
    """Returns the table with its chips, showing whatever was settled as rightly settled."""
    if table.tray:
        return table
    restored = stocked(game, table)
    for seat in table.seats:
        restored = restored.with_seat(seat.number, settled=())
        for wager in seat.collected:
            restored = take(game, restored, seat.number, wager)
        for wager in seat.settled:
            restored = carry_out(game, restored, seat.number, wager, _due(game, table, seat, wager))
    return restored


def _due(game: Game, table: Table, seat: Seat, wager: str) -> Unpaid | Paid:
    if has_folded(game, table.phase, table.dealer, seat.stakes) and lost_on_a_fold(game, wager):
        return Unpaid.NOTHING_DUE if has_no_chips(game, wager) else Unpaid.TAKE
    return TRUTH.action(
        game, Question("payout", seat.cards, table.dealer, HAND_SIZE, seat.stakes, wager)
    )
