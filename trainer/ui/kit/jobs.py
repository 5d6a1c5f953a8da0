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
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.text import Text

Returned = TypeVar("Returned")


class _Cancelled(Exception):
    pass


class Job(QProgressDialog, Generic[Returned]):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        folder: Path,
        work: Callable[[Database, Callable[[float], None]], Returned],
        then: Callable[[Returned], object] = lambda _result: None,
    ) -> None:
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
        self._thread = Thread(target=self._run, args=(folder, work))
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
        self, folder: Path, work: Callable[[Database, Callable[[float], None]], Returned]
    ) -> None:
        try:
            with closing(Database(folder)) as database:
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
