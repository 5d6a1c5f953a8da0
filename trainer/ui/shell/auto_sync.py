"""Syncs the classes with their folders unasked: at start-up, after a sitting, and on closing."""

from contextlib import closing
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.engine.errors import InputError
from trainer.storage.database.connection import DamagedError, Database, StorageError
from trainer.ui.state.clock import now

if TYPE_CHECKING:
    from trainer.storage.classroom.sync import Synced

_DELAY_MS = 400  # so that a page is painted first, and several changes go together
_LOOK_MS = 30
_LONGEST_WAIT_SECONDS = 15  # on closing: a network drive that has gone can hang for minutes


class _Stopped(Exception):
    pass


class AutoSync(QObject):
    """It says nothing of a folder that is missing or full. The button does that."""

    synced = Signal(object)

    def __init__(self, parent: QObject, database: Database) -> None:
        super().__init__(parent)
        self._database = database
        self._thread: Thread | None = None
        self._results: list[Synced] = []
        self._errors: list[Exception] = []
        self._is_stopped = False
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self._start)
        self._watch = QTimer(self, interval=_LOOK_MS)
        self._watch.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._soon.isActive() or self._watch.isActive()

    def soon(self) -> None:
        self._soon.start()

    def finish(self) -> None:
        """Syncs once more, and waits for it."""
        self._join()
        self._start()
        self._join()
        self.stop()

    def stop(self) -> None:
        self._is_stopped = True
        self._soon.stop()
        self._watch.stop()
        self._join()

    def _join(self) -> None:
        if self._thread:
            self._thread.join(_LONGEST_WAIT_SECONDS)

    def _start(self) -> None:
        if self._thread and self._thread.is_alive():
            self._soon.start()
        elif not self._is_stopped and self._has_a_folder():
            self._thread = Thread(target=self._sync, daemon=True)
            self._thread.start()
            self._watch.start()

    def _has_a_folder(self) -> bool:
        try:
            return bool(self._database.rows("SELECT 1 FROM classes WHERE folder != '' LIMIT 1"))
        except StorageError:
            return False

    def _sync(self) -> None:
        from trainer.storage.classroom.sync import Sync
        from trainer.storage.pin import Pin

        def report(_share: float) -> None:
            if self._is_stopped:
                raise _Stopped

        folder = self._database.folder
        try:
            with closing(Database(folder, create=False)) as own:
                # With a PIN, whoever edited a rule file here may be a trainee.
                sync = Sync(own, now(), report, may_change_rules=not Pin(folder).is_set)
                self._results.append(sync.result)
                sync.with_own_folders()
        except Exception as error:  # handed to the window's thread
            self._errors.append(error)

    def _look(self) -> None:
        if self._thread and self._thread.is_alive():
            return
        self._watch.stop()
        while self._results:
            self.synced.emit(self._results.pop(0))
        while self._errors:
            error = self._errors.pop()
            if isinstance(error, DamagedError) or not isinstance(error, InputError | _Stopped):
                raise error
