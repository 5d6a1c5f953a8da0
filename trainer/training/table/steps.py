"""How the dealer's move is marked, and the table that follows it."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.phases import Phase
from trainer.engine.stakes import has_folded, is_collected
from trainer.engine.words import listed, sentences
from trainer.language import _
from trainer.training.dealing.table import Seat, Table
from trainer.training.drills import DRILLS
from trainer.training.questions.answers import (
    Answer,
    FlagBet,
    Gesture,
    HandCall,
    OpenSeat,
    Qualifies,
    SettleWager,
    Unpaid,
)
from trainer.training.questions.question import Question
from trainer.training.questions.scene import Scene
from trainer.training.questions.verdict import Verdict, praise
from trainer.training.results.grade import Grade
from trainer.training.study.dealing_guide import settling_direction
from trainer.training.table.chips import take
from trainer.training.table.faults import DEALER, Fault, bet_fault, card_fault, put_right
from trainer.training.table.folds import cleared, to_clear
from trainer.training.table.judgement import Judgement, Step, procedure_step
from trainer.training.table.settling import SeatReferee


class Referee:
    """Marks a move on one table. Unless `corrects` is off, play goes on from the right state."""

    def __init__(self, game: Game, table: Table, move: Answer, *, corrects: bool = True) -> None:
        self.game, self.table, self._move, self._corrects = game, table, move, corrects
        self._procedure = partial(procedure_step, table, move)

    def step(self) -> Step:
        step = self._judge()
        if step.table.phase is Phase.SETTLE and not step.table.open_seats:
            return replace(step, table=replace(step.table, phase=Phase.OVER))
        return step

    def _judge(self) -> Step:
        match self.table.phase, self._move:
            case _, Gesture.CALL_FLOOR:
                return self._floor()
            case (Phase.CALL, HandCall()) | (Phase.QUALIFY, Qualifies()):
                return self._call()
            case _, FlagBet(seat, wager):
                return self._flag(seat, wager)
            case Phase.BETS, Gesture.DEAL:
                return self._deal()
            case Phase.FOLDS, Gesture.TURN_CARDS:
                return self._turn()
            case Phase.FOLDS, SettleWager(seat, wager, Unpaid.TAKE):
                return self._clear(self.table.seat(seat), wager)
            case Phase.SETTLE, OpenSeat(seat):
                return self._open(seat)
            case Phase.SETTLE, Gesture.FINISH_SEAT if not self.table.seat(
                self.table.in_hand
            ).waiting:
                return self._at_the_seat().finish()
            case Phase.SETTLE, SettleWager(seat, wager, action) if (
                seat == self.table.in_hand and wager not in self.table.seat(seat).settled
            ):
                return self._unsettleable() or self._at_the_seat().settle(wager, action)
        raise ValueError(f"{self._move!r} is no move in the {self.table.phase} phase")

    def _next_phase(self, table: Table) -> Table:
        return replace(table, phase=self.game.phase_after(table.phase, table.dealer))

    # Judgements

    def _about(self, fault: Fault, headline: str, *, caught: bool = False) -> Judgement:
        expected, why = None if caught else fault.answer, sentences(fault.what, fault.remedy)
        return self._procedure(fault.kind, expected, headline, why, (fault.seat, fault.wager))

    # Irregularities

    def _caught(self, fault: Fault) -> Step:
        mark = self._about(fault, praise(_("Well spotted.")), caught=True)
        return Step(put_right(self.game, self.table, fault), (mark,))

    def _missed(self, fault: Fault) -> Step:
        mark = self._about(fault, _("You missed an irregularity."))
        return Step(put_right(self.game, self.table, fault), (mark,))

    def _floor(self) -> Step:
        if fault := card_fault(self.game, self.table):
            return self._caught(fault)
        if self.table.in_hand and (jackpot := self._at_the_seat().jackpot()):
            return self._at_the_seat().settle(jackpot, Unpaid.CALL_FLOOR)
        if fault := bet_fault(self.game, self.table):
            mark = self._about(fault, _("You called the floor; point to the bet instead."))
            return Step(put_right(self.game, self.table, fault), (mark,))
        if self.table.phase is not Phase.BETS and any(s.exposed for s in self.table.open_seats):
            why = _("One exposed card does not stop play in most houses. Follow your own manual.")
            remark = Verdict(Grade.BEST, self._move, _("Not marked: houses differ."), why, Scene())
            return Step(self.table, remark=replace(self._procedure("exposed-card"), verdict=remark))
        if self.game.decks == 1:
            why = _(
                "Call the floor for a hand of two or four cards, or for one card showing twice."
            )
        else:
            why = _(
                "Call the floor for a hand of two or four cards. "
                "With more than one deck, the same card can show twice."
            )
        return self._false_alarm(why)

    def _at_the_seat(self) -> SeatReferee:
        return SeatReferee(self.game, self.table, self._move, corrects=self._corrects)

    def _false_alarm(self, why: str, at: tuple[int, str] = (0, "")) -> Step:
        mark = self._procedure("false-alarm", Gesture.CARRY_ON, _("A false alarm."), why, at)
        return Step(self.table, (mark,))

    def _flag(self, number: int, wager: str) -> Step:
        rules, fault = self.game.rules, bet_fault(self.game, self.table)
        if fault and (fault.seat, fault.wager) == (number, wager):
            return self._caught(fault)
        if self.table.phase is Phase.BETS:
            why = _("Seat {seat}'s {bet} of {stake} is allowed.")
        else:
            why = _("Seat {seat}'s {bet} of {stake} is not to be changed now.")
        stake = rules.money(self.table.seat(number).stakes.on(wager))
        why = why.format(seat=number, bet=wager_title(rules, wager), stake=stake)
        if (number, wager) in to_clear(self.game, self.table):
            why = sentences(why, _("It was lost on the fold: take it."))
        return self._false_alarm(why, (number, wager))

    def _unsettleable(self) -> Step | None:
        fault = card_fault(self.game, self.table)
        return self._missed(fault) if fault and fault.seat == self.table.in_hand else None

    # The round, in order

    def _deal(self) -> Step:
        dealt = self._next_phase(self.table)
        for seat in dealt.seats:
            collected = tuple(w for w in seat.stakes.wagers if is_collected(self.game, w))
            dealt = dealt.with_seat(seat.number, collected=collected)
            for wager in collected:
                dealt = take(self.game, dealt, seat.number, wager)
        if fault := bet_fault(self.game, self.table):  # accepted now, so it stays as it is
            return Step(dealt, (self._about(fault, _("You dealt to a bet outside the limits.")),))
        return Step(dealt, (self._procedure("bets"),))

    def _clear(self, seat: Seat, wager: str) -> Step:
        at, title = (seat.number, wager), wager_title(self.game.rules, wager)
        if at in to_clear(self.game, self.table):
            return Step(cleared(self.game, self.table, [at]), (self._procedure("folds", at=at),))
        if has_folded(self.game, self.table.phase, self.table.dealer, seat.stakes):
            why = _("The {bet} stands after a fold. It is settled later, on the cards.")
        else:
            why = _("Seat {seat} has not folded, so nothing there is taken yet.")
        headline = _("You took a bet that is still in action.")
        why = why.format(bet=title, seat=seat.number)
        mark = self._procedure("folds", Gesture.CARRY_ON, headline, why, at)
        taken = replace(mark.verdict, cost=-seat.stakes.on(wager))
        return Step(self.table, (replace(mark, verdict=taken),))

    def _turn(self) -> Step:
        table, marks = self.table, []
        if fault := bet_fault(self.game, table):
            marks.append(self._about(fault, _("You turned your cards with a wrong Play bet down.")))
            table = put_right(self.game, table, fault)
        if left := to_clear(self.game, table):
            bets = listed(
                _("seat {seat}'s {bet}").format(seat=seat, bet=wager_title(self.game.rules, wager))
                for seat, wager in left
            )
            why = _("Take what each fold has lost before you turn your cards: here, {bets}.")
            expected, headline = SettleWager(*left[0], Unpaid.TAKE), _("You left a fold uncleared.")
            marks.append(
                self._procedure("folds", expected, headline, why.format(bets=bets), left[0])
            )
        return Step(
            self._next_phase(cleared(self.game, table, left)),
            tuple(marks) or (self._procedure("folds"),),
        )

    def _call(self) -> Step:
        fault = card_fault(self.game, self.table)
        if fault and fault.seat == DEALER:
            return self._missed(fault)
        drill = "read" if self.table.phase is Phase.CALL else "qualify"
        question = Question(drill, dealer=self.table.dealer, showing=HAND_SIZE)
        mark = Judgement(question, self._move, DRILLS[drill].mark(self.game, question, self._move))
        return Step(self._next_phase(self.table), (mark,))

    def _open(self, number: int) -> Step:
        table = self.table
        if number == table.in_hand or all(seat.number != number for seat in table.open_seats):
            return Step(table)
        if table.in_hand and not table.seat(table.in_hand).waiting:
            finished = self._at_the_seat().finish()  # reaching for the next seat finishes this one
            if finished.table.in_hand or any(
                not j.verdict.grade.is_right for j in finished.judgements
            ):
                return finished
            table = finished.table
        due = table.in_hand or table.open_seats[0].number
        if number == due:
            return Step(replace(table, in_hand=due), (self._procedure("order"),))
        why = sentences(
            settling_direction(self.game.rules), _("Seat {seat} is next.").format(seat=due)
        )
        mark = self._procedure(
            "order",
            OpenSeat(due),
            _("You went to seat {seat} out of order.").format(seat=number),
            why,
            (due, ""),
        )
        return Step(replace(table, in_hand=due if self._corrects else number), (mark,))
