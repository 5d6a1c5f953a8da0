"""Importing files, however they reach the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom.class_files import ClassFile, is_class_file, read_class_file
from trainer.storage.classroom.joining import is_started_again
from trainer.storage.classroom.rekeying import move_to, refuse_key
from trainer.storage.database.connection import Database
from trainer.storage.exchange.imported import Imported
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.file_dialogs import ask_for_files
from trainer.ui.kit.jobs import Job
from trainer.ui.shell.who_is_who import Answers, ask_who_is_who
from trainer.ui.state.clock import now


def ask_what_to_import(parent: QWidget, use: Callable[[list[Path]], object]) -> None:
    ours, others = _("Class, progress and rule files, and rosters"), _("All files")
    kinds = f"{ours} (*.3class *.3ct *.toml *.xlsx *.xls *.ods *.csv *.tsv *.txt);;{others} (*)"
    ask_for_files(parent, _("Import"), kinds, use)


def import_files(
    parent: QWidget, database: Database, then: Callable[[Imported], object], paths: Sequence[Path]
) -> None:
    answers = Answers()

    def work(own: Database, report: ReportProgress) -> Imported:
        importer = Importer(own, answers.apart, report, answers.together, answers.approved, now())
        return importer.take(paths)

    window = parent.window()
    start = partial(Job, window, _("Importing"), database.folder, work, then)
    _ask_before_moving(
        window, database, paths, partial(ask_who_is_who, window, database, paths, answers, start)
    )


def _ask_before_moving(
    window: QWidget, database: Database, paths: Sequence[Path], then: Action
) -> None:
    """Asks about each class file that would move a class to another key. A No ends the import."""
    for index, path in enumerate(paths):
        try:
            file = read_class_file(path) if is_class_file(path) else None
        except InputError:
            continue  # the import itself says what is wrong
        if file and is_started_again(database, file):
            question = _(
                "This class has been started again with a new key. If you use it, all the class "
                "work on this computer is handed in again, for whoever has that key to read. "
                "Use it only if your instructor told you to."
            )
            title = _("Use the new key of the class {name}?").format(name=file.school_class.name)
            dialog = Dialog(window, title, paragraph(question), close=_("Not now"))
            stay = partial(refuse_key, database, file.school_class, file)
            dialog.offer(_("Stay with the old key"), "S", stay, Look.PLAIN)
            go_on = partial(_ask_before_moving, window, database, paths[index + 1 :], then)
            dialog.offer(_("Use the new key"), "U", partial(_move, database, file, go_on)).open()
            return
    then()


def _move(database: Database, file: ClassFile, then: Action) -> None:
    if here := Classes(database).find(file.school_class.id):
        move_to(database, here, file)
    then()
