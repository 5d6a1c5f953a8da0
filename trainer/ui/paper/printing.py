"""The dialogs and buttons that save or print any document."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QSizeF
from PySide6.QtGui import (
    QPainter,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save, send_history_nowhere
from trainer.ui.kit.progress import ProgressDialog
from trainer.ui.paper.pages import (
    PaperPage,
    Printable,
    paper_size,
    print_on,
    save_pdf,
)

_LAYING_OUT = 0.7  # its share of the time; drawing has the rest

# Called when the user asks for the paper, so its words and its date are those of that moment.
Compose = Callable[[], Sequence[Printable]]


def ask_to_print(parent: QWidget, compose: Compose) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(paper_size())
    send_history_nowhere()  # on Linux, Print to File opens a file dialog of its own
    dialog = QPrintDialog(printer, parent.window())
    is_accepted = dialog.exec()
    dialog.deleteLater()  # or the window keeps it until the program ends
    if not is_accepted:
        return
    try:
        print_on(printer, compose())
    except InputError as error:
        tell(parent, _("Not printed"), str(error))


def ask_to_save_pdf(parent: QWidget, compose: Compose, file_name: str) -> None:
    ask_where_to_save(
        parent, _("Save as PDF"), file_name, ".pdf", lambda path: save_pdf(compose(), path)
    )


def ask_to_save_long_pdf(
    parent: QWidget, makers: Sequence[Callable[[], Printable]], file_name: str
) -> None:
    """Saves many documents as one PDF, behind a progress bar that can cancel it."""

    def save(path: Path) -> None:
        progress = ProgressDialog(parent, _("Making the PDF"))
        try:
            save_pdf([_Watched(file_name, makers, progress)], path)
        finally:
            progress.accept()

    ask_where_to_save(parent.window(), _("Save as PDF"), file_name, ".pdf", save)


class _Watched(Struct, frozen=True):
    """Composes each document when its turn comes, and shows how far it has got.

    That is on the window's thread, because Qt's text layout needs one with an event loop.
    """

    title: str
    makers: Sequence[Callable[[], Printable]]
    progress: ProgressDialog

    def pages(self, paper: QSizeF) -> list[PaperPage]:
        pages: list[PaperPage] = []
        for index, make in enumerate(self.makers):
            self._report(_LAYING_OUT * index / len(self.makers))
            pages += make().pages(paper)
        return [partial(self._draw, page, index / len(pages)) for index, page in enumerate(pages)]

    def _draw(self, page: PaperPage, share: float, painter: QPainter) -> None:
        self._report(_LAYING_OUT + (1 - _LAYING_OUT) * share)
        page(painter)

    def _report(self, share: float) -> None:
        QApplication.processEvents()  # which lets a click on Cancel through
        self.progress.report(share)


def paper_buttons(parent: QWidget, compose: Compose, file_name: str) -> list[Button]:
    """Returns Save and Print buttons, which make one PDF or print job of all the documents."""
    return [
        Button(_("Save as PDF"), "Ctrl+S", lambda: ask_to_save_pdf(parent, compose, file_name)),
        Button(_("Print"), "Ctrl+P", lambda: ask_to_print(parent, compose)),
    ]
