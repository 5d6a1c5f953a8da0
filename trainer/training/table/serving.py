"""A buy-in, change or a colour-up at the table: the floor, the chips, the cash, then the hands."""

from collections import Counter

from msgspec.structs import replace

from trainer.engine.cash import (
    FLOOR_FROM,
    needs_the_floor,
)
from trainer.engine.game import Game
from trainer.engine.tray import chip_worth
from trainer.engine.words import sentences
from trainer.language import Translated, _
from trainer.training.drills import DRILLS
from trainer.training.drills.cash import buy_in_question, change_question
from trainer.training.drills.colour_up import colour_up_question
from trainer.training.drills.exchange import ExchangeDrill, WorkedExchange
from trainer.training.model.answers import Answer, CutChips, Gesture, Paid
from trainer.training.model.prompt import PayAmount, Prompt, TableMove
from trainer.training.model.question import Question
from trainer.training.model.scene import Thing
from trainer.training.model.table_state import Errand, Service, Table
from trainer.training.model.verdict import Judgement
from trainer.training.skills.mistakes import procedure as slips
from trainer.training.table.chips import counted, exchange
from trainer.training.table.judgement import MoveResult, named
from trainer.training.table.scenes import Level, table_scene
from trainer.training.table.step import MadeMove, RoundStage, Step, Touch, floor_button
from trainer.training.table.tries import Fate, rule_on


def service_question(game: Game, service: Service) -> Question:
    chips = tuple(chip_worth(game.rules, value) for value in service.chips)
    if service.errand is Errand.BUY_IN:
        return buy_in_question(game, service.cents)
    return (
        change_question(game, chips[0])
        if service.errand is Errand.CHANGE
        else colour_up_question(game, chips)
    )


def waits_for_the_floor(service: Service) -> bool:
    is_large_buy_in = service.errand is Errand.BUY_IN and needs_the_floor(service.cents)
    return (is_large_buy_in or service.errand is Errand.COLOUR_UP) and not service.approved


def _service(table: Table) -> Service:
    assert table.service is not None
    return table.service


def _with(table: Table, **changes: bool) -> Table:
    return replace(table, service=replace(_service(table), **changes))


def _job(game: Game, service: Service) -> WorkedExchange:
    question = service_question(game, service)
    drill = DRILLS[question.drill]
    assert isinstance(drill, ExchangeDrill)
    return drill.worked(game, question)


def once_served(game: Game, table: Table, level: Level, move: TableMove, due: Step) -> Prompt:
    """Asks what comes after the player has their chips. The guide only points at it."""
    service, scene, hint = _service(table), table_scene(game, table, level), ""
    if level is not Level.EXAM:
        call = level.worded(_job(game, service).call)
        scene = replace(scene, said=_("Your call: “{call}”").format(call=call))
    if level is Level.GUIDED:
        move, hint = replace(move, guide=due.move(game, table)), due.prompt(game, table, level).hint
    return Prompt(_("Seat {seat} has their chips.").format(seat=service.seat), scene, move, hint)


def cash_last() -> str:
    return _("Prove the chips and hand them over. Put the player's money away only after that.")


class WaitForTheFloor(Step):
    id, stage, topic, key = "wait", RoundStage.SERVING, "floor", "W"
    label = Translated("Wait for the floor")

    def is_due(self, game: Game, table: Table) -> bool:
        return waits_for_the_floor(_service(table))

    def move(self, game: Game, table: Table) -> Answer:
        return Gesture.CALL_FLOOR

    def takes(self, made: MadeMove) -> bool:
        return made.move is Gesture.CALL_FLOOR

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        if self.is_due(made.game, table):
            return MoveResult(_with(table, approved=True), (self.right(made),))
        headline, why = _("The floor was not needed."), self.reason(made.game, table)
        return MoveResult(table, (self.wrong(made, Gesture.CARRY_ON, headline, why),))

    def prompt(self, game: Game, table: Table, level: Level) -> Prompt:
        prompt, first = (
            HAND_OVER.prompt(game, table, level),
            _("Call the floor before you hand over the chips."),
        )
        if level is Level.GUIDED:
            return replace(prompt, hint=sentences(first, self.reason(game, table)))
        return prompt

    def reason(self, game: Game, table: Table) -> str:
        rule = _("Wait for the floor on any colour-up, and on a buy-in of {amount} or more.")
        return rule.format(amount=game.rules.money(FLOOR_FROM))


