"""Marks a call for the floor or a bet pointed out: a fault caught, missed or imagined."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.dealing.table import Table
from trainer.training.questions.answers import (
    Answer,
    Gesture,
)
from trainer.training.questions.scene import Scene
from trainer.training.questions.verdict import Verdict, praise
from trainer.training.results.grade import Grade
from trainer.training.table.faults import (
    Fault,
    bet_fault,
    card_fault,
    put_right,
)
from trainer.training.table.floor import floor_rule
from trainer.training.table.folds import to_clear
from trainer.training.table.judgement import Judgement, Step, about_fault, procedure_step
from trainer.training.table.settling import SeatReferee


class FaultReferee:
    def __init__(self, game: Game, table: Table, move: Answer, *, corrects: bool) -> None:
        self.game, self.table, self._move, self._corrects = game, table, move, corrects
        self._procedure = partial(procedure_step, table, move)

    def floor_called(self) -> Step:
        if fault := card_fault(self.game, self.table):
            return self._caught(fault)
        if self.table.in_hand:
            seat = SeatReferee(self.game, self.table, self._move, corrects=self._corrects)
            if wager := seat.for_the_floor():
                return seat.leave_to_the_floor(wager)
            if seat.has_a_large_pay():
                headline = _("Count the payout out first, and then call the floor.")
                return self._remark(headline, floor_rule(self.game))
        if fault := bet_fault(self.game, self.table):
            mark = self.about(fault, _("This does not need the floor: point to the bet instead."))
            return Step(put_right(self.game, self.table, fault), (mark,))
        if self.table.phase is not Phase.BETS and any(s.exposed for s in self.table.open_seats):
            why = _(
                "In most casinos, one card seen by accident does not stop the game. Follow your "
                "own manual."
            )
            return self._remark(_("This is not marked, because casinos differ."), why)
        if self.game.decks == 1:
            why = _(
                "Call the floor for a hand of two or four cards, or for one card showing twice."
            )
        else:
            why = _(
                "Call the floor for a hand of two or four cards. "
                "With more than one deck, the same card can show twice."
            )
        others = _("Call the floor for a late bet or a jackpot, too.")
        return self._false_alarm(sentences(why, others, floor_rule(self.game)))

    def bet_flagged(self, number: int, wager: str) -> Step:
        rules, fault = self.game.rules, bet_fault(self.game, self.table)
        if fault and (fault.seat, fault.wager) == (number, wager):
            return self._caught(fault)
        if self.table.seat(number).late == wager and (late := card_fault(self.game, self.table)):
            return self._caught(late)
        if self.table.phase is Phase.BETS:
            why = _("Seat {seat}'s {bet} of {stake} is allowed.")
        else:
            why = _("Seat {seat}'s {bet} of {stake} cannot be changed now.")
        stake = rules.money(self.table.seat(number).stakes.on(wager))
        why = why.format(seat=number, bet=wager_title(rules, wager), stake=stake)
        if (number, wager) in to_clear(self.game, self.table):
            why = sentences(why, _("The player folded, so it loses: take it."))
        return self._false_alarm(why, (number, wager))

    def missed(self, fault: Fault) -> Step:
        mark = self.about(fault, _("You missed a problem at the table."))
        return Step(put_right(self.game, self.table, fault), (mark,))

    def about(self, fault: Fault, headline: str, *, caught: bool = False) -> Judgement:
        return about_fault(self.table, self._move, fault, headline, caught=caught)

    def _caught(self, fault: Fault) -> Step:
        mark = self.about(fault, praise(_("Well spotted.")), caught=True)
        return Step(put_right(self.game, self.table, fault), (mark,))

    def _remark(self, headline: str, why: str) -> Step:
        said = Verdict(Grade.BEST, self._move, headline, why, Scene())
        return Step(self.table, remark=replace(self._procedure("floor"), verdict=said))

    def _false_alarm(self, why: str, at: tuple[int, str] = (0, "")) -> Step:
        mark = self._procedure("false-alarm", Gesture.CARRY_ON, _("A false alarm."), why, at)
        return Step(self.table, (mark,))
