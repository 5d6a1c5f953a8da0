"""What is wrong on the felt, judged from what lies there."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.bets import SIDE_BETS
from trainer.engine.game import HAND_SIZE, Game
from trainer.engine.stakes import ANTE, PLAY, Stakes, limits_on, wager_title
from trainer.training.dealing.table import Phase, Seat, Table
from trainer.training.study.placard import limits_text

DEALER = 0


class Irregularity(StrEnum):
    LIMITS = "limits"
    PLAY_AMOUNT = "play-amount"
    CARD_COUNT = "card-count"
    DUPLICATE = "duplicate-card"
    EXPOSED = "exposed-card"


class Fault(Struct, frozen=True):
    kind: Irregularity
    seat: int
    wager: str  # the bet to point at; empty when the floor must be called
    what: str
    remedy: str

    @property
    def answer(self) -> str:
        return f"{self.seat} {self.wager} flag" if self.wager else "floor"


def bet_fault(game: Game, table: Table) -> Fault | None:
    """A bet that must be corrected before this phase ends."""
    for seat in table.open_seats:
        stakes = seat.stakes
        for wager in stakes.wagers:
            limits = limits_on(game, wager, stakes.ante)
            due = Phase.FOLDS if wager == PLAY else Phase.BETS
            if table.phase is not due or stakes.on(wager) in limits:
                continue
            money = game.rules.money
            found = f"Seat {seat.number}'s {wager_title(wager)} is {money(stakes.on(wager))}"
            allowed = (
                money(limits.low) if limits.low == limits.high else limits_text(game.rules, limits)
            )
            what = f"{found}; it must be {allowed}."
            if wager == PLAY:
                remedy = "Point to it and have it corrected before you turn your cards."
                return Fault(Irregularity.PLAY_AMOUNT, seat.number, wager, what, remedy)
            remedy = "Point to it before you deal. Once accepted, it is settled in full."
            return Fault(Irregularity.LIMITS, seat.number, wager, what, remedy)
    return None


def card_fault(game: Game, table: Table) -> Fault | None:
    """Something for the floor that can be seen by now."""
    if table.phase is Phase.BETS:
        return None
    if len(table.dealer) != HAND_SIZE:
        what = f"You have {len(table.dealer)} cards."
        return Fault(
            Irregularity.CARD_COUNT, DEALER, "", what, "Call the floor: the round is void."
        )
    for seat in table.open_seats:
        if len(seat.cards) != HAND_SIZE:
            what = f"Seat {seat.number} has {len(seat.cards)} cards."
            remedy = "Call the floor before you settle it: the hand is void."
            return Fault(Irregularity.CARD_COUNT, seat.number, "", what, remedy)
    if table.in_hand:
        [(card, times)] = Counter(table.seat(table.in_hand).cards + table.dealer).most_common(1)
        if times > game.decks:
            what = f"The {card.spoken} is on the table twice."
            remedy = "Call the floor before you settle: the deck is bad, and play stops."
            return Fault(Irregularity.DUPLICATE, table.in_hand, "", what, remedy)
    return None


def put_right(game: Game, table: Table, fault: Fault) -> Table:
    if fault.wager:
        return table.with_seat(
            fault.seat, stakes=_corrected(game, table.seat(fault.seat), fault.wager)
        )
    if fault.kind is Irregularity.CARD_COUNT and fault.seat != DEALER:
        in_hand = 0 if table.in_hand == fault.seat else table.in_hand
        return replace(table.with_seat(fault.seat, closed="void"), in_hand=in_hand)
    return replace(table, phase=Phase.OVER, in_hand=0)


def _corrected(game: Game, seat: Seat, wager: str) -> Stakes:
    limits = limits_on(game, wager, seat.stakes.ante)
    return restaked(seat.stakes, wager, min(max(seat.stakes.on(wager), limits.low), limits.high))


def restaked(stakes: Stakes, wager: str, stake: int) -> Stakes:
    """One wager changed, with those that must follow it."""
    if wager == PLAY:
        return replace(stakes, play=stake)
    if wager != ANTE:
        return replace(stakes, bets=stakes.bets | {wager: stake})
    bets = {bet: on_it for bet, on_it in stakes.bets.items() if not SIDE_BETS[bet].rides_on_ante}
    return Stakes(stake, stake if stakes.play else 0, bets)
