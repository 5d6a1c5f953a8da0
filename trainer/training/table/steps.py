"""One step of a round: how the dealer's move is marked, and the table that follows it.

A move is one of: "deal", "turn", "floor", "open 4", "done", "4 ante flag", "4 ante take",
"4 play pay 15", or the answer to a call.
"""

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.game import HAND_SIZE, Game
from trainer.engine.stakes import is_unstaked, lost_on_a_fold, wager_title
from trainer.engine.words import listed, with_article
from trainer.training.dealing.table import Phase, Seat, Table
from trainer.training.drills import DRILLS
from trainer.training.drills.payout import open_wagers
from trainer.training.questions import paying
from trainer.training.questions.question import Question
from trainer.training.questions.scene import Scene
from trainer.training.questions.verdict import Verdict
from trainer.training.results.grade import Grade
from trainer.training.table.faults import DEALER, Fault, bet_fault, card_fault, put_right

PROCEDURE = "table"
CARRY_ON = "carry on"  # what is expected when the move should not have been made


class Judgement(Struct, frozen=True):
    question: Question
    answer: str
    verdict: Verdict
    seat: int = 0  # where to look
    wager: str = ""
    told: bool = False  # shown even though it is right


class Step(Struct, frozen=True):
    table: Table
    marks: tuple[Judgement, ...] = ()
    remark: Verdict | None = None  # said, but not marked


def has_folded(game: Game, table: Table, seat: Seat) -> bool:
    if table.phase is Phase.BETS or not seat.stakes.ante or seat.stakes.play:
        return False
    if not game.redeals:
        return True
    return table.phase not in (Phase.CALL, Phase.QUALIFY) and not _is_void(game, table)


def to_clear(game: Game, table: Table) -> list[tuple[int, str]]:
    """The (seat, wager) pairs that folds have lost and that are still on the felt."""
    return [
        (seat.number, wager)
        for seat in table.seats
        for wager in seat.waiting
        if has_folded(game, table, seat) and lost_on_a_fold(game, wager)
    ]


def _is_void(game: Game, table: Table) -> bool:
    return len(table.dealer) == HAND_SIZE and game.voids_round(game.hand(table.dealer))


