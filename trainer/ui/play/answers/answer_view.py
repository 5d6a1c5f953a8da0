"""What the answer widgets share: the question's words, buttons, and one signal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from trainer.training.questions.prompt import AnswerOption, Prompt
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import Item, column
from trainer.ui.kit.text import Fitted, Line


class AnswerView(QWidget):
    answered = Signal(object)  # with an `Answer`

    def __init__(self, prompt: Prompt) -> None:
        super().__init__()
        self.prompt = prompt
        self._hint = Fitted(theme.BODY - 1, "muted")
        self._hint.setText(prompt.hint)

    def type_key(self, name: str) -> bool:
        """Offers a key that no button has. Returns whether it was used."""
        return False

    def _words(self, *below: Item) -> QVBoxLayout:
        return column(
            Line(self.prompt.text, theme.HEADING, bold=True), (self._hint, 1), *below, gap=3
        )

    def _lay_out(self, *items: Item) -> None:
        layout = column(*items, gap=6)
        layout.setContentsMargins(20, 11, 16, 12)
        self.setLayout(layout)

    def _buttons(self, options: Sequence[AnswerOption], look: Look = Look.PLAIN) -> list[Button]:
        return [
            Button(option.label, option.key, partial(self.answered.emit, option.answer), look)
            for option in options
        ]
