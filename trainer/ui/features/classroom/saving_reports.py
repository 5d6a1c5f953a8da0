"""Saving the reports that take a large class a while, with a way to cancel."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from trainer.language import _
from trainer.training.classroom.results import ClassResults
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.report_parts import OnePage
from trainer.ui.features.classroom.sign_off_paper import sign_off_sheet
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.jobs import Job
from trainer.ui.kit.paper import Page, save_pdf

Write = Callable[[Path, Callable[[float], None]], object]


def all_sheets(results: ClassResults) -> list[OnePage]:
    return [sign_off_sheet(results, each) for each in results.trainees]


class _Counted(Struct, frozen=True):
    """Several sheets as one document, which reports how far its drawing has got."""

    title: str
    sheets: Sequence[OnePage]
    report: Callable[[float], None]

    def pages(self, paper: QSizeF) -> list[Page]:
        def draw(index: int, painter: QPainter) -> None:
            self.report(index / len(self.sheets))
            self.sheets[index].pages(paper)[0](painter)

        return [partial(draw, index) for index in range(len(self.sheets))]


def save_all_sheets(context: ClassContext, results: ClassResults) -> None:
    name = _("Sign-off {name} {day}").format(name=results.name, day=results.day)
    sheets = all_sheets(results)

    def write(path: Path, report: Callable[[float], None]) -> None:
        save_pdf([_Counted(name, sheets, report)], path)

    _save_with_progress(context, _("Save as PDF"), name, ".pdf", write)


def save_workbook(context: ClassContext, results: ClassResults) -> None:
    def write(path: Path, report: Callable[[float], None]) -> None:
        from trainer.storage.exchange.class_workbook import export_workbook  # slow to load

        export_workbook([results], path, report)

    name = f"{results.name} {results.day}"
    _save_with_progress(context, _("Save the workbook"), name, ".xlsx", write)


def _save_with_progress(
    context: ClassContext, title: str, name: str, suffix: str, write: Write
) -> None:
    window = context.page.window()

    def save(path: Path) -> None:
        Job(
            window,
            _("Saving"),
            context.state.database.folder,
            lambda _database, report: write(path, report),
            lambda _result: tell(window, _("Saved"), str(path)),
        )

    ask_where_to_save(window, title, name, suffix, save, confirm=False)
