"""From the bets to the last card: closing the betting, the progressive, and the deal."""

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.stakes import is_collected
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.dealing.table import Table
from trainer.training.questions.answers import Answer, Gesture, Move, OpenSeat
from trainer.training.table.chips import take
from trainer.training.table.faults import Irregularity, bet_fault, put_right
from trainer.training.table.judgement import Step, about_fault, procedure_step


def to_collect(game: Game, table: Table) -> list[tuple[int, str]]:
    return [
        (s.number, wager) for s in table.seats for wager in s.waiting if is_collected(game, wager)
    ]


def next_to_deal_to(table: Table) -> int:
    """A seat, or 0 for the dealer."""
    waiting = table.in_dealing_order[table.delivered :]
    return waiting[0].number if waiting else 0


def close_betting(game: Game, table: Table, move: Answer) -> Step:
    closed = replace(table, betting_closed=True)
    if not (fault := bet_fault(game, table)):
        return Step(closed, (procedure_step(table, move, "close"),))
    if fault.kind is Irregularity.TOP_HEAVY:
        closed, headline = put_right(game, closed, fault), _("You left a bet wrongly stacked.")
    else:  # accepted now, so it stays as it is
        headline = _("You accepted a bet outside the limits.")
    return Step(closed, (about_fault(table, move, fault, headline),))


def collect(game: Game, table: Table) -> Table:
    for number, wager in to_collect(game, table):
        table = table.with_seat(number, collected=(*table.seat(number).collected, wager))
        table = take(game, table, number, wager)
    return table


def deal_at_once(game: Game, table: Table) -> Step:
    closed = close_betting(game, table, Gesture.DEAL)
    return replace(closed, table=_dealt(game, collect(game, closed.table)))


def deliver(game: Game, table: Table, move: Answer) -> Step:
    """One hand. It goes where it should have, whichever seat was pointed to."""
    to, due = move.seat if isinstance(move, OpenSeat) else 0, next_to_deal_to(table)
    if to in (seat.number for seat in table.in_dealing_order[: table.delivered]):
        return Step(table)
    marks = []
    if left := to_collect(game, table):
        headline = _("You dealt before collecting the progressive.")
        why = _(
            "Lock the progressive and take its chips first. The lights then show who made the bet."
        )
        marks.append(
            procedure_step(table, move, "collect", Gesture.COLLECT, headline, why, left[0])
        )
    if to != due:
        expected: Move = OpenSeat(due) if due else Gesture.DEAL
        why = sentences(dealing_direction(game), _("Seat {seat} was next.").format(seat=due))
        marks.append(
            procedure_step(
                table, move, "deliver", expected, _("You dealt in the wrong order."), why
            )
        )
    after = collect(game, table)
    if to:
        return Step(replace(after, delivered=table.delivered + 1), tuple(marks))
    return Step(_dealt(game, after), tuple(marks) or (procedure_step(table, move, "deliver"),))


def dealing_direction(game: Game) -> str:
    if game.rules.deals_from_right:
        return _("Deal to each seat with a bet, from your right, and to yourself last.")
    return _("Deal to each seat with a bet, from your left, and to yourself last.")


def _dealt(game: Game, table: Table) -> Table:
    return replace(table, delivered=0, phase=game.phase_after(table.phase, table.dealer))
