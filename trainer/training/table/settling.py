"""Marks what the dealer does with the wagers of the seat in hand."""

from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.stakes import ANTE, has_no_chips, in_house_order, open_wagers, paid_on
from trainer.engine.words import listed
from trainer.language import _
from trainer.training.dealing.table import Closed, Seat, Table
from trainer.training.drills import DRILLS
from trainer.training.drills.cut_pays import to_do_again
from trainer.training.mistakes.belief import TRUTH
from trainer.training.questions.answers import (
    Answer,
    Paid,
    SettleWager,
    Unpaid,
    WagerAction,
    as_money,
)
from trainer.training.questions.paying import net_of
from trainer.training.questions.question import Question
from trainer.training.table.chips import carry_out
from trainer.training.table.floor import is_beyond_the_tray, is_large, stopped_for
from trainer.training.table.judgement import Judgement, Step, procedure_step
from trainer.training.table.tries import Fate, rule_on


class SeatReferee:
    """Unless `corrects` is off, a wrong action is undone, to be done again."""

    def __init__(self, game: Game, table: Table, move: Answer, *, corrects: bool) -> None:
        self.game, self.table, self._move, self._corrects = game, table, move, corrects
        self.seat = table.seat(table.in_hand)

    def settle(self, wager: str, action: WagerAction) -> Step:
        if has_no_chips(self.game, wager) and action in (Unpaid.TAKE, Unpaid.PUSH):
            action = Unpaid.NOTHING_DUE
        if together := self._paid_together(wager, action):
            return together
        return self._try(self._judge(wager, action), action)

    def finish(self) -> Step:
        """A bonus has no stake to remind the dealer, so one that was due is missed here."""
        table, missed = self.table, []
        for wager in still_to_answer(self.game, self.seat):
            judged = self._judge(wager, Unpaid.NOTHING_DUE)
            if judged.verdict.grade.is_right:
                continue
            if wager in self.seat.first_tries:
                return self._try(judged, Unpaid.NOTHING_DUE)
            table = self._with_first_try(table, wager, Unpaid.NOTHING_DUE)
            missed.append(replace(judged, verdict=to_do_again(judged.verdict, Unpaid.NOTHING_DUE)))
        if missed and self._corrects:
            return Step(table, tuple(missed))
        table = replace(table.with_seat(self.seat.number, closed=Closed.DONE), in_hand=0)
        return Step(table, tuple(missed) or (procedure_step(self.table, self._move, "finish"),))

    def _dues(self) -> dict[str, Unpaid | Paid]:
        return {wager: self._due(wager) for wager in still_to_answer(self.game, self.seat)}

    def for_the_floor(self) -> str | None:
        """A jackpot, or a pay that the tray cannot cover."""
        for wager, due in self._dues().items():
            if due is Unpaid.CALL_FLOOR or is_beyond_the_tray(self.table, due):
                return wager
        return None

    def has_a_large_pay(self) -> bool:
        return any(is_large(self.game, due) for due in self._dues().values())

    def caution(self, wager: str) -> str:
        """What a guide says, so that following it earns no error."""
        if is_beyond_the_tray(self.table, due := self._due(wager)):
            return _("Your tray does not hold enough for this payout. Call the floor.")
        large = _("This payout waits for the floor: count the chips out, then call the floor.")
        return large if is_large(self.game, due) else ""

    def leave_to_the_floor(self, wager: str) -> Step:
        if self._due(wager) is Unpaid.CALL_FLOOR:
            step = self.settle(wager, Unpaid.CALL_FLOOR)
        else:
            table = self._with_first_try(self.table, wager, Unpaid.CALL_FLOOR)
            step = Step(self._carried_out(table, wager, Unpaid.CALL_FLOOR))
        stopped = stopped_for(self.table, self._move, wager)
        return Step(
            step.table.with_seat(self.seat.number, left_out=True), (*step.judgements, stopped)
        )

    def out_of_order(self, wager: str) -> tuple[Judgement, ...]:
        """Where the house settles a seat's wagers in an order of its own."""
        order = self.game.rules.settle_order
        if wager not in order or wager in self.seat.first_tries:
            return ()
        skipped = [each for each in order[: order.index(wager)] if each in self.seat.waiting]
        if not skipped:
            return ()
        titles = [wager_title(self.game.rules, each) for each in order]
        headline = _("The {bet} comes first.").format(bet=wager_title(self.game.rules, skipped[0]))
        why = _("This house settles a seat in this order: {bets}.").format(bets=listed(titles))
        expected = SettleWager(self.seat.number, skipped[0], self._due(skipped[0]))
        at = (self.seat.number, skipped[0])
        return (procedure_step(self.table, self._move, "wager-order", expected, headline, why, at),)

    def _question(self, wager: str) -> Question:
        seat = self.seat
        earlier = {each: net for each, net in seat.first_tries.items() if each != wager}
        return Question(
            "payout",
            seat.cards,
            self.table.dealer,
            HAND_SIZE,
            seat.stakes,
            wager,
            earlier=earlier,
            called=True,
        )

    def _judge(self, wager: str, action: WagerAction) -> Judgement:
        question = self._question(wager)
        verdict = DRILLS["payout"].mark(self.game, question, action)
        return Judgement(question, action, verdict, self.seat.number, wager, verdict.is_untidy)

    def _due(self, wager: str) -> Unpaid | Paid:
        return TRUTH.action(self.game, self._question(wager))

    def _with_first_try(self, table: Table, wager: str, action: WagerAction) -> Table:
        seat, done = table.seat(self.seat.number), as_money(action)
        if done is Unpaid.CALL_FLOOR:  # which leaves the pay to them
            net = TRUTH.nets(self.game, self._question(wager), [wager])[wager]
        else:
            net = net_of(self.game, seat.stakes, wager, done)
        return table.with_seat(seat.number, first_tries=seat.first_tries | {wager: net})

    def _carried_out(self, table: Table, wager: str, action: WagerAction) -> Table:
        return carry_out(self.game, table, self.seat.number, wager, action)

    def _try(self, judged: Judgement, action: WagerAction) -> Step:
        wager, is_second_try = judged.wager, judged.wager in self.seat.first_tries
        ruling = rule_on(judged, action, is_second_try=is_second_try, corrects=self._corrects)
        table = self.table if is_second_try else self._with_first_try(self.table, wager, action)
        if ruling.fate is Fate.TAKEN_BACK:
            return ruling.step(table)
        if ruling.fate is Fate.MADE_FOR_YOU:
            return ruling.step(self._carried_out(table, wager, self._due(wager)))
        if is_second_try and judged.told:  # untidy chips are pointed out, though not marked
            ruling = replace(ruling, remark=judged)
        return ruling.step(self._carried_out(table, wager, action))

    def _paid_together(self, wager: str, action: WagerAction) -> Step | None:
        """The Ante and its free bonus in one pile: the right money, and one fault of chip work."""
        fresh = [w for w in still_to_answer(self.game, self.seat) if w not in self.seat.first_tries]
        both = [each for each in fresh if paid_on(self.game, each) == ANTE]
        if wager not in both or ANTE not in both:
            return None
        pays = {each: due for each in both if isinstance(due := self._due(each), Paid)}
        if len(pays) < 2 or as_money(action) != Paid(sum(due.cents for due in pays.values())):
            return None
        table = self.table
        for each, due in pays.items():
            as_cut = action if each == wager else Unpaid.NOTHING_DUE
            table = self._with_first_try(table, each, due)
            table = self._carried_out(table, each, due if self._corrects else as_cut)
        fault = procedure_step(
            self.table,
            self._move,
            "bonus-pile",
            SettleWager(self.seat.number, ANTE, pays[ANTE]),
            _("Right amount, but pay the bonus in a separate pile."),
            _("The camera and the player must be able to check each payout by itself."),
            (self.seat.number, ANTE),
        )
        return Step(table, (fault, *(self._judge(each, due) for each, due in pays.items())))


def still_to_answer(game: Game, seat: Seat) -> list[str]:
    """Its stakes, and whatever might be due without one, in the order that the house likes."""
    wagers = (wager for wager in open_wagers(game, seat.stakes) if wager not in seat.settled)
    return in_house_order(game, sorted(wagers, key=lambda wager: wager not in seat.waiting))