class HandOver(Step):
    id, stage, key = "hand-over", RoundStage.SERVING, "G"
    label = Translated("Hand over the chips")
    slip, slip_is_choosing = slips.DROPPED_TOO_SOON, ("drop",)

    def is_due(self, game: Game, table: Table) -> bool:
        return not _service(table).handed

    def move(self, game: Game, table: Table) -> Answer:
        return CutChips(_job(game, _service(table)).clean)

    def takes(self, made: MadeMove) -> bool:
        return isinstance(made.move, Paid | CutChips) and self.is_due(made.game, made.table)

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        game, service, pay = made.game, _service(table), made.move
        assert isinstance(pay, Paid | CutChips)
        question = service_question(game, service)
        verdict = DRILLS[question.drill].mark(game, question, pay)
        judged = Judgement(question, pay, verdict, service.seat, told=verdict.is_untidy)
        ruling = rule_on(judged, pay, is_second_try=service.tried, corrects=made.corrects)
        if ruling.fate is Fate.TAKEN_BACK:
            return ruling.step(_with(table, tried=True))
        # The player goes on with sound chips, whatever the dealer cut.
        is_sound = verdict.grade.is_right and not verdict.is_untidy
        chips = pay.chips if isinstance(pay, CutChips) and is_sound else _job(game, service).clean
        table = exchange(table, service.seat, Counter(service.chips), counted(chips))
        table = _with(table, handed=True, approved=True)
        if not waits_for_the_floor(service):
            return ruling.step(table)
        headline, floor = _("You handed over the chips without the floor."), WAIT_FOR_THE_FLOOR
        why = floor.reason(game, table)
        return ruling.step(table, floor.wrong(made, Gesture.CALL_FLOOR, headline, why))

    def prompt(self, game: Game, table: Table, level: Level) -> Prompt:
        service = _service(table)
        question = service_question(game, service)
        asked, options = DRILLS[question.drill].prompt(game, question), [floor_button()]
        assert isinstance(asked.ask, PayAmount)
        if level is not Level.GUIDED and service.has_cash_out:
            options.append(DROP_CASH.button(game, table, level))
        return replace(
            asked,
            # Translators: {task} is a whole sentence.
            text=_("Seat {seat}. {task}").format(seat=service.seat, task=asked.text),
            ask=replace(asked.ask, options=tuple(options)),
            hint=_("The floor has seen it. Go ahead.") if service.approved else asked.hint,
        )

    def reason(self, game: Game, table: Table) -> str:
        return cash_last()


class DropCash(Touch):
    id, stage, topic, key = "drop", RoundStage.SERVING, "cash", "S"
    gesture, thing = Gesture.DROP_CASH, Thing.SLOT
    label = Translated("Drop the cash")
    hint = Translated("Now drop the cash.")
    recap = Translated("You dropped the cash.")
    if_skipped = Translated("You left the cash on the table.")

    def is_due(self, game: Game, table: Table) -> bool:
        return _service(table).has_cash_out

    def takes(self, made: MadeMove) -> bool:
        return super().takes(made) and self.is_due(made.game, made.table)

    def mark(self, made: MadeMove, table: Table) -> MoveResult:
        if _service(table).handed:
            return super().mark(made, table)
        headline = _("You dropped the cash before the player had the chips.")
        why = _("Leave the notes out until the player has the chips, so that both can be checked.")
        mark = self.wrong(made, Gesture.CARRY_ON, headline, why)
        return MoveResult(table, (named(mark, slips.DROPPED_TOO_SOON),))

    def done(self, game: Game, table: Table) -> Table:
        return _with(replace(table, drop=table.drop + _service(table).cents), dropped=True)

    def reason(self, game: Game, table: Table) -> str:
        return cash_last()

    def why_not_to_skip(self, game: Game, table: Table) -> str:
        return _("Drop the cash once the player has the chips, and then clear your hands.")


WAIT_FOR_THE_FLOOR, HAND_OVER, DROP_CASH = WaitForTheFloor(), HandOver(), DropCash()
