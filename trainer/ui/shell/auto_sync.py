"""Syncs the classes with their folders unasked: at start-up, after a sitting, and on closing."""

from contextlib import closing
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from trainer.engine.errors import InputError
from trainer.storage.database.connection import DamagedError, Database, StorageError
from trainer.ui.kit.long_work import Background, Stopped
from trainer.ui.state.clock import now

if TYPE_CHECKING:
    from trainer.storage.classroom.sync import Synced

_DELAY_MS = 400  # so that a page is painted first, and several changes go together
_LONGEST_WAIT_SECONDS = 15  # on closing: a network drive that has gone can hang for minutes


class AutoSync(QObject):
    """Syncs in the background. It leaves the button to tell of a missing or full folder."""

    synced = Signal(object)

    def __init__(self, parent: QObject, database: Database) -> None:
        super().__init__(parent)
        self._database = database
        self._results: list[Synced] = []  # even a sync that fails may have brought something
        self._is_stopped = False
        self._background = Background[None](self, self._tell, self._tell)

    @property
    def is_busy(self) -> bool:
        return self._background.is_busy

    def soon(self) -> None:
        if not self._is_stopped and self._has_a_folder():
            self._background.start(self._sync, _DELAY_MS)

    def finish(self) -> None:
        """Syncs once more, and waits for it."""
        self.soon()
        self._background.wait(_LONGEST_WAIT_SECONDS)
        self.stop()

    def stop(self) -> None:
        self._is_stopped = True
        self._background.cancel()
        self._background.wait(_LONGEST_WAIT_SECONDS)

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
                raise Stopped

        folder = self._database.folder
        with closing(Database(folder, create=False)) as own:
            # With a PIN, whoever edited a rule file here may be a trainee.
            sync = Sync(own, now(), report, may_change_rules=not Pin(folder).is_set)
            try:
                sync.with_own_folders()
            finally:
                self._results.append(sync.result)

    def _tell(self, error: Exception | None) -> None:
        while self._results:
            self.synced.emit(self._results.pop(0))
        is_expected = isinstance(error, InputError | Stopped)
        if error and (isinstance(error, DamagedError) or not is_expected):
            raise error
