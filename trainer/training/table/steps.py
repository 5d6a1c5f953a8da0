"""How the dealer's move is marked, and the table that follows it."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.stakes import has_folded
from trainer.engine.words import listed, sentences
from trainer.language import _
from trainer.training.dealing.table import Seat, Table
from trainer.training.questions.answers import (
    Answer,
    FlagBet,
    Gesture,
    HandCall,
    OpenSeat,
    Qualifies,
    RankCall,
    SettleWager,
    Unpaid,
)
from trainer.training.study.dealing_guide import settling_direction
from trainer.training.table.calling import call_class, call_qualifying, call_rank, hand_to_call
from trainer.training.table.faults import (
    Irregularity,
    bet_fault,
    card_fault,
    put_right,
)
from trainer.training.table.floor import approval
from trainer.training.table.folds import cleared, to_clear
from trainer.training.table.judgement import Step, procedure_step
from trainer.training.table.opening import close_betting, collect, deal_at_once, deliver
from trainer.training.table.serving import ServiceReferee
from trainer.training.table.settling import SeatReferee
from trainer.training.table.spotting import FaultReferee


class Referee:
    """Marks a move on one table. Unless `corrects` is off, play goes on from the right state."""

    def __init__(self, game: Game, table: Table, move: Answer, *, corrects: bool = True) -> None:
        self.game, self.table, self._move, self._corrects = game, table, move, corrects
        self._procedure = partial(procedure_step, table, move)
        self._faults = FaultReferee(game, table, move, corrects=corrects)

    def step(self) -> Step:
        step = self._judge()
        if step.table.phase is Phase.SETTLE and not step.table.open_seats:
            return replace(step, table=replace(step.table, phase=Phase.OVER))
        return step

    def _judge(self) -> Step:
        game, table, move = self.game, self.table, self._move
        if table.service:
            return ServiceReferee(game, table, move, corrects=self._corrects).step()
        if move is Gesture.CALL_FLOOR:
            return self._faults.floor_called()
        if isinstance(move, FlagBet):
            return self._faults.bet_flagged(move.seat, move.wager)
        if table.phase is Phase.QUALIFY or hand_to_call(table) is not None:
            return self._call()
        if table.phase is Phase.BETS:
            return self._open_the_round()
        match table.phase, move:
            case Phase.FOLDS, Gesture.TURN_CARDS:
                return self._turn()
            case Phase.FOLDS, SettleWager(seat, wager, Unpaid.TAKE):
                return self._take_fold(table.seat(seat), wager)
            case Phase.SETTLE, OpenSeat(seat):
                return self._open(seat)
            case Phase.SETTLE, Gesture.FINISH_SEAT if not table.seat(table.in_hand).waiting:
                return self._at_the_seat().finish()
            case Phase.SETTLE, SettleWager(seat, wager) as settling if (
                seat == table.in_hand and wager not in table.seat(seat).settled
            ):
                return self._settle(settling)
            case Phase.OVER, Gesture.CLEAR_HANDS:
                return Step(replace(table, hands_clear=True), (self._procedure("end"),))
        raise self._no_move()

    def _no_move(self) -> ValueError:
        return ValueError(f"{self._move!r} is no move in the {self.table.phase} phase")

    def _next_phase(self, table: Table) -> Table:
        return replace(table, phase=self.game.phase_after(table.phase, table.dealer))

    def _at_the_seat(self) -> SeatReferee:
        return SeatReferee(self.game, self.table, self._move, corrects=self._corrects)

    def _missed_card_fault(self) -> Step | None:
        fault = card_fault(self.game, self.table)
        return self._faults.missed(fault) if fault and fault.seat == self.table.in_hand else None

    def _open_the_round(self) -> Step:
        game, table = self.game, self.table
        match self._move:
            case Gesture.DEAL if not table.is_full_round:
                return deal_at_once(game, table)
            case Gesture.CLOSE_BETS if not table.betting_closed:
                return close_betting(game, table, self._move)
            case Gesture.COLLECT if table.betting_closed:
                return Step(collect(game, table), (self._procedure("collect"),))
            case Gesture.DEAL | OpenSeat() if table.betting_closed:
                return deliver(game, table, self._move)
        raise self._no_move()

    def _take_fold(self, seat: Seat, wager: str) -> Step:
        at, title = (seat.number, wager), wager_title(self.game.rules, wager)
        if at in to_clear(self.game, self.table):
            return Step(cleared(self.game, self.table, [at]), (self._procedure("folds", at=at),))
        if has_folded(self.game, self.table.phase, self.table.dealer, seat.stakes):
            why = _("The {bet} stays in the game after a fold. You settle it later.")
        else:
            why = _("Seat {seat} has not folded, so nothing there is taken yet.")
        headline = _("You took a bet that is still in the game.")
        why = why.format(bet=title, seat=seat.number)
        mark = self._procedure("folds", Gesture.CARRY_ON, headline, why, at)
        taken = replace(mark.verdict, cost=-seat.stakes.on(wager))
        return Step(self.table, (replace(mark, verdict=taken),))

    def _turn(self) -> Step:
        table, marks = self.table, []
        if fault := bet_fault(self.game, table):
            marks.append(
                self._faults.about(fault, _("You turned your cards while a Play bet was wrong."))
            )
            table = put_right(self.game, table, fault)
        if left := to_clear(self.game, table):
            bets = listed(
                # Translators: one item in a list of bets.
                _("seat {seat}'s {bet}").format(seat=seat, bet=wager_title(self.game.rules, wager))
                for seat, wager in left
            )
            why = _("Before you turn your cards, take the bets that the folded hands lost: {bets}.")
            expected = SettleWager(*left[0], Unpaid.TAKE)
            headline = _("You left a folded hand on the table.")
            marks.append(
                self._procedure("folds", expected, headline, why.format(bets=bets), left[0])
            )
        return Step(
            self._next_phase(cleared(self.game, table, left)),
            tuple(marks) or (self._procedure("folds"),),
        )

    def _call(self) -> Step:
        game, table, fault = self.game, self.table, card_fault(self.game, self.table)
        if fault and fault.seat == table.in_hand and fault.kind is not Irregularity.LATE_BET:
            return self._faults.missed(fault)
        match self._move:
            case Qualifies() as call if table.phase is Phase.QUALIFY:
                return call_qualifying(game, table, call)
            case HandCall() as call if table.phase is not Phase.QUALIFY and not table.naming:
                return call_class(game, table, call, corrects=self._corrects)
            case RankCall() as call if table.naming:
                return call_rank(game, table, call)
        raise self._no_move()

    def _settle(self, move: SettleWager) -> Step:
        seat = self._at_the_seat()
        if move.approved and (card_fault(self.game, self.table) or seat.for_the_floor()):
            return self._faults.floor_called()
        if missed := self._missed_card_fault():
            return missed
        step, marks = seat.settle(move.wager, move.action), seat.out_of_order(move.wager)
        is_handed_over = move.wager in step.table.seat(move.seat).settled
        if is_handed_over and (step.remark is None or step.remark.verdict.grade.is_right):
            marks += approval(self.game, self.table, move)
        return replace(step, judgements=step.judgements + marks)

    def _open(self, number: int) -> Step:
        table = self.table
        if number == table.in_hand or all(seat.number != number for seat in table.open_seats):
            return Step(table)
        if table.in_hand and not table.seat(table.in_hand).waiting:
            finished = self._at_the_seat().finish()  # reaching for the next seat finishes this one
            went_wrong = any(not each.verdict.grade.is_right for each in finished.judgements)
            if finished.table.in_hand or went_wrong:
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
            _("It is not seat {seat}'s turn.").format(seat=number),
            why,
            (due, ""),
        )
        return Step(replace(table, in_hand=due if self._corrects else number), (mark,))
