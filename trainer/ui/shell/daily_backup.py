"""Makes the day's backup while the window is open."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from trainer.storage.database.backups import back_up_daily, is_due
from trainer.storage.database.connection import Database, GoneError, StorageError
from trainer.ui.state.clock import now, today

_FIRST_LOOK_MS, _MINUTE_MS = 3_000, 60_000


class DailyBackup(QObject):
    """Looks again each minute, for a first run and for a computer that is left on."""

    def __init__(
        self, window: QWidget, folder: Path, failed: Callable[[StorageError], object]
    ) -> None:
        super().__init__(window)
        self._folder, self._failed = folder, failed
        self._failed_on = 0
        QTimer.singleShot(_FIRST_LOOK_MS, self, self._start)

    def _start(self) -> None:
        """At launch too when today's date has its backup, since the clock may have been reset."""
        Thread(target=self._back_up, daemon=True).start()
        QTimer.singleShot(_MINUTE_MS, self, self._look)

    def _look(self) -> None:
        if is_due(self._folder, now()) and self._failed_on != today():
            self._start()
        else:
            QTimer.singleShot(_MINUTE_MS, self, self._look)

    def _back_up(self) -> None:
        from trainer.storage.classroom.erasing import clear_away

        try:
            with closing(Database(self._folder, create=False)) as own:
                clear_away(own, now())
                back_up_daily(own, now())
        except GoneError:
            pass  # the banner says so, and the backup is made once the folder is back
        except StorageError as error:
            self._failed_on, failure = today(), error  # said once a day
            QTimer.singleShot(0, self, lambda: self._failed(failure))
