"""Importing files, however they reach the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.exchange.imported import Imported
from trainer.storage.exchange.importing import Importer, name_matches
from trainer.storage.exchange.progress_files import ReportProgress
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.file_dialogs import ask_for_files
from trainer.ui.kit.jobs import Job
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text


def ask_what_to_import(parent: QWidget, use: Callable[[list[Path]], object]) -> None:
    ours, others = _("Progress files, rule files and rosters"), _("All files")
    kinds = f"{ours} (*.3ct *.toml *.csv *.tsv *.txt);;{others} (*)"
    ask_for_files(parent, _("Import"), kinds, use)


def import_files(
    parent: QWidget, database: Database, then: Callable[[Imported], object], paths: Sequence[Path]
) -> None:
    apart: set[str] = set()

    def work(own: Database, report: ReportProgress) -> Imported:
        return Importer(own, apart, report).take(paths)

    def finish(result: Imported) -> None:
        lines = [
            paragraph(_("Refused: {problem}").format(problem=line), "wrong")
            for line in result.refused
        ]
        lines += map(paragraph, result.done)
        title = _("Imported") if result.done else _("Nothing was imported")
        then(result)
        Dialog(window, title, (Scroller(column(*lines, STRETCH)), 1)).open()

    window = parent.window()
    start = partial(Job, window, _("Importing"), database.folder, work, finish)
    matches = name_matches(database, paths)
    if not matches:
        start()
        return

    def choose(person: str, other_person: bool) -> None:
        (apart.add if other_person else apart.discard)(person)

    choices = {False: _("Same person"), True: _("Keep apart")}
    switches = (
        row((Text(name, wrap=True), 1), Switch(name, "", choices, False, partial(choose, person)))
        for person, name in matches.items()
    )
    why = paragraph(
        _("Each of these has the name of someone else here, and joins them unless kept apart.")
    )
    dialog = Dialog(
        window,
        _("The same people?"),
        why,
        (Scroller(column(*switches, STRETCH, gap=2)), 1),
        close=_("Cancel"),
    )
    dialog.setMinimumWidth(640)
    dialog.offer(_("Import"), "Enter", start).open()
