"""Restoring a backup: by choice, or because the database is damaged."""

from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.words import labelled, sentences
from trainer.language import _
from trainer.storage.database import backups, restoring
from trainer.storage.database.backup_order import made_on
from trainer.storage.database.connection import DamagedError, Database
from trainer.storage.people.roles import has_classes
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.dates import long_date_and_time
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.flows import flow
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, column
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.progress import in_background
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


def _dated(backup: Path) -> str:
    return long_date_and_time(made_on(backup))


def _label(backup: Path) -> str:
    """Returns a backup's date and kind. A file that someone has renamed shows that name."""
    if backup.stem.startswith("daily "):
        # Translators: a backup, in a list of them.
        label = _("{date} (daily)")
    elif backup.stem.startswith("before restoring "):
        label = _("{date} (before restoring)")
    elif backup.stem.startswith("before version "):
        label = _("{date} (before upgrading)")
    else:
        return labelled(_dated(backup), backup.stem)
    return label.format(date=_dated(backup))


def choose_backup(parent: QWidget, state: State) -> None:
    window, folder = parent.window(), state.database.folder

    @flow
    async def confirm(backup: Path) -> None:
        listing.accept()
        words = _(
            "Everyone's records on this computer go back to that time. Today's are backed up first."
        )
        title = _("Go back to {date}?").format(date=_dated(backup))
        await Dialog(window, title, paragraph(words), close=_("Cancel")).agreed(_("Restore"), "R")
        state.save_preferences()
        await in_background(
            window,
            _("Restoring"),
            folder,
            lambda own, _report: restoring.restore(own, backup, now()),
        )
        words = _("Everyone's records are now as they were in that backup.")
        if has_classes(state.database):
            kept = _("Classes stay as they are now, and keep all the work that was handed in.")
            words = sentences(words, kept)
        state.sync_wanted.emit()
        state.reload()
        tell(window, _("Restored"), words)

    found = backups.available(folder)
    if not found:
        tell(window, _("No backups yet"), _("One is made each day that the trainer is used."))
        return
    entries = (
        ListRow(
            _label(each),
            "",
            "muted",
            partial(confirm, each),
            number_key(index),
        )
        for index, each in enumerate(found)
    )
    listing = Dialog(window, _("Restore a backup"), (Scroller(column(*entries, STRETCH, gap=4)), 1))
    listing.open()


def recovery_dialog(error: DamagedError) -> Dialog:
    """Returns a dialog for damaged records, accepted once there is a database that opens."""
    backup = backups.newest_good(error.folder)

    def start_again(source: Path | None) -> None:
        backups.set_aside(error, now())
        with closing(Database(error.folder)) as database:
            if source:
                restoring.restore(database, source, now())

    offer = (
        _("The newest good backup is from {date}.").format(date=_dated(backup))
        if backup
        else _("There is no good backup.")
    )
    kept = _(
        "The damaged file will be set aside, not deleted. Your data folder is {folder}"
    ).format(folder=error.folder)
    dialog = Dialog(
        None,
        _("Your records are damaged"),
        paragraph(offer),
        paragraph(kept, "muted"),
        close=_("Quit"),
    )
    dialog.offer(_("Start empty"), "E", partial(start_again, None), Style.PLAIN)
    if backup:
        dialog.offer(_("Restore it"), "Enter", partial(start_again, backup))
    return dialog
