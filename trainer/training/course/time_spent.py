"""The time that someone has been at work, leaving out their breaks."""

from datetime import datetime

_LONGEST_STEP = 60  # seconds; a longer gap was a break


class TimeSpent:
    def __init__(self, now: datetime) -> None:
        self.seconds = 0.0
        self._last_at = now

    def note(self, now: datetime) -> None:
        """Counts the time up to something that they have just done."""
        self.seconds += min(max(0, (now - self._last_at).total_seconds()), _LONGEST_STEP)
        self._last_at = now
