"""Makes the day's backup while the window is open."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from trainer.storage.database.backups import back_up_daily, is_due
from trainer.storage.database.connection import Database, GoneError
from trainer.ui.kit.long_work import Background
from trainer.ui.state.clock import now, today

FIRST_LOOK_MS, _MINUTE_MS = 3_000, 60_000


class DailyBackup(QObject):
    """Backs up daily, looking each minute for a first run and for a computer left on."""

    def __init__(
        self, window: QWidget, folder: Path, failed: Callable[[Exception], object]
    ) -> None:
        super().__init__(window)
        self._folder, self._failed = folder, failed
        self._failed_on = 0
        self._background = Background[None](self, lambda _done: None, self._tell)
        QTimer.singleShot(FIRST_LOOK_MS, self, self._start)

    def _start(self) -> None:
        """Starts a backup. A launch does so even if today has one: the clock may be reset."""
        self._background.start(self._back_up)
        QTimer.singleShot(_MINUTE_MS, self, self._look)

    def _look(self) -> None:
        if is_due(self._folder, now()) and self._failed_on != today():
            self._start()
        else:
            QTimer.singleShot(_MINUTE_MS, self, self._look)

    def _back_up(self) -> None:
        from trainer.storage.classroom.erasing import erase_leftovers

        with closing(Database(self._folder, create=False)) as own:
            erase_leftovers(own, now())
            back_up_daily(own, now())

    def _tell(self, error: Exception) -> None:
        # Of a folder that has gone, the banner tells. The backup is made once it is back.
        if not isinstance(error, GoneError):
            self._failed_on = today()  # said once a day
            self._failed(error)
