"""Writes on their way to the database. One that fails waits, and is tried again."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.language import _
from trainer.storage.database.connection import DamagedError, Database, StorageError

Write = Callable[[Database], object]
RETRY_MS = 3000


class WriteQueue(QObject):
    trouble = Signal(str)  # something the trainee should know; empty once it has passed

    def __init__(self, database: Database, waiting: list[Write]) -> None:
        """`waiting` is the caller's, so that it outlives a database that has to be restored."""
        super().__init__()
        self._database, self._waiting = database, waiting
        self._in_trouble = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)

    def add(self, write: Write) -> None:
        self._waiting.append(write)
        self.flush()

    def flush(self) -> bool:
        """Returns whether everything is now saved."""
        try:
            while self._waiting:
                self._waiting[0](self._database)
                del self._waiting[0]
        except DamagedError:
            raise
        except StorageError as error:
            self._in_trouble = True
            self.trouble.emit(
                _("Your answers are not saved yet, so keep the trainer open: {error}.").format(
                    error=error
                )
            )
            self._retry.start()
            return False
        if self._in_trouble:
            self._in_trouble = False
            self.trouble.emit("")
        return True

    def stop(self) -> None:
        self._retry.stop()
