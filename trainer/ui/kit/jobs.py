"""Long work on its own thread and connection, with a progress bar and a way to cancel."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import DamagedError, Database
from trainer.storage.database.scratch import lacks_earlier_records
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.text import Text

Returned = TypeVar("Returned")


class _Cancelled(Exception):
    pass


class Job(QProgressDialog, Generic[Returned]):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        source: Path | Database,
        work: Callable[[Database, Callable[[float], None]], Returned],
        then: Callable[[Returned], object] = lambda _result: None,
    ) -> None:
        """`source` is the data folder, or a copy of its database that is the job's to close."""
        super().__init__(parent.window())
        self._bar = (
            QProgressBar()
        )  # set directly: `setValue` would run the event loop within itself
        self._dress(title)
        self.canceled.disconnect()  # from Qt's own slot, which hides the dialog at once
        self.canceled.connect(self.reject)
        self._then, self._share, self._cancelled = then, 0.0, False
        self._results: list[Returned] = []
        self._error: BaseException | None = None
        self._thread = Thread(target=self._run, args=(source, work))
        self._watch = QTimer(self, interval=30)
        self._watch.timeout.connect(self._look)
        self._thread.start()
        self._watch.start()
        self.show()

    def _dress(self, title: str) -> None:
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(theme.control_style())
        self.setLabel(Text(title, theme.TITLE, bold=True))
        self.setBar(self._bar)
        self.setCancelButtonText("    ".join((_("Cancel"), "Esc")))
        self.setMinimumSize(480, 160)

    def _run(
        self, source: Path | Database, work: Callable[[Database, Callable[[float], None]], Returned]
    ) -> None:
        try:
            database = Database(source, create=False) if isinstance(source, Path) else source
            with closing(database):
                self._results.append(work(database, self._report))
        except BaseException as error:  # handed to the window's thread
            self._error = error

    def _report(self, share: float) -> None:
        self._share = share
        if self._cancelled:
            raise _Cancelled

    def reject(self) -> None:
        """The dialog stays until the work has been undone."""
        self._cancelled = True

    def _look(self) -> None:
        self._bar.setValue(round(self._share * 100))
        if self._thread.is_alive():
            return
        self._watch.stop()
        window, error = self.parentWidget(), self._error
        assert window is not None
        self.accept()
        if isinstance(error, InputError) and not isinstance(error, DamagedError):
            tell(window, _("That did not work"), str(error))
        elif error is None:
            self._then(self._results[0])
        elif not isinstance(error, _Cancelled):
            raise error


def tell_saved(window: QWidget, words: str, source: Path | Database) -> None:
    """After an export, which must own up if it could not read all that there is."""
    lines = [words]
    if lacks_earlier_records(source):
        lines.append(
            _(
                "Your data folder could not be read, so this file holds only the answers "
                "that were not saved there. Keep both."
            )
        )
    Dialog(window, _("Saved"), *map(paragraph, lines)).open()
