"""A buy-in, change or a colour-up at the table: the floor, the chips, the cash, then the hands."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from trainer.engine.cash import (
    FLOOR_FROM,
    needs_the_floor,
)
from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.tray import chip_worth
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.dealing.table import Errand, Service, Table
from trainer.training.drills import DRILLS
from trainer.training.drills.cash import buy_in_question, change_question
from trainer.training.drills.colour_up import colour_up_question
from trainer.training.drills.exchange import ExchangeDrill, Job
from trainer.training.mistakes.procedure import DROPPED_TOO_SOON
from trainer.training.questions.answers import Answer, CutChips, Gesture, Paid
from trainer.training.questions.prompt import AnswerOption, PayAmount, Prompt, TableMove
from trainer.training.questions.question import Question
from trainer.training.questions.scene import Thing
from trainer.training.table.chips import counted, exchange
from trainer.training.table.judgement import Judgement, Step, named, procedure_step
from trainer.training.table.scenes import Level, table_scene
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


def when_to_wait(game: Game) -> str:
    rule = _("Wait for the floor on any colour-up, and on a buy-in of {amount} or more.")
    return rule.format(amount=game.rules.money(FLOOR_FROM))


def service_prompt(game: Game, table: Table, level: Level) -> Prompt:
    service, guided = table.service, level is Level.GUIDED
    assert service is not None
    floor = AnswerOption(Gesture.CALL_FLOOR, _("Call the floor"), "C")
    drop = (AnswerOption(Gesture.DROP_CASH, _("Drop the cash"), "S"),) * service.has_cash_out
    if service.handed:
        clear = AnswerOption(Gesture.CLEAR_HANDS, _("Clear your hands"), "Space")
        things: dict[Thing, Answer] = {Thing.CLOTH: clear.answer}
        if drop:
            things[Thing.SLOT] = Gesture.DROP_CASH
        due = (*drop, clear)[0]
        move = TableMove((*drop, clear), guide=due.answer if guided else None, things=things)
        text = _("Seat {seat} has their chips.").format(seat=service.seat)
        hint = _("Now drop the cash.") if drop else clearing_hands()
        scene = table_scene(game, table, level)
        if level is not Level.EXAM:
            scene = replace(
                scene,
                said=_("Your call: “{call}”").format(call=level.worded(_job(game, service).call)),
            )
        return Prompt(text, scene, move, hint if guided else "")
    question = service_question(game, service)
    asked = DRILLS[question.drill].prompt(game, question)
    assert isinstance(asked.ask, PayAmount)
    hint = _("The floor has seen it. Go ahead.") if service.approved else asked.hint
    if guided and waits_for_the_floor(service):
        hint = sentences(_("Call the floor before you hand over the chips."), when_to_wait(game))
    return replace(
        asked,
        # Translators: {task} is a whole sentence.
        text=_("Seat {seat}. {task}").format(seat=service.seat, task=asked.text),
        ask=replace(asked.ask, options=(floor,) if guided else (floor, *drop)),
        hint=hint,
    )


def _job(game: Game, service: Service) -> Job:
    question = service_question(game, service)
    drill = DRILLS[question.drill]
    assert isinstance(drill, ExchangeDrill)
    return drill.job(game, question)


def clearing_hands() -> str:
    return _("Show both hands, empty, to the camera.")


class ServiceReferee:
    def __init__(self, game: Game, table: Table, move: Answer, *, corrects: bool) -> None:
        assert table.service is not None
        self.game, self.table, self.service = game, table, table.service
        self._move, self._corrects = move, corrects
        self._procedure = partial(procedure_step, table, move)

    def step(self) -> Step:
        match self._move:
            case Gesture.CALL_FLOOR:
                return self._floor()
            case Gesture.DROP_CASH if self.service.has_cash_out:
                return self._drop()
            case Gesture.CLEAR_HANDS if self.service.handed:
                return self._clear_hands()
            case Paid() | CutChips() as pay if not self.service.handed:
                return self._hand_over(pay)
        raise ValueError(f"{self._move!r} is no move in {self.service!r}")

    def _with(self, table: Table, **changes: bool) -> Table:
        assert table.service is not None
        return replace(table, service=replace(table.service, **changes))

    def _floor(self) -> Step:
        if waits_for_the_floor(self.service):
            return Step(self._with(self.table, approved=True), (self._procedure("floor"),))
        headline = _("The floor was not needed.")
        mark = self._procedure("floor", Gesture.CARRY_ON, headline, when_to_wait(self.game))
        return Step(self.table, (mark,))

    def _dropped(self) -> Table:
        return self._with(
            replace(self.table, drop=self.table.drop + self.service.cents), dropped=True
        )

    def _drop(self) -> Step:
        if self.service.handed:
            return Step(self._dropped(), (self._procedure("cash"),))
        headline = _("You dropped the cash before the player had the chips.")
        why = _("Leave the notes out until the player has the chips, so that both can be checked.")
        return Step(
            self.table,
            (named(self._procedure("cash", Gesture.CARRY_ON, headline, why), DROPPED_TOO_SOON),),
        )

    def _clear_hands(self) -> Step:
        if not self.service.has_cash_out:
            return Step(
                replace(self.table, phase=Phase.OVER, hands_clear=True), (self._procedure("end"),)
            )
        why = _("Drop the cash once the player has the chips, and then clear your hands.")
        mark = self._procedure("cash", Gesture.DROP_CASH, _("You left the cash on the table."), why)
        return Step(self._dropped(), (mark,))

    def _hand_over(self, pay: Paid | CutChips) -> Step:
        game, service = self.game, self.service
        question = service_question(game, service)
        verdict = DRILLS[question.drill].mark(game, question, pay)
        judged = Judgement(question, pay, verdict, service.seat, told=verdict.is_untidy)
        ruling = rule_on(judged, pay, is_second_try=service.tried, corrects=self._corrects)
        if ruling.fate is Fate.TAKEN_BACK:
            return ruling.step(self._with(self.table, tried=True))
        # The player goes on with sound chips, whatever the dealer cut.
        is_sound = verdict.grade.is_right and not verdict.is_untidy
        chips = pay.chips if isinstance(pay, CutChips) and is_sound else _job(game, service).clean
        table = exchange(self.table, service.seat, Counter(service.chips), counted(chips))
        table = self._with(table, handed=True, approved=True)
        if not waits_for_the_floor(service):
            return ruling.step(table)
        headline = _("You handed over the chips without the floor.")
        mark = self._procedure("floor", Gesture.CALL_FLOOR, headline, when_to_wait(game))
        return ruling.step(table, mark)
