"""What the answer widgets share: the question's words, an amount to enter, and one signal."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from trainer.training.prompt import Option, Prompt, Rack
from trainer.ui import theme
from trainer.ui.answers.amount_entry import AmountEntry, rack_row
from trainer.ui.widgets.buttons import Action, Button, Look
from trainer.ui.widgets.layout import Item, column, row
from trainer.ui.widgets.text import Fitted, Line


class AnswerView(QWidget):
    answered = Signal(str)

    def __init__(self, prompt: Prompt) -> None:
        super().__init__()
        self.prompt = prompt
        self._hint = Fitted(theme.BODY - 1, "muted")
        self._hint.setText(prompt.hint)
        self._entry: AmountEntry | None = None

    def type_key(self, name: str) -> bool:
        """Offers a key that no button has. Returns whether it was used."""
        return self._entry is not None and self._entry.type_key(name)

    def _words(self, *below: Item) -> QVBoxLayout:
        return column(
            Line(self.prompt.text, theme.HEADING, bold=True), (self._hint, 1), *below, gap=3
        )

    def _lay_out(self, *items: Item) -> None:
        layout = column(*items, gap=6)
        layout.setContentsMargins(20, 11, 16, 12)
        self.setLayout(layout)

    def _buttons(self, options: Sequence[Option], look: Look = Look.PLAIN) -> list[Button]:
        return [
            Button(option.label, option.key, partial(self.answered.emit, option.answer), look)
            for option in options
        ]

    def _entering(self, entry: AmountEntry, label: str, confirm: Action) -> tuple[Item, ...]:
        self._entry = entry
        self._confirm = Button(label, "Enter", confirm, Look.GOLD)
        undo = Button("Undo", "Backspace", entry.undo)
        undo.repeats = True
        entry.changed.connect(self._refresh_entry)
        self._refresh_entry()
        return (entry, 3), undo, self._confirm

    def _lay_out_with_rack(
        self, rack: Rack, buttons: Sequence[Button], pay: Callable[[int], object]
    ) -> None:
        entry = AmountEntry(rack.currency, shows_total=rack.shows_total)
        entering = self._entering(entry, "Pay", lambda: pay(entry.cents))
        above = row((self._words(), 1), rack_row(rack, entry), gap=12)
        self._lay_out((above, 1), row(*buttons, 6, *entering, gap=6))

    def _can_confirm(self) -> bool:
        return self._entry is not None and self._entry.cents > 0

    def _refresh_entry(self) -> None:
        self._confirm.setEnabled(self._can_confirm())
