"""The dealer's next move at the table: point at a seat or a wager, and act."""

from functools import partial

from msgspec.structs import replace

from trainer.engine.chips import Chips
from trainer.engine.stakes import paid_on
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.model.answers import (
    Answer,
    FlagBet,
    Gesture,
    OpenSeat,
    SettleWager,
    Unpaid,
    WagerAction,
)
from trainer.training.model.placard import pay_tables_of
from trainer.training.model.prompt import Prompt, TableMove
from trainer.training.model.scene import Spot, TableScene, Thing
from trainer.ui.felt.layout import Handling, OnSeat, OnWager, Touch
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.keys import press_control
from trainer.ui.kit.layout import STRETCH
from trainer.ui.play.answers.paying import PayingView
from trainer.ui.play.stage import Stage


class TableMoveView(PayingView):
    def __init__(self, prompt: Prompt, ask: TableMove, stage: Stage) -> None:
        super().__init__(prompt, stage)
        assert isinstance(prompt.scene, TableScene)
        self._ask, self._scene = ask, prompt.scene
        seat, wager = ask.selected
        labels = {option.answer: option.label for option in ask.options}
        self.handling = Handling(
            seat or self._scene.in_hand,
            wager,
            ask.rack,
            points=bool(ask.flags or ask.on_wager or not (self._scene.in_hand or ask.opens_seats)),
            is_led=ask.is_led,
            takes=any(option.answer is Unpaid.TAKE for option in ask.on_wager),
            opens_seats=ask.opens_seats,
            things={thing: labels[answer] for thing, answer in ask.things.items()},
        )
        # Once a seat's cards can be picked up, nothing is left to take or push.
        finishes = any(option.answer is Gesture.FINISH_SEAT for option in ask.options)
        self._on_wager = [
            Button(each.label, each.key, partial(self._act_on, each.answer))
            for each in (() if finishes else ask.on_wager)
        ]
        if ask.flags:
            self._on_wager.append(Button(_("Have it corrected"), "X", self._flag))
        options = self._buttons(ask.options)
        self._gild(options)
        aside, onward = (
            [b for b in options if b.key != "Space"],
            [b for b in options if b.key == "Space"],
        )
        paying = self._paying(ask.rack) if ask.rack else ()
        if ask.rack and onward:
            self._confirm.look = Style.PLAIN
        self._lay_out_over(*aside, STRETCH, *self._on_wager, *paying, *onward)
        self._refresh()

    def _gild(self, options: list[Button]) -> None:
        """Gilds one action: what the guide asks for, or the next step if there is no choice."""
        ask = self._ask
        if isinstance(ask.guide, SettleWager | FlagBet):
            self._on_wager[0].look = Style.GOLD
        steps = [option.answer for option in ask.options if option.answer is not Gesture.CALL_FLOOR]
        has_a_choice = len(steps) != 1 or (ask.opens_seats and not ask.rack)
        gold = ask.guide or (None if has_a_choice else steps[0])
        for option, button in zip(ask.options, options, strict=True):
            if option.answer == gold:
                button.look = Style.GOLD

    def type_key(self, name: str) -> bool:
        """Takes a key. Where no amount can be typed, a seat's number is enough without Alt."""
        if self._ask.rack is None and name.isdigit():
            return press_control(self.window(), f"Alt+{name}")
        return super().type_key(name)

    def _spot(self, wager: str) -> Spot | None:
        spots = self._scene.seat(self.handling.seat).spots if self.handling.seat else ()
        return next((spot for spot in spots if spot.wager == wager), None)

    def _bet(self) -> Chips:
        wager = self.handling.wager
        spot = self._spot(paid_on(self._stage.game, wager)) if wager else None
        return spot.chips if spot else ()

    def _point(self, touch: Touch) -> None:
        if isinstance(touch, Thing):
            self.answered.emit(self._ask.things[touch])
        elif isinstance(touch, OnSeat) and self._ask.opens_seats:
            self.answered.emit(OpenSeat(touch.number))
        elif isinstance(touch, OnSeat):
            self._select(touch.number, "")
        elif isinstance(touch, OnWager):
            self._select(touch.seat, touch.wager)

    def _select(self, seat: int, wager: str) -> None:
        self.handling = replace(self._felt.handling, seat=seat, wager=wager)
        self._felt.handle(self.handling)
        self._refresh()

    def _refresh(self) -> None:
        seat, spot = self.handling.seat, self._spot(self.handling.wager)
        for button in self._on_wager:
            button.setEnabled(spot is not None)
        if self._ask.rack:
            self._refresh_entry()
        if spot is None:
            return
        self._stage.placard.bring_into_view(spot.wager)
        chosen = _("Seat {seat}: {bet}").format(seat=seat, bet=spot.title)
        if self._ask.rack:
            self._title.setText(chosen)
            pays = self._pays_of(spot.wager) if self._ask.is_led else ""
            self._hint.setText(sentences(self._ask.caution, pays) or self.prompt.hint)
        elif self._ask.guide is None:
            self._hint.setText(chosen)

    def _pays_of(self, wager: str) -> str:
        tables = (table for table in pay_tables_of(self._stage.game) if table.wager == wager)
        lines = (line for table in tables for line in table.lines.values())
        return "  ·  ".join(" ".join(line).replace(" ", "\N{NO-BREAK SPACE}") for line in lines)

    def _can_confirm(self) -> bool:
        return bool(self.handling.wager) and super()._can_confirm()

    def _choose(self, answer: Answer) -> None:
        """Gives an answer. Calling the floor with a pay cut out asks them to approve it."""
        if answer is Gesture.CALL_FLOOR and self._can_confirm():
            seat, wager = self.handling.seat, self.handling.wager
            self._confirm_or_explain(
                lambda: self.answered.emit(SettleWager(seat, wager, self._pay(), approved=True))
            )
        else:
            self.answered.emit(answer)

    def _act_on(self, action: Answer) -> None:
        assert isinstance(action, WagerAction)
        self._act(action)

    def _act(self, action: WagerAction) -> None:
        self.answered.emit(SettleWager(self.handling.seat, self.handling.wager, action))

    def _take(self, bet: OnWager) -> None:
        self.answered.emit(SettleWager(bet.seat, bet.wager, Unpaid.TAKE))

    def _flag(self) -> None:
        self.answered.emit(FlagBet(self.handling.seat, self.handling.wager))
