"""Choosing a PIN, and asking for the instructor's."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.pin import LONGEST, Pin
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence
from trainer.ui.kit.fields import Field
from trainer.ui.kit.layout import STRETCH, Panel, column, holding, row
from trainer.ui.kit.text import Text
from trainer.ui.state.current import State

_PANEL_WIDTH = 520


def is_locked(state: State) -> bool:
    return not state.is_unlocked and Pin(state.database.folder).is_set


def pin_field(name: str) -> Field:
    field = Field(name, "", LONGEST)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class NewPin(QWidget):
    """Two fields, in which a new PIN is typed twice."""

    def __init__(self) -> None:
        super().__init__()
        self._first, self._second = pin_field(_("New PIN")), pin_field(_("The same PIN again"))
        self._problem = paragraph("", "wrong")
        fields = (column(Text(e.accessibleName()), e, gap=4) for e in (self._first, self._second))
        self.setLayout(column(row(*fields), self._problem))

    def finish_with(self, dialog: Dialog, keep: Callable[[str], object], then: Action) -> None:
        """Gives its dialog the button that keeps the PIN, and opens it."""

        def go_on() -> None:
            first, second = self._first.text(), self._second.text()
            if first and not second:
                self._second.setFocus()
                return
            try:
                if first != second:
                    raise InputError(_("the two PINs are not the same"))
                keep(first)
            except InputError as error:
                self._problem.setText(sentence(error))
                self._first.clear()
                self._second.clear()
                self._first.setFocus()
            else:
                dialog.accept()
                then()

        dialog.offer(_("Save"), "Enter", go_on, closes=False).open()
        self._first.setFocus()


def _is_the_pin(data_folder: Path, field: Field, problem: Text) -> bool:
    """Returns whether the field holds the PIN. If not, it is asked for again."""
    if Pin(data_folder).opens_with(field.text()):
        return True
    field.clear()
    problem.setText(_("That is not the PIN. Try again."))
    return False


def behind_the_pin(parent: QWidget, state: State, action: Action) -> None:
    """Acts once any PIN is given. That allows this one action, and leaves the Class page locked."""
    if state.is_unlocked:
        action()
    else:
        ask_for_the_pin(parent, state.database.folder, action)


def ask_for_the_pin(parent: QWidget, data_folder: Path, action: Action) -> None:
    """Asks for the PIN and then acts, or acts at once on a computer that has none."""
    if not Pin(data_folder).is_set:
        action()
        return
    field, problem = pin_field(_("PIN")), paragraph("", "wrong")

    def check() -> None:
        if _is_the_pin(data_folder, field, problem):
            dialog.accept()
            action()

    why = paragraph(_("This is for the instructor. Type the PIN."))
    dialog = Dialog(parent, _("Locked"), why, field, problem, close=_("Cancel"))
    dialog.offer(_("Unlock"), "Enter", check, closes=False).open()
    field.setFocus()


def lock_screen(state: State, then: Action) -> QWidget:
    """Returns a screen that asks for the PIN, which lasts until the instructor's pages are left."""
    field, problem = pin_field(_("PIN")), paragraph("", "wrong")

    def check() -> None:
        if _is_the_pin(state.database.folder, field, problem):
            state.is_unlocked = True
            then()

    question = column(
        Text(_("Locked"), theme.TITLE, bold=True),
        paragraph(_("This page is for the instructor. Type the PIN.")),
        row((field, 1), Button(_("Unlock"), "Enter", check, Style.GOLD)),
        problem,
        gap=theme.GAP,
        margin=24,
    )
    panel = Panel(question)
    panel.setFixedWidth(_PANEL_WIDTH)
    screen = holding(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH))
    screen.setFocusProxy(field)
    return screen
