"""Short calculations that must not hold up the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

Result = TypeVar("Result")

_WORKER = ThreadPoolExecutor(1)  # more would only take turns, and leave the window fewer
_LOOK_EVERY_MS = 20


class Background(QObject, Generic[Result]):
    """Hands `then` the result of the latest request only, and nothing once its parent has gone."""

    def __init__(self, parent: QObject, then: Callable[[Result], object]) -> None:
        super().__init__(parent)
        self._then = then
        self._work: Callable[[], Result] | None = None
        self._future: Future[Result] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def request(self, work: Callable[[], Result], after_ms: int = 0) -> None:
        """`work` must touch no widget. The delay lets a burst of typing finish first."""
        self.cancel()
        self._work = work
        self._timer.start(after_ms)

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()
        self._work = self._future = None
        self._timer.stop()

    def _look(self) -> None:
        if self._future is None and self._work:
            self._future = _WORKER.submit(self._work)
            self._timer.start(_LOOK_EVERY_MS)
        elif (future := self._future) and future.done():
            self.cancel()
            self._then(future.result())
