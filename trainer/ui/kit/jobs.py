"""Long work on its own thread and connection, with a progress bar and a way to cancel."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from trainer.engine.errors import InputError
from trainer.storage.database.connection import DamagedError, Database
from trainer.storage.exchange.progress_files import ReportProgress
from trainer.ui.kit.dialogs import Dialog, tell

Returned = TypeVar("Returned")


class _Cancelled(Exception):
    pass


class Job(Dialog, Generic[Returned]):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        folder: Path,
        work: Callable[[Database, ReportProgress], Returned],
        then: Callable[[Returned], object] = lambda _: None,
    ) -> None:
        self._bar = QProgressBar()
        super().__init__(parent, title, self._bar, close="Cancel")
        self._then, self._share, self._cancelled = then, 0.0, False
        self._results: list[Returned] = []
        self._error: BaseException | None = None
        self._thread = Thread(target=self._run, args=(folder, work))
        self._watch = QTimer(self, interval=30)
        self._watch.timeout.connect(self._look)
        self._thread.start()
        self._watch.start()
        self.open()

    def _run(self, folder: Path, work: Callable[[Database, ReportProgress], Returned]) -> None:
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
            tell(window, "That did not work", str(error))
        elif error is None:
            self._then(self._results[0])
        elif not isinstance(error, _Cancelled):
            raise error
