"""Settling: going to each seat in turn, its wagers one by one, and picking up its cards."""

from msgspec.structs import replace

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.stakes import ANTE, has_no_chips, in_house_order, open_wagers, paid_on
from trainer.engine.words import listed, sentences
from trainer.language import Translated, _
from trainer.training.drills import DRILLS
from trainer.training.drills.cut_pays import to_do_again
from trainer.training.model.answers import (
    Answer,
    Gesture,
    NextStep,
    OpenSeat,
    Paid,
    SettleWager,
    Unpaid,
    WagerAction,
    as_money,
)
from trainer.training.model.calls import settling_direction
from trainer.training.model.paying import instead_of_paying, net_of, rack_for
from trainer.training.model.prompt import Prompt, TableMove
from trainer.training.model.question import Question
from trainer.training.model.scene import Thing
from trainer.training.model.table_state import Closed, Seat, Table
from trainer.training.model.verdict import Judgement
from trainer.training.skills.mistakes import procedure as slips
from trainer.training.skills.mistakes.belief import TRUTH
from trainer.training.table.calling import hand_to_call
from trainer.training.table.chips import carry_out
from trainer.training.table.faults import card_fault
from trainer.training.table.floor import approval, is_beyond_the_tray, is_large, stopped_for
from trainer.training.table.judgement import MoveResult, fault_missed, procedure_step
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.step import MadeMove, RoundStage, Step, Touch, floor_button
from trainer.training.table.tries import Fate, rule_on


class SeatReferee:
    """Marks the seat in hand. Unless `corrects` is off, a wrong action is undone, to be redone."""

    def __init__(self, made: MadeMove) -> None:
        self.game, self.table = made.game, made.table
        self._move, self._corrects = made.move, made.corrects
        self.seat = made.table.seat(made.table.in_hand)

    def settle(self, wager: str, action: WagerAction) -> MoveResult:
        if has_no_chips(self.game, wager) and action in (Unpaid.TAKE, Unpaid.PUSH):
            action = Unpaid.NOTHING_DUE
        if together := self._paid_together(wager, action):
            return together
        return self._try(self._judge(wager, action), action)

    def finish(self) -> MoveResult:
        """Closes the seat, and marks any bonus missed: it has no stake to remind the dealer."""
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
            return MoveResult(table, tuple(missed))
        table = replace(table.with_seat(self.seat.number, closed=Closed.DONE), in_hand=0)
        return MoveResult(
            table, tuple(missed) or (procedure_step(self.table, self._move, "finish"),)
        )

    def _dues(self) -> dict[str, Unpaid | Paid]:
        return {wager: self.due(wager) for wager in still_to_answer(self.game, self.seat)}

    def for_the_floor(self) -> str | None:
        """Returns a wager that wins a jackpot or more than the tray holds, if there is one."""
        for wager, due in self._dues().items():
            if due is Unpaid.CALL_FLOOR or is_beyond_the_tray(self.table, due):
                return wager
        return None

    def has_a_large_pay(self) -> bool:
        return any(is_large(self.game, due) for due in self._dues().values())

    def caution(self, wager: str) -> str:
        """Returns the guide's warning about a pay, so that following it earns no error."""
        if is_beyond_the_tray(self.table, due := self.due(wager)):
            return _("Your tray does not hold enough for this payout. Call the floor.")
        large = _("This payout waits for the floor: count the chips out, then call the floor.")
        return large if is_large(self.game, due) else ""

    def leave_to_the_floor(self, wager: str) -> MoveResult:
        if self.due(wager) is Unpaid.CALL_FLOOR:
            step = self.settle(wager, Unpaid.CALL_FLOOR)
        else:
            table = self._with_first_try(self.table, wager, Unpaid.CALL_FLOOR)
            step = MoveResult(self._carried_out(table, wager, Unpaid.CALL_FLOOR))
        stopped = stopped_for(self.table, self._move, wager)
        return MoveResult(
            step.table.with_seat(self.seat.number, left_out=True), (*step.judgements, stopped)
        )

    def out_of_order(self, wager: str) -> tuple[Judgement, ...]:
        """Marks a wager settled too soon, where the house has an order of its own."""
        order = self.game.rules.settle_order
        if wager not in order or wager in self.seat.first_tries:
            return ()
        skipped = [each for each in order[: order.index(wager)] if each in self.seat.waiting]
        if not skipped:
            return ()
        headline = _("The {bet} comes first.").format(bet=wager_title(self.game.rules, skipped[0]))
        why = wager_order_rule(self.game)
        expected = SettleWager(self.seat.number, skipped[0], self.due(skipped[0]))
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

    def due(self, wager: str) -> Unpaid | Paid:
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

    def _try(self, judged: Judgement, action: WagerAction) -> MoveResult:
        wager, is_second_try = judged.wager, judged.wager in self.seat.first_tries
        ruling = rule_on(judged, action, is_second_try=is_second_try, corrects=self._corrects)
        table = self.table if is_second_try else self._with_first_try(self.table, wager, action)
        if ruling.fate is Fate.TAKEN_BACK:
            return ruling.step(table)
        if ruling.fate is Fate.MADE_FOR_YOU:
            return ruling.step(self._carried_out(table, wager, self.due(wager)))
        if is_second_try and judged.told:  # untidy chips are pointed out, though not marked
            ruling = replace(ruling, remark=judged)
        return ruling.step(self._carried_out(table, wager, action))

    def _paid_together(self, wager: str, action: WagerAction) -> MoveResult | None:
        """Marks an Ante and its free bonus paid in one pile: right money, one chip fault."""
        fresh = [w for w in still_to_answer(self.game, self.seat) if w not in self.seat.first_tries]
        both = [each for each in fresh if paid_on(self.game, each) == ANTE]
        if wager not in both or ANTE not in both:
            return None
        pays = {each: due for each in both if isinstance(due := self.due(each), Paid)}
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
        return MoveResult(table, (fault, *(self._judge(each, due) for each, due in pays.items())))


