"""Small windows in the theme. None blocks: each reports back through its buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from trainer.engine.errors import InputError
from trainer.engine.words import capitalised
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Action, Button, Look
from trainer.ui.kit.fields import Field
from trainer.ui.kit.keys import key_name, press_control
from trainer.ui.kit.layout import STRETCH, Item, column, extend, row
from trainer.ui.kit.text import Text


class Dialog(QDialog):
    def __init__(
        self, parent: QWidget | None, title: str, *body: Item, close: str = "Close"
    ) -> None:
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(480)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._only_tells = close == "Close"
        self._buttons = row(STRETCH, Button(close, "Esc", self.reject))
        heading = Text(title, theme.TITLE, bold=True, wrap=True)
        self.setLayout(column(heading, *body, self._buttons, gap=theme.GAP, margin=20))
        self.setFocus()

    def offer(self, label: str, key: str, action: Action, look: Look = Look.GOLD) -> "Dialog":
        """Adds a button that closes the dialog and then acts."""

        def act() -> None:
            self.accept()
            action()

        self._only_tells = False
        extend(self._buttons, Button(label, key, act, look))
        return self

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        if event.isAutoRepeat() or press_control(self, name):
            return
        if name == "Enter" and self._only_tells:
            self.reject()


def paragraph(text: str, tone: str = "text") -> Text:
    return Text(text, tone=tone, wrap=True)


def tell(parent: QWidget, title: str, text: str) -> None:
    Dialog(parent, title, paragraph(text)).open()


def ask_for_text(
    parent: QWidget,
    title: str,
    text: str,
    longest: int,
    use: Callable[[str], object],
    problem: str = "",
) -> None:
    """Asks again, with the reason, for as long as `use` refuses what was typed."""
    field, window = Field(title, text, longest), parent.window()

    def submit() -> None:
        try:
            use(field.text())
        except InputError as error:
            ask_for_text(window, title, field.text(), longest, use, f"{capitalised(str(error))}.")

    Dialog(window, title, field, paragraph(problem, "wrong"), close="Cancel").offer(
        "OK", "Enter", submit
    ).open()
    field.setFocus()