class Referee:
    """Marks a move on one table. Unless `corrects` is off, play goes on from the right state."""

    def __init__(self, game: Game, table: Table, move: str, *, corrects: bool = True) -> None:
        self.game, self.table, self._move, self._corrects = game, table, move, corrects

    def step(self) -> Step:
        step = self._mark(self._move.split(" ", 2))
        if step.table.phase is Phase.SETTLE and not step.table.open_seats:
            return replace(step, table=replace(step.table, phase=Phase.OVER))
        return step

    def _mark(self, words: list[str]) -> Step:
        match self.table.phase, words:
            case _, ["floor"]:
                return self._floor()
            case Phase.CALL | Phase.QUALIFY, _:
                return self._call()
            case _, [seat, wager, "flag"]:
                return self._flag(int(seat), wager)
            case Phase.BETS, ["deal"]:
                return self._deal()
            case Phase.FOLDS, ["turn"]:
                return self._turn()
            case Phase.FOLDS, [seat, wager, paying.TAKE]:
                return self._clear(self.table.seat(int(seat)), wager)
            case Phase.SETTLE, ["open", seat]:
                return self._open(int(seat))
            case Phase.SETTLE, ["done"] if not self.table.seat(self.table.in_hand).waiting:
                return self._finish()
            case Phase.SETTLE, [seat, wager, action] if int(seat) == self.table.in_hand:
                return self._unsettleable() or self._settle(wager, action)
        raise ValueError(f"{self._move!r} is no move in the {self.table.phase} phase")

    # Marks

    def _procedure(
        self,
        topic: str,
        expected: str = "",
        headline: str = "",
        why: str = "",
        at: tuple[int, str] = (0, ""),
    ) -> Judgement:
        """Right, unless it is given the move that was `expected` instead."""
        question = Question(PROCEDURE, table=self.table, skill=f"{PROCEDURE}/{topic}")
        verdict = Verdict(Grade.of(not expected), expected or self._move, headline, why, Scene())
        return Judgement(question, self._move, verdict, *at, told=bool(headline))

    def _about(self, fault: Fault, headline: str, *, caught: bool = False) -> Judgement:
        expected, why = "" if caught else fault.answer, f"{fault.what} {fault.remedy}"
        return self._procedure(fault.kind, expected, headline, why, (fault.seat, fault.wager))

    def _payout(self, seat: Seat, wager: str, action: str) -> Judgement:
        if is_unstaked(self.game, wager) and action in (paying.TAKE, paying.PUSH):
            action = paying.NOTHING
        cards, dealer, stakes = seat.cards, self.table.dealer, seat.stakes
        question = Question("payout", cards, dealer, HAND_SIZE, stakes, wager, called=True)
        return Judgement(
            question, action, DRILLS["payout"].mark(self.game, question, action), seat.number, wager
        )

    # Irregularities

    def _caught(self, fault: Fault) -> Step:
        mark = self._about(fault, "Right: well spotted.", caught=True)
        return Step(put_right(self.game, self.table, fault), (mark,))

    def _missed(self, fault: Fault) -> Step:
        mark = self._about(fault, "You missed an irregularity.")
        return Step(put_right(self.game, self.table, fault), (mark,))

    def _floor(self) -> Step:
        if fault := card_fault(self.game, self.table):
            return self._caught(fault)
        if fault := bet_fault(self.game, self.table):
            mark = self._about(fault, "You called the floor; point to the bet instead.")
            return Step(put_right(self.game, self.table, fault), (mark,))
        if self.table.phase is not Phase.BETS and any(
            seat.exposed for seat in self.table.open_seats
        ):
            why = "One exposed card does not stop play in most houses. Follow your own manual."
            return Step(
                self.table,
                remark=Verdict(Grade.BEST, "", "Not marked: houses differ.", why, Scene()),
            )
        twice = (
            ", or for one card showing twice."
            if self.game.decks == 1
            else ". With more than one deck, the same card can show twice."
        )
        why = f"Call the floor for a hand of two or four cards{twice}"
        return Step(self.table, (self._procedure("false-alarm", CARRY_ON, "A false alarm.", why),))

    def _flag(self, number: int, wager: str) -> Step:
        fault = bet_fault(self.game, self.table)
        if fault and (fault.seat, fault.wager) == (number, wager):
            return self._caught(fault)
        stake = self.game.rules.money(self.table.seat(number).stakes.on(wager))
        why = f"Seat {number}'s {wager_title(wager)} of {stake} is allowed."
        if self.table.phase is not Phase.BETS:
            why = f"Seat {number}'s {wager_title(wager)} of {stake} is not to be changed now."
        if (number, wager) in to_clear(self.game, self.table):
            why += " It was lost on the fold: take it."
        return Step(
            self.table,
            (self._procedure("false-alarm", CARRY_ON, "A false alarm.", why, (number, wager)),),
        )

    def _unsettleable(self) -> Step | None:
        fault = card_fault(self.game, self.table)
        return self._missed(fault) if fault and fault.seat == self.table.in_hand else None

    # The round, in order

    def _deal(self) -> Step:
        dealt = replace(self.table, phase=Phase.CALL if self.game.redeals else Phase.FOLDS)
        if fault := bet_fault(self.game, self.table):  # accepted now, so it stays as it is
            return Step(dealt, (self._about(fault, "You dealt to a bet outside the limits."),))
        return Step(dealt, (self._procedure("bets"),))

    def _clear(self, seat: Seat, wager: str) -> Step:
        at, title = (seat.number, wager), wager_title(wager)
        if at in to_clear(self.game, self.table):
            return Step(_cleared(self.table, [at]), (self._procedure("folds", at=at),))
        why = f"Seat {seat.number} has not folded, so nothing there is taken yet."
        if has_folded(self.game, self.table, seat):
            why = f"The {title} stands after a fold. It is settled later, on the cards."
        mark = self._procedure(
            "folds", CARRY_ON, f"You took {with_article(title)} that is still in action.", why, at
        )
        taken = replace(mark.verdict, cost=-seat.stakes.on(wager))
        return Step(self.table, (replace(mark, verdict=taken),))

    def _turn(self) -> Step:
        table, marks = self.table, []
        if fault := bet_fault(self.game, table):
            marks.append(self._about(fault, "You turned your cards with a wrong Play bet down."))
            table = put_right(self.game, table, fault)
        if left := to_clear(self.game, table):
            bets = listed(f"seat {seat}'s {wager_title(wager)}" for seat, wager in left)
            why = f"Take what each fold has lost before you turn your cards: here, {bets}."
            expected = f"{left[0][0]} {left[0][1]} {paying.TAKE}"
            marks.append(
                self._procedure("folds", expected, "You left a fold uncleared.", why, left[0])
            )
        turned = replace(
            _cleared(table, left), phase=Phase.SETTLE if self.game.redeals else Phase.CALL
        )
        return Step(turned, tuple(marks) or (self._procedure("folds"),))

    def _call(self) -> Step:
        fault = card_fault(self.game, self.table)
        if fault and fault.seat == DEALER:
            return self._missed(fault)
        if self.table.phase is Phase.CALL:
            drill, phase = "read", Phase.QUALIFY
        else:
            decisions_to_come = self.game.redeals and not _is_void(self.game, self.table)
            drill, phase = "qualify", Phase.FOLDS if decisions_to_come else Phase.SETTLE
        question = Question(drill, dealer=self.table.dealer, showing=HAND_SIZE)
        mark = Judgement(question, self._move, DRILLS[drill].mark(self.game, question, self._move))
        return Step(replace(self.table, phase=phase), (mark,))

    def _open(self, number: int) -> Step:
        table = self.table
        if number == table.in_hand:
            return Step(table)
        if table.in_hand and not table.seat(table.in_hand).waiting:
            finished = self._finish()  # reaching for the next seat finishes this one
            if any(not mark.verdict.grade.is_right for mark in finished.marks):
                return finished
            table = finished.table
        due = table.in_hand or table.open_seats[0].number
        if number == due:
            return Step(replace(table, in_hand=due), (self._procedure("order"),))
        why = f"Settle from your right to your left, finishing each seat first. Seat {due} is next."
        mark = self._procedure(
            "order", f"open {due}", f"You went to seat {number} out of order.", why, (due, "")
        )
        return Step(replace(table, in_hand=due if self._corrects else number), (mark,))

    def _settle(self, wager: str, action: str) -> Step:
        seat = self.table.seat(self.table.in_hand)
        table = self.table.with_seat(seat.number, settled=(*seat.settled, wager))
        return Step(table, (self._payout(seat, wager, action),))

    def _finish(self) -> Step:
        """A bonus has no stake to remind the dealer, so one that was due is missed here."""
        seat = self.table.seat(self.table.in_hand)
        left = [w for w in open_wagers(self.game, seat.stakes) if w not in seat.settled]
        judged = [self._payout(seat, wager, paying.NOTHING) for wager in left]
        marks = [m for m in judged if not m.verdict.grade.is_right]
        table = replace(self.table.with_seat(seat.number, closed="done"), in_hand=0)
        return Step(table, tuple(marks) or (self._procedure("finish"),))


def _cleared(table: Table, wagers: list[tuple[int, str]]) -> Table:
    for number, wager in wagers:
        table = table.with_seat(number, settled=(*table.seat(number).settled, wager))
        if not table.seat(number).waiting:
            table = table.with_seat(number, closed="folded")
    return table