def bets_in_order(game: Game) -> str:
    return listed(wager_title(game.rules, each) for each in game.rules.settle_order)


def wager_order_rule(game: Game) -> str:
    return _("This house settles a seat in this order: {bets}.").format(bets=bets_in_order(game))


def still_to_answer(game: Game, seat: Seat) -> list[str]:
    """Returns a seat's unsettled wagers, with any that need no stake, in the house's order."""
    wagers = (wager for wager in open_wagers(game, seat.stakes) if wager not in seat.settled)
    return in_house_order(game, sorted(wagers, key=lambda wager: wager not in seat.waiting))


def _looking_at_the_seat(game: Game, table: Table) -> SeatReferee:
    return SeatReferee(MadeMove(game, table, Gesture.CARRY_ON, corrects=True))


class GoToSeat(Step):
    id, stage, topic = "settle", RoundStage.SETTLING, "order"
    label = Translated("Settle seat {seat}")
    slip, slip_is_choosing = slips.SETTLED_OUT_OF_ORDER, ("settle",)

    def is_due(self, game: Game, table: Table) -> bool:
        return not table.in_hand

    def move(self, game: Game, table: Table) -> Answer:
        return OpenSeat(table.open_seats[0].number)

    def answer(self, game: Game, table: Table) -> NextStep:
        return NextStep(self.id, table.open_seats[0].number)

    def takes(self, made: MadeMove) -> bool:
        return isinstance(made.move, OpenSeat) and hand_to_call(made.table) is None

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        assert isinstance(made.move, OpenSeat)
        number = made.move.seat
        if number == table.in_hand or all(seat.number != number for seat in table.open_seats):
            return MoveResult(table)
        if table.in_hand and not table.seat(table.in_hand).waiting:
            finished = SeatReferee(made).finish()  # reaching for the next seat finishes this one
            went_wrong = any(not each.verdict.grade.is_right for each in finished.judgements)
            if finished.table.in_hand or went_wrong:
                return finished
            table = finished.table
        due = table.in_hand or table.open_seats[0].number
        if number == due:
            return MoveResult(replace(table, in_hand=due), (self.right(made),))
        headline = _("It is not seat {seat}'s turn.").format(seat=number)
        mark = self.wrong(made, OpenSeat(due), headline, self._next_is(made.game, due), (due, ""))
        return MoveResult(replace(table, in_hand=due if made.corrects else number), (mark,))

    def prompt(self, game: Game, table: Table, level: Level) -> Prompt:
        return Prompt(
            _("Go to the seat that you will settle next."),
            table_scene(game, table, level),
            TableMove((floor_button(),), opens_seats=True),
            _("Click it, or press its number."),
        )

    def reason(self, game: Game, table: Table) -> str:
        return self._next_is(game, table.open_seats[0].number)

    def _next_is(self, game: Game, seat: int) -> str:
        is_next = _("Seat {seat} is next.").format(seat=seat)
        return sentences(settling_direction(game.rules), is_next)


