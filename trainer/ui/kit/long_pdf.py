"""Saves a PDF of many sheets behind a progress bar, which can cancel it.

It is no `Job`, because Qt's text layout needs a thread with an event loop.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressDialog, QWidget

from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.paper import Page, Printable, save_pdf
from trainer.ui.kit.text import Text

_LAYING_OUT = 70  # its share of the time, in per cent; drawing has the rest

Makers = Sequence[Callable[[], Printable]]


class _Cancelled(Exception):
    pass


class _Watched:
    """Composes each document when its turn comes, and shows how far it has got."""

    def __init__(self, title: str, makers: Makers, progress: QProgressDialog) -> None:
        self.title, self._makers, self._progress = title, makers, progress

    def pages(self, paper: QSizeF) -> list[Page]:
        pages: list[Page] = []
        for index, make in enumerate(self._makers):
            self._report(_LAYING_OUT * index / len(self._makers))
            pages += make().pages(paper)
        return [partial(self._draw, page, index / len(pages)) for index, page in enumerate(pages)]

    def _draw(self, page: Page, share: float, painter: QPainter) -> None:
        self._report(_LAYING_OUT + (100 - _LAYING_OUT) * share)
        page(painter)

    def _report(self, percent: float) -> None:
        self._progress.setValue(int(percent * 100))  # which lets a click on Cancel through
        if self._progress.wasCanceled():
            raise _Cancelled


def ask_to_save_long_pdf(parent: QWidget, makers: Makers, file_name: str) -> None:
    window = parent.window()

    def save(path: Path) -> None:
        progress = QProgressDialog("", "    ".join((_("Cancel"), "Esc")), 0, 100 * 100, window)
        progress.setWindowTitle(_("Save as PDF"))
        progress.setLabel(Text(_("Making the PDF"), theme.TITLE, bold=True))
        progress.setWindowModality(Qt.WindowModality.WindowModal)
        progress.setStyleSheet(theme.control_style())
        progress.setMinimumSize(480, 160)
        progress.rejected.connect(progress.cancel)
        progress.show()
        try:
            save_pdf([_Watched(file_name, makers, progress)], path)
        except _Cancelled:
            return
        finally:
            progress.reset()
            progress.deleteLater()
        tell(window, _("Saved"), str(path))

    ask_where_to_save(window, _("Save as PDF"), file_name, ".pdf", save, confirm=False)
