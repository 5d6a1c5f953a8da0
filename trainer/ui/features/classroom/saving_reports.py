"""Saving the reports that take a large class a while, with a way to cancel."""

from collections.abc import Callable
from functools import partial

from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.training.classroom.results import ClassResults
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.sign_off_paper import sign_off_sheet
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import where_to_save
from trainer.ui.kit.flows import flow
from trainer.ui.kit.progress import in_background
from trainer.ui.paper.documents import OnePage
from trainer.ui.paper.printing import ask_to_save_long_pdf


def all_sheets(results: ClassResults) -> list[OnePage]:
    return [sign_off_sheet(results, each) for each in results.trainees]


def save_all_sheets(context: ClassContext, results: ClassResults) -> None:
    # Translators: the name of a file.
    name = _("Sign-off {name} {day}").format(name=results.name, day=results.day)
    sheets = [partial(sign_off_sheet, results, each) for each in results.trainees]
    ask_to_save_long_pdf(context.page, sheets, name)


@flow
async def save_workbook(context: ClassContext, results: ClassResults) -> None:
    def write(_database: Database, report: Callable[[float], None]) -> None:
        from trainer.storage.exchange.class_workbook import export_workbook  # slow to load

        export_workbook([results], path, report)

    window, name = context.page.window(), f"{results.name} {results.day}"
    path = await where_to_save(window, _("Save the workbook"), name, ".xlsx")
    await in_background(window, _("Saving"), context.state.database.folder, write)
    tell(window, _("Saved"), str(path))
