"""Saving the reports that take a large class a while, with a way to cancel."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from trainer.language import _
from trainer.training.classroom.results import ClassResults
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.report_parts import OnePage
from trainer.ui.features.classroom.sign_off_paper import sign_off_sheet
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.jobs import Job
from trainer.ui.kit.long_pdf import ask_to_save_long_pdf


def all_sheets(results: ClassResults) -> list[OnePage]:
    return [sign_off_sheet(results, each) for each in results.trainees]


def save_all_sheets(context: ClassContext, results: ClassResults) -> None:
    # Translators: the name of a file.
    name = _("Sign-off {name} {day}").format(name=results.name, day=results.day)
    sheets = [partial(sign_off_sheet, results, each) for each in results.trainees]
    ask_to_save_long_pdf(context.page, sheets, name)


def save_workbook(context: ClassContext, results: ClassResults) -> None:
    window = context.page.window()

    def write(path: Path, report: Callable[[float], None]) -> None:
        from trainer.storage.exchange.class_workbook import export_workbook  # slow to load

        export_workbook([results], path, report)

    def save(path: Path) -> None:
        Job(
            window,
            _("Saving"),
            context.state.database.folder,
            lambda _database, report: write(path, report),
            lambda _result: tell(window, _("Saved"), str(path)),
        )

    name = f"{results.name} {results.day}"
    ask_where_to_save(window, _("Save the workbook"), name, ".xlsx", save, confirm=False)
