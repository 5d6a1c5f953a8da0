"""A table at one moment of a round. An irregularity is not flagged: it is simply on the felt."""

from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.cards import Cards
from trainer.engine.phases import Phase
from trainer.engine.stakes import Stakes

Counted = dict[int, int]  # how many chips there are of each value


class Closed(StrEnum):
    """Why there is nothing more to do at a seat."""

    DONE = "done"
    FOLDED = "folded"
    VOID = "void"


class Seat(Struct, frozen=True, omit_defaults=True):
    number: int
    cards: Cards
    stakes: Stakes
    exposed: bool = False  # the first card landed face up
    settled: tuple[str, ...] = ()
    collected: tuple[str, ...] = ()  # taken before the deal, and still in action
    closed: Closed | None = None
    rail: Counted = {}  # the player's own chips, apart from all their stakes
    taken: tuple[str, ...] = ()  # stakes that are now in the tray
    paid: dict[str, Counted] = {}  # what lies beside each wager
    first_tries: dict[str, int] = {}  # the gain that the dealer first gave each wager

    @property
    def waiting(self) -> list[str]:
        """The stakes still on the felt."""
        return (
            []
            if self.closed
            else [w for w in self.stakes.wagers if w not in self.settled + self.collected]
        )


class Table(Struct, frozen=True, omit_defaults=True):
    size: int
    seats: tuple[Seat, ...]  # those in play, in order
    dealer: Cards
    phase: Phase = Phase.BETS
    in_hand: int = 0  # the seat being settled
    dealt_from_right: bool = False
    tray: Counted = {}
    fills: Counted = {}  # brought to the tray when it ran short

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = (replace(s, **changes) if s.number == number else s for s in self.seats)
        return replace(self, seats=tuple(seats))

    @property
    def open_seats(self) -> list[Seat]:
        """In the order that they are settled: against the way that they were dealt."""
        in_order = self.seats if self.dealt_from_right else self.seats[::-1]
        return [seat for seat in in_order if not seat.closed]
