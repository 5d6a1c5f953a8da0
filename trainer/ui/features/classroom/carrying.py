"""Files that are carried between computers: the class file, and everyone's progress."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database
from trainer.storage.exchange import class_files, progress_files
from trainer.storage.exchange.hand_in_folder import HandInFolder
from trainer.storage.exchange.handing_in import everyone_with_work
from trainer.storage.files import safe_file_name
from trainer.training.classroom.school_class import SchoolClass
from trainer.training.results.attempt import stamp
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence, tell
from trainer.ui.kit.file_dialogs import ask_for_folder, ask_where_to_save
from trainer.ui.kit.jobs import Job, tell_saved
from trainer.ui.state.clock import now
from trainer.ui.state.write_queue import WriteQueue


def _save_class(context: ClassContext, school_class: SchoolClass, path: Path) -> None:
    window = context.page.window()
    class_files.save_class_file(context.state.database, school_class, path, stamp(now())[0])
    context.reopen()
    words = _("Open this file on each trainee's computer: {path}")
    tell(window, _("Saved"), words.format(path=path))


def save_class_file(context: ClassContext, school_class: SchoolClass) -> None:
    ask_where_to_save(
        context.page,
        _("Save the class file"),
        school_class.name,
        class_files.SUFFIX,
        lambda path: _save_class(context, school_class, path),
        confirm=False,
    )


def put_class_file_in_folder(context: ClassContext, school_class: SchoolClass) -> None:
    def put(folder: Path) -> None:
        name = safe_file_name(school_class.name, class_files.SUFFIX)
        try:
            _save_class(context, school_class, folder / name)
        except InputError as error:
            tell(context.page, _("Not saved"), sentence(error))

    with_hand_in_folder(context.page, context.state.database, put)


def choose_hand_in_folder(parent: QWidget, database: Database, then: Action) -> None:
    window = parent.window()

    def chosen(folder: Path) -> None:
        try:
            HandInFolder(database).choose(folder)
        except InputError as error:
            tell(window, _("That did not work"), sentence(error))
        else:
            then()

    ask_for_folder(window, _("Choose the hand-in folder"), chosen)


def with_hand_in_folder(parent: QWidget, database: Database, use: Callable[[Path], object]) -> None:
    """At once if the folder is there. If not, after it has been found or chosen."""
    window, folder = parent.window(), HandInFolder(database)
    if folder.path and folder.is_within_reach:
        use(folder.path)
        return

    def again() -> None:
        with_hand_in_folder(window, database, use)

    def choose() -> None:
        choose_hand_in_folder(window, database, again)

    if folder.path:
        words = _("Plug in the stick, or connect the shared drive. The folder was here: {folder}")
        missing = paragraph(words.format(folder=folder.path))
        dialog = Dialog(window, _("The hand-in folder is not there"), missing, close=_("Cancel"))
        dialog.offer(_("Choose the folder"), "F", choose, Look.PLAIN)
        dialog.offer(_("Try again"), "Enter", again).open()
    else:
        words = _(
            "Work is handed in to one folder, on a USB stick or a shared drive. "
            "The instructor and every trainee choose the same one. This computer remembers it."
        )
        dialog = Dialog(
            window, _("Where is the hand-in folder?"), paragraph(words), close=_("Cancel")
        )
        dialog.offer(_("Choose the folder"), "Enter", choose).open()


def _whose_work(count: int, path: Path) -> str:
    return ngettext(
        "The work of {count} trainee is in this file, for the instructor to import: {path}",
        "The work of {count} trainees is in this file, for the instructor to import: {path}",
        count,
    ).format(count=count, path=path)


def save_everyones_progress(parent: QWidget, writes: WriteQueue) -> None:
    window = parent.window()
    if writes.flush() and not everyone_with_work(writes.database):
        tell(window, _("Nothing to save"), _("No trainee has practised on this computer yet."))
        return

    def save(path: Path) -> None:
        source = writes.everything()

        def work(own: Database, report: progress_files.ReportProgress) -> int:
            trainees = everyone_with_work(own)
            if not trainees:
                raise InputError(_("No trainee has practised on this computer yet."))
            progress_files.export_progress(own, trainees, path, report)
            return len(trainees)

        def done(count: int) -> None:
            tell_saved(window, _whose_work(count, path), source)

        Job(window, _("Saving"), source, work, done)

    # With the time, so that one laptop's file does not replace another's on the same stick.
    # Translators: the name of a file.
    name = _("Everyone {time}").format(time=f"{now():%Y-%m-%d %H%M%S}")
    title = _("Save everyone's progress")
    ask_where_to_save(window, title, name, progress_files.SUFFIX, save, confirm=False)
