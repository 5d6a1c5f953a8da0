"""Setting, changing and removing this computer's PIN."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.pin import Pin
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.play.pin import NewPin, about_the_pin
from trainer.ui.state.current import State


def set_pin(parent: QWidget, state: State, then: Action) -> None:
    pin, new = Pin(state.database.folder), NewPin()

    def done() -> None:
        state.is_unlocked = True
        then()

    def remove() -> None:
        pin.remove()
        done()

    why = _(
        "A PIN keeps trainees on this computer out of the Class page. Without it, they cannot "
        "open each other's work, delete anyone, collect work or restore a backup."
    )
    title = _("Change the PIN") if pin.is_set else _("Set a PIN")
    about = about_the_pin(state.database.folder)
    dialog = Dialog(parent, title, paragraph(why), new, about, close=_("Cancel"))
    if pin.is_set:
        dialog.offer(_("Remove the PIN"), "Ctrl+R", remove, Look.PLAIN)
    new.finish_with(dialog, pin.set, done)
