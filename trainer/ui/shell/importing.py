"""Importing files, however they reach the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.exchange.imported import Imported
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import ReportProgress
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
    ask_who_is_who(window, database, paths, answers, start)
