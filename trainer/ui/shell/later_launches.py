"""Brings the window forward when the trainer is launched again, and passes on what was asked."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from trainer.ui.shell.launch import Request
from trainer.ui.shell.one_window import WindowLock
from trainer.ui.shell.window import Window

_LOOK_EVERY_MS = 250  # a watcher would wake at every answer, and miss changes on a network folder


class LaterLaunches(QObject):
    def __init__(self, window: Window, lock: WindowLock) -> None:
        super().__init__(window)
        self._window, self._lock = window, lock
        self._waiting: Request | None = None
        timer = QTimer(self, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self.look)
        timer.start()

    def look(self) -> None:
        """A request waits for a dialog to close. During a test it is dropped for good."""
        if (request := self._lock.take_request()) is not None:
            self._come_forward()
            self._waiting = request
        if self._window.is_in_a_test:
            self._waiting = None
        is_busy = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if self._waiting is not None and not is_busy:
            request, self._waiting = self._waiting, None
            self._window.follow(request)

    def _come_forward(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        (QApplication.activeModalWidget() or window).activateWindow()
