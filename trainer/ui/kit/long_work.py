"""Does long work without holding up the window: on another thread, or a slice at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from threading import Lock, Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

Result = TypeVar("Result")

_LOOK_EVERY_MS = 20
_SLICE = 16
_FIRST_PAUSE_MS, _PAUSE_MS = 250, 10  # for the page to appear, and then for keys
_CALCULATING = Lock()  # several at once would only take turns, and leave the window fewer


class Stopped(Exception):
    """Raised inside work that is no longer wanted, so that it unwinds."""


def _raise(error: Exception) -> None:
    raise error


class Background(QObject, Generic[Result]):
    """Does one piece of work at a time on another thread, and reports on the window's.

    Nothing is reported once its parent has gone.
    """

    def __init__(
        self,
        parent: QObject,
        then: Callable[[Result], object],
        failed: Callable[[Exception], object] = _raise,
    ) -> None:
        super().__init__(parent)
        self._then, self._failed = then, failed
        self._waiting: Callable[[], Result] | None = None
        self._thread: Thread | None = None
        self._reports: list[Callable[[], object]] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def start(self, work: Callable[[], Result], after_ms: int = 0) -> None:
        """Replaces any work that has not begun. `work` must touch no widget."""
        self._waiting = work
        self._timer.start(after_ms)

    def calculate(self, work: Callable[[], Result], after_ms: int = 0) -> None:
        """Starts work of which only the latest result matters."""

        def in_its_turn() -> Result:
            with _CALCULATING:
                return work()

        self.cancel()
        self.start(in_its_turn, after_ms)

    def cancel(self) -> None:
        """Drops the work that has not begun, and the report of any that has."""
        self._waiting, self._reports = None, []
        self._timer.stop()

    def wait(self, seconds: float) -> None:
        """Blocks until all the work is done, or one piece of it has taken this long."""
        if self._has_ended(seconds):
            self._begin()
            self._has_ended(seconds)

    def _has_ended(self, within_seconds: float = 0) -> bool:
        if self._thread:
            self._thread.join(within_seconds)
        return not (self._thread and self._thread.is_alive())

    def _begin(self) -> None:
        if work := self._waiting:
            self._waiting = None
            self._thread = Thread(target=self._run, args=(work, self._reports), daemon=True)
            self._thread.start()

    def _run(self, work: Callable[[], Result], reports: list[Callable[[], object]]) -> None:
        try:
            reports.append(partial(self._then, work()))
        except Exception as error:
            reports.append(partial(self._failed, error))

    def _look(self) -> None:
        has_ended = self._has_ended()
        if self._waiting or not has_ended:
            self._timer.start(_LOOK_EVERY_MS)
        if has_ended:
            reports, self._reports = self._reports, []
            self._begin()
            for report in reports:
                report()


class Gradual(QObject, Generic[Result]):
    """Reads a long list a slice at a time, on the window's thread and with its connection.

    It stops when its parent goes. A short list is whole as soon as `start` returns.
    """

    def __init__(
        self, parent: QObject, source: Iterator[Result], done: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.items: list[Result] = []
        self._source, self._done, self._is_whole = source, done, False
        self._error: Exception | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.start)

    def start(self) -> None:
        if self._read(_SLICE) == _SLICE:
            self._timer.start(_FIRST_PAUSE_MS if len(self.items) == _SLICE else _PAUSE_MS)
        else:
            self.finish()

    def _read(self, most: int | None = None) -> int:
        """Returns how many it read. A source that has failed must not pass for one that ended."""
        if self._error:
            raise self._error
        try:
            more = list(islice(self._source, most))
        except Exception as error:
            self._error = error
            raise
        self.items += more
        return len(more)

    def finish(self) -> list[Result]:
        """Reads all the rest now, and returns the whole list."""
        if not self._is_whole:
            self._timer.stop()
            self._read()
            self._is_whole = True
            self._done()
        return self.items
