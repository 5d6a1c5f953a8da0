"""Setting, changing and removing this computer's PIN."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.pin import FILE_NAME, Pin
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.text import Text
from trainer.ui.play.pin import NewPin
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
    reset = _(
        "The PIN is a courtesy lock, not security. To reset it, delete the file {file} "
        "in this folder, and nothing else is lost: {folder}"
    ).format(file=FILE_NAME, folder=state.database.folder)
    about = Text(reset, theme.SMALL, "muted", wrap=True)
    dialog = Dialog(parent, title, paragraph(why), new, about, close=_("Cancel"))
    if pin.is_set:
        dialog.offer(_("Remove the PIN"), "Ctrl+R", remove, Look.PLAIN)
    new.finish_with(dialog, pin.set, done)