class SettleBet(Step):
    id, stage = "settle-bet", RoundStage.SETTLING
    asks_when_unguided = False

    def is_due(self, game: Game, table: Table) -> bool:
        return bool(still_to_answer(game, table.seat(table.in_hand)))

    def place(self, game: Game, table: Table) -> tuple[int, str]:
        seat = table.seat(table.in_hand)
        left = still_to_answer(game, seat)
        return seat.number, next((each for each in left if each in seat.first_tries), left[0])

    def move(self, game: Game, table: Table) -> Answer:
        seat, (number, wager) = _looking_at_the_seat(game, table), self.place(game, table)
        if seat.for_the_floor():
            return Gesture.CALL_FLOOR
        return SettleWager(number, wager, seat.due(wager), is_large(game, seat.due(wager)))

    def takes(self, made: MadeMove) -> bool:
        table, move = made.table, made.move
        if not isinstance(move, SettleWager) or move.seat != table.in_hand:
            return False
        return hand_to_call(table) is None and move.wager not in table.seat(move.seat).settled

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        game, move, seat = made.game, made.move, SeatReferee(replace(made, table=table))
        assert isinstance(move, SettleWager)
        if (fault := card_fault(game, table)) and fault.seat == table.in_hand:
            return fault_missed(game, table, move, fault)
        result, marks = seat.settle(move.wager, move.action), seat.out_of_order(move.wager)
        is_handed_over = move.wager in result.table.seat(move.seat).settled
        if is_handed_over and (result.remark is None or result.remark.verdict.grade.is_right):
            marks += approval(game, table, move)
        return replace(result, judgements=result.judgements + marks)

    def prompt(self, game: Game, table: Table, level: Level) -> Prompt:
        number, wager = self.place(game, table)
        unpaid = (o for o in instead_of_paying(game, wager) if o.answer is not Unpaid.CALL_FLOOR)
        move = TableMove(
            (floor_button(),),
            tuple(unpaid),
            rack=rack_for(game),
            selected=(number, wager),
            is_led=True,
            caution=_looking_at_the_seat(game, table).caution(wager),
        )
        if has_no_chips(game, wager):
            hint = _("{bet}: pay it if it wins.").format(bet=wager_title(game.rules, wager))
        else:
            hint = _("Take it, push it, or pay it with chips from the tray.")
        text = _("Seat {seat}").format(seat=number)
        return Prompt(text, table_scene(game, table, level), move, hint)


class PickUp(Touch):
    id, stage, topic, key, table_key = "pick-up", RoundStage.SETTLING, "finish", "I", "Space"
    gesture, thing = Gesture.FINISH_SEAT, Thing.SEATS_CARDS
    label = Translated("Pick up the cards")
    hint = Translated("Pick up its cards.")
    rule = Translated("Every bet at the seat is settled, so pick up its cards.")
    recap = Translated("You picked up the cards.")

    def is_due(self, game: Game, table: Table) -> bool:
        return bool(table.in_hand) and not table.seat(table.in_hand).waiting

    def takes(self, made: MadeMove) -> bool:
        return super().takes(made) and self.is_due(made.game, made.table)

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        return SeatReferee(replace(made, table=table)).finish()

    def prompt(self, game: Game, table: Table, level: Level) -> Prompt:
        prompt = super().prompt(game, table, level)
        assert isinstance(prompt.ask, TableMove)
        return replace(
            prompt,
            text=_("Seat {seat} is settled.").format(seat=table.in_hand),
            ask=replace(prompt.ask, selected=(table.in_hand, "")),
        )


GO_TO_SEAT, SETTLE_BET, PICK_UP = GoToSeat(), SettleBet(), PickUp()
