"""Times an answer, counting only the time that the question was in view."""

from time import monotonic


class Stopwatch:
    def __init__(self) -> None:
        self._banked = 0.0
        self._since: float | None = None

    def restart(self, delay: float = 0) -> None:
        """Counts from `delay` seconds hence, once the cards can be read."""
        self._banked, self._since = -delay, monotonic()

    def pause(self) -> None:
        if self._since is not None:
            self._banked, self._since = self._banked + monotonic() - self._since, None

    def resume(self) -> None:
        if self._since is None:
            self._since = monotonic()

    @property
    def seconds(self) -> float:
        running = 0 if self._since is None else monotonic() - self._since
        return max(0, self._banked + running)
