"""What is wrong on the felt, judged from what lies there."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.phases import Phase
from trainer.engine.rules.house import Limits, Rules
from trainer.engine.stakes import PLAY, limits_on, made_in, within_limits
from trainer.engine.table_words import with_meaning
from trainer.language import _
from trainer.training.dealing.table import Closed, Seat, Table
from trainer.training.questions.answers import FlagBet, Gesture, Move
from trainer.training.study.calls import closing_call
from trainer.training.study.placard import limits_text
from trainer.training.table.chips import restake

DEALER = 0


class Irregularity(StrEnum):
    LIMITS = "limits"
    PLAY_AMOUNT = "play-amount"
    CARD_COUNT = "card-count"
    DUPLICATE = "duplicate-card"
    EXPOSED = "exposed-card"
    TOP_HEAVY = "top-heavy"
    LATE_BET = "late-bet"


class Fault(Struct, frozen=True):
    kind: Irregularity
    seat: int
    wager: str  # the bet to point at; empty when the floor must be called
    what: str
    remedy: str

    @property
    def answer(self) -> Move:
        return FlagBet(self.seat, self.wager) if self.wager else Gesture.CALL_FLOOR


def bet_fault(game: Game, table: Table) -> Fault | None:
    """A bet that must be corrected before this phase ends."""
    if table.phase is Phase.BETS and table.betting_closed:
        return None
    for seat in table.open_seats:
        if seat.top_heavy:
            what = _("Seat {seat}'s {bet} has a higher chip on top.")
            what = what.format(seat=seat.number, bet=wager_title(game.rules, seat.top_heavy))
            remedy = _(
                "Point to it before you deal, and stack it with the highest chips at the bottom."
            )
            return Fault(Irregularity.TOP_HEAVY, seat.number, seat.top_heavy, what, remedy)
        for wager in seat.stakes.wagers:
            limits = limits_on(game, wager, seat.stakes.ante)
            if table.phase is made_in(wager) and seat.stakes.on(wager) not in limits:
                return _wrong_stake(game.rules, seat, wager, limits)
    return None


def _wrong_stake(rules: Rules, seat: Seat, wager: str, limits: Limits) -> Fault:
    what = _("Seat {seat}'s {bet} is {stake}, but it must be {allowed}.").format(
        seat=seat.number,
        bet=wager_title(rules, wager),
        stake=rules.money(seat.stakes.on(wager)),
        allowed=limits_text(rules, limits),
    )
    if wager == PLAY:
        remedy = _("Point to it and have it corrected before you turn your cards.")
        return Fault(Irregularity.PLAY_AMOUNT, seat.number, wager, what, remedy)
    remedy = _("Point to it before you deal. Once you deal, the whole bet counts.")
    return Fault(Irregularity.LIMITS, seat.number, wager, what, remedy)


def card_fault(game: Game, table: Table) -> Fault | None:
    """Something for the floor that can be seen by now."""
    if table.phase is Phase.BETS:
        return None
    if len(table.dealer) != HAND_SIZE:
        what = _("You have {count} cards.").format(count=len(table.dealer))
        return Fault(
            Irregularity.CARD_COUNT,
            DEALER,
            "",
            what,
            _("Call the floor: the round does not count."),
        )
    for seat in table.open_seats:
        if len(seat.cards) != HAND_SIZE:
            what = _("Seat {seat} has {count} cards.").format(
                seat=seat.number, count=len(seat.cards)
            )
            remedy = _("Call the floor before you settle it: the hand does not count.")
            return Fault(Irregularity.CARD_COUNT, seat.number, "", what, remedy)
    for seat in table.open_seats:
        if seat.late:
            what = _("Seat {seat} added to their {bet} after “{call}”.")
            what = what.format(
                seat=seat.number,
                bet=wager_title(game.rules, seat.late),
                call=with_meaning(closing_call),
            )
            remedy = _(
                "Call the floor before you settle that seat. The player gets the late chip back."
            )
            return Fault(Irregularity.LATE_BET, seat.number, "", what, remedy)
    if table.in_hand:
        [(card, times)] = Counter(table.seat(table.in_hand).cards + table.dealer).most_common(1)
        if times > game.decks:
            what = _("The {card} is on the table twice.").format(card=card.spoken)
            remedy = _("Call the floor before you settle: the deck is bad, so the game stops.")
            return Fault(Irregularity.DUPLICATE, table.in_hand, "", what, remedy)
    return None


def put_right(game: Game, table: Table, fault: Fault) -> Table:
    if fault.kind in (Irregularity.TOP_HEAVY, Irregularity.LATE_BET):
        return table.with_seat(fault.seat, top_heavy="", late="")
    if fault.wager:
        seat = table.seat(fault.seat)
        return restake(game, table, seat, within_limits(game, seat.stakes, fault.wager))
    if fault.kind is Irregularity.CARD_COUNT and fault.seat != DEALER:
        voided = table.with_seat(fault.seat, closed=Closed.VOID)
        return replace(voided, in_hand=0, naming="") if table.in_hand == fault.seat else voided
    return replace(table, phase=Phase.OVER, in_hand=0, naming="")
