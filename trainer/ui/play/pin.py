"""Asking for the PIN of a shared computer."""

from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.language import _
from trainer.storage.pin import FILE_NAME, LONGEST, Pin
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.fields import Field
from trainer.ui.kit.growing import let_limits_grow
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


def about_the_pin(state: State) -> Text:
    words = _(
        "The PIN is a courtesy lock, not security. To reset it, delete the file {file} "
        "in this folder, and nothing else is lost: {folder}"
    )
    text = words.format(file=FILE_NAME, folder=state.database.folder)
    return Text(text, theme.SMALL, "muted", wrap=True)


def _is_the_pin(state: State, field: Field, problem: Text) -> bool:
    """If it is not, it is asked for again."""
    if Pin(state.database.folder).opens_with(field.text()):
        return True
    field.clear()
    problem.setText(_("That is not the PIN. Try again."))
    return False


def behind_the_pin(parent: QWidget, state: State, action: Action) -> None:
    """The PIN allows this one action, and leaves the Class page locked."""
    if not is_locked(state):
        action()
        return
    field, problem = pin_field(_("PIN")), paragraph("", "wrong")

    def check() -> None:
        if _is_the_pin(state, field, problem):
            dialog.accept()
            action()

    why = paragraph(_("This is for the instructor. Type the PIN."))
    about = about_the_pin(state)
    dialog = Dialog(parent, _("Locked"), why, field, problem, about, close=_("Cancel"))
    dialog.offer(_("Unlock"), "Enter", check, closes=False).open()
    field.setFocus()


def lock_screen(state: State, then: Action) -> QWidget:
    """Stands in for a page. The PIN then lasts until the instructor's pages are left."""
    field, problem = pin_field(_("PIN")), paragraph("", "wrong")

    def check() -> None:
        if _is_the_pin(state, field, problem):
            state.is_unlocked = True
            then()

    question = column(
        Text(_("Locked"), theme.TITLE, bold=True),
        paragraph(_("This page is for the instructor. Type the PIN.")),
        row((field, 1), Button(_("Unlock"), "Enter", check, Look.GOLD)),
        problem,
        about_the_pin(state),
        gap=theme.GAP,
        margin=24,
    )
    panel = Panel(question)
    panel.setFixedWidth(_PANEL_WIDTH)
    let_limits_grow(panel)
    screen = holding(column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH))
    screen.setFocusProxy(field)
    return screen
