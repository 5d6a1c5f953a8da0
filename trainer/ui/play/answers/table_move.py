"""The dealer's next move at the table: point at a seat or a wager, and act."""

from functools import partial

from trainer.language import _
from trainer.training.questions.answers import (
    Answer,
    FlagBet,
    OpenSeat,
    Paid,
    SettleWager,
    WagerAction,
)
from trainer.training.questions.prompt import Prompt, TableMove
from trainer.ui.felt.table_felt import TableFelt
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.play.answers.amount_view import AmountView


class TableMoveView(AmountView):
    def __init__(self, prompt: Prompt, ask: TableMove, felt: TableFelt) -> None:
        super().__init__(prompt)
        self._ask, self._felt = ask, felt
        self._wager = ""
        self._on_wager = [
            Button(o.label, o.key, partial(self._act, o.answer)) for o in ask.on_wager
        ]
        if ask.flags:
            self._on_wager.append(Button(_("Have it corrected"), "X", self._flag))
        buttons = [*self._on_wager, *self._buttons(ask.options)]
        if ask.rack:
            self._lay_out_with_rack(ask.rack, buttons, lambda cents: self._act(Paid(cents)))
        else:
            if buttons[-1].key == "Space":  # the step that moves the round on
                buttons[-1].look = Look.GOLD
            self._lay_out(self._words(row(*buttons[:-1], STRETCH, buttons[-1], gap=8)))
        felt.show_seat_keys(ask.opens_seats or not felt.scene.in_hand)
        felt.seat_clicked.connect(self._point)
        felt.wager_clicked.connect(self._point)
        self._select(*ask.selected)

    def _point(self, seat: int, wager: str = "") -> None:
        if not self.isVisible():
            return
        in_hand = self._felt.scene.in_hand
        if seat != in_hand and self._ask.opens_seats:
            self.answered.emit(OpenSeat(seat))
        elif not in_hand or (seat == in_hand and wager):
            self._select(seat, wager)

    def _select(self, seat: int, wager: str) -> None:
        self._seat, self._wager = seat, wager
        self._felt.enlarge(seat, wager)
        for button in self._on_wager:
            button.setEnabled(bool(wager))
        if self._ask.rack:
            spots = self._felt.scene.seats[seat - 1].spots
            title = next((spot.title for spot in spots if spot.wager == wager), "")
            chosen = _("You are on the {wager}.").format(wager=title) if title else ""
            self._hint.setText(chosen or self.prompt.hint)
            self._refresh_entry()

    def _can_confirm(self) -> bool:
        return bool(self._wager) and super()._can_confirm()

    def _act(self, action: Answer) -> None:
        assert isinstance(action, WagerAction)
        self.answered.emit(SettleWager(self._seat, self._wager, action))

    def _flag(self) -> None:
        self.answered.emit(FlagBet(self._seat, self._wager))
