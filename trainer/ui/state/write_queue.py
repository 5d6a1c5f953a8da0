"""Writes on their way to the database. One that fails waits, and is tried again."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.storage.database.connection import DamagedError, Database, StorageError

if TYPE_CHECKING:
    from trainer.storage.database.scratch import Scratch

Write = Callable[[Database], object]
RETRY_MS = 3000


class WriteQueue(QObject):
    changed = Signal()  # `trouble` or `kept_in`

    def __init__(self, database: Database, waiting: list[Write]) -> None:
        """Queues writes in the caller's `waiting`, which outlives a database that is restored."""
        super().__init__()
        self.database, self._waiting = database, waiting
        self.trouble: StorageError | None = None
        self._copy: Scratch | None = None  # of the database, with all that is waiting
        self.kept_in: Path | None = None  # a file elsewhere that holds all that is waiting
        # It runs with nothing waiting too, to notice a folder that goes or comes back.
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)
        self._retry.start()

    @property
    def count(self) -> int:
        return len(self._waiting)

    def add(self, write: Write) -> None:
        self._waiting.append(write)
        if self._copy:
            write(self._copy)
        self.note_kept_in(None)
        self.flush()

    def flush(self) -> bool:
        """Tries the writes that are waiting, and returns whether everything is now saved."""
        before = self.trouble
        try:
            self.database.require_present()
            while self._waiting:
                self._waiting[0](self.database)
                del self._waiting[0]
        except DamagedError:
            raise
        except StorageError as error:
            self.trouble = error
        else:
            self.trouble = self.kept_in = self._copy = None
        if str(before) != str(self.trouble):
            self.changed.emit()
        return self.trouble is None

    @property
    def records(self) -> Database:
        """Returns the database for pages to read, which counts the waiting answers too."""
        if not self._waiting:
            return self.database
        self._copy = self._copy or self._copy_with_everything()
        return self._copy if self._copy.has_earlier_records else self.database

    def everything(self) -> "Path | Scratch":
        """Returns what to export from: the data folder, or a copy that has what it lacks."""
        return self.database.folder if self.flush() else self._copy_with_everything()

    def _copy_with_everything(self) -> "Scratch":
        from trainer.storage.database.scratch import copy_in_memory

        copy = copy_in_memory(self.database)
        for write in self._waiting:
            write(copy)
        return copy

    def note_kept_in(self, path: Path | None) -> None:
        if path != self.kept_in:
            self.kept_in = path
            self.changed.emit()

    def is_safe_to_close(self) -> bool:
        return self.flush() or not self._waiting or self.kept_in is not None

    def stop(self) -> None:
        self._retry.stop()
