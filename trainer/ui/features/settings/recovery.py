"""Restoring a backup: by choice, or because the database is damaged."""

from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.storage.database import backups
from trainer.storage.database.connection import DamagedError, Database
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.jobs import Job
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, column
from trainer.ui.kit.list_row import ListRow
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


def _dated(backup: Path) -> str:
    made = backups.made_on(backup)
    return f"{made:%A} {made.day} {made:%B %Y, %H:%M}"


def choose_backup(parent: QWidget, state: State) -> None:
    window, folder = parent.window(), state.database.folder

    def restore(backup: Path) -> None:
        state.save_preferences()
        Job(
            window,
            "Restoring",
            folder,
            lambda own, _: backups.restore(own, backup, now()),
            lambda _: restored(),
        )

    def restored() -> None:
        state.reload()
        tell(window, "Restored", "If the trainer is open in another window, close that one.")

    def confirm(backup: Path) -> None:
        listing.accept()
        words = (
            "Everyone's records on this computer go back to that time. Today's are backed up first."
        )
        question = Dialog(window, f"Go back to {_dated(backup)}?", paragraph(words), close="Cancel")
        question.offer("Restore", "R", partial(restore, backup)).open()

    found = backups.available(folder)
    if not found:
        tell(window, "No backups yet", "One is made each day that the trainer is used.")
        return
    entries = (
        ListRow(
            f"{_dated(each)} ({each.stem.split(' 2')[0]})",
            "",
            "muted",
            partial(confirm, each),
            number_key(index),
        )
        for index, each in enumerate(found)
    )
    listing = Dialog(window, "Restore a backup", (Scroller(column(*entries, STRETCH, gap=4)), 1))
    listing.open()


def recovery_dialog(error: DamagedError) -> Dialog:
    """Accepted once there is a database that can be opened."""
    backup = backups.newest_good(error.folder)

    def start_again(source: Path | None) -> None:
        backups.set_aside(error, now())
        with closing(Database(error.folder)) as database:
            if source:
                backups.restore(database, source, now())

    offer = (
        f"The newest good backup is from {_dated(backup)}."
        if backup
        else "There is no good backup."
    )
    kept = f"The damaged file will be set aside, not deleted. Your data folder is {error.folder}"
    dialog = Dialog(
        None, "Your records are damaged", paragraph(offer), paragraph(kept, "muted"), close="Quit"
    )
    dialog.offer("Start empty", "E", partial(start_again, None), Look.PLAIN)
    if backup:
        dialog.offer("Restore it", "Enter", partial(start_again, backup))
    return dialog
