"""Reading a long list a slice at a time, so that the window stays awake."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

Item = TypeVar("Item")

_SLICE = 16
_FIRST_PAUSE_MS, _PAUSE_MS = 250, 10  # for the page to appear, and then for keys


class Gradual(QObject, Generic[Item]):
    """It stops when its parent goes. A short list is whole as soon as `start` returns."""

    def __init__(self, parent: QObject, source: Iterator[Item], done: Callable[[], object]) -> None:
        super().__init__(parent)
        self.items: list[Item] = []
        self.is_whole = False
        self._source, self._done = source, done
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.start)

    def start(self) -> None:
        more = list(islice(self._source, _SLICE))
        self.items += more
        if len(more) == _SLICE:
            self._timer.start(_FIRST_PAUSE_MS if len(self.items) == _SLICE else _PAUSE_MS)
        else:
            self.finish()

    def finish(self) -> list[Item]:
        """For when the rest cannot wait."""
        if not self.is_whole:
            self._timer.stop()
            self.items += self._source
            self.is_whole = True
            self._done()
        return self.items
