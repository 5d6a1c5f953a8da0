"""Setting, changing and removing this computer's PIN."""

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.pin import Pin
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.text import Text
from trainer.ui.play.pin import about_the_pin, pin_field
from trainer.ui.state.current import State


def set_pin(parent: QWidget, state: State, then: Action) -> None:
    pin, problem = Pin(state.database.folder), paragraph("", "wrong")
    first, second = pin_field(_("New PIN")), pin_field(_("The same PIN again"))

    def attempt(change: Action) -> None:
        try:
            change()
        except InputError as error:
            problem.setText(sentence(error))
            return
        state.is_unlocked = True
        dialog.accept()
        then()

    def save() -> None:
        if first.text() != second.text():
            raise InputError(_("the two PINs are not the same"))
        pin.set(first.text())

    def go_on() -> None:
        if first.text() and not second.text():
            second.setFocus()
        else:
            attempt(save)

    why = _(
        "A PIN keeps trainees on this computer out of the Class page. Without it, they cannot "
        "rename or delete anyone, collect work or restore a backup."
    )
    fields = (column(Text(each.accessibleName()), each, gap=4) for each in (first, second))
    dialog = Dialog(
        parent,
        _("Change the PIN") if pin.is_set else _("Set a PIN"),
        paragraph(why),
        row(*fields),
        problem,
        about_the_pin(state),
        close=_("Cancel"),
    )
    if pin.is_set:
        remove = _("Remove the PIN")
        dialog.offer(remove, "Ctrl+R", lambda: attempt(pin.remove), Look.PLAIN, closes=False)
    dialog.offer(_("Save"), "Enter", go_on, closes=False).open()
    first.setFocus()
