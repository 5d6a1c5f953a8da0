"""Placing another computer's records in time, when its clock may have been wrong.

A record keeps the date that it came with. It also has a position among its trainee's records, which
never runs backward on one computer. One that is dated in the future is given the time of the import
as its position, and a record never counts as later than its position.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.logged import LoggedAttempt
from trainer.training.model.attempt import stamp

LEEWAY_MS = 24 * 3600 * 1000  # a wrong time zone is not a wrong date
_EARLIEST = datetime(2024, 1, 1, tzinfo=UTC)  # there was no trainer before this
_NEVER_MS = 2**62


def is_believable(now: datetime) -> bool:
    """Says whether a clock's date could be right. A flat battery sends it back by years."""
    return now >= _EARLIEST


class _FutureHere(NamedTuple):
    """The end of a log here whose positions have run ahead, after a day with a wrong clock."""

    last_sequence: int
    last_believed_ms: int


class ArrivingDates:
    """Places one person's records from one file in time. With no `now`, every date is believed."""

    def __init__(self, database: Database, trainee: Trainee, now: datetime | None) -> None:
        self._database, self._trainee = database, trainee
        self._now_ms = stamp(now)[0] if now and is_believable(now) else _NEVER_MS
        self._earliest_ms, self._latest_ms = stamp(_EARLIEST)[0], self._now_ms + LEEWAY_MS
        self._last_sequence = -1
        self._future_here = self._find_future_here()
        # Among what is new here, so that one bad day is not reported with every later file.
        self.furthest_ahead_ms: int | None = None
        self.furthest_behind_ms: int | None = None

    def _find_future_here(self) -> _FutureHere | None:
        rows, whose = self._database.rows, self._trainee.id
        [(end,)] = rows(
            "SELECT coalesce(max(sequence), 0) FROM attempts WHERE trainee = ?", [whose]
        )
        if end <= self._latest_ms:
            return None
        query = "SELECT coalesce(max(utc_ms), 0) FROM attempts WHERE trainee = ? AND utc_ms <= ?"
        [(believed_ms,)] = rows(query, [whose, self._latest_ms])
        return _FutureHere(end, believed_ms)

    def placed(self, entries: Sequence[LoggedAttempt]) -> Sequence[LoggedAttempt]:
        """Returns the attempts with their positions here, keeping the file's order."""
        earliest, latest = self._earliest_ms, self._latest_ms
        are_sound = all(earliest <= e.attempt.utc_ms <= e.sequence <= latest for e in entries)
        if are_sound and not self._future_here:
            self._last_sequence = entries[-1].sequence
            return entries
        return [self._placed(entry) for entry in entries]

    def _placed(self, entry: LoggedAttempt) -> LoggedAttempt:
        attempt = entry.attempt
        if here := self._database.rows("SELECT sequence FROM attempts WHERE id = ?", [attempt.id]):
            self._last_sequence = here[0][0]
            return entry
        after, future = self._last_sequence, self._future_here
        if future and future.last_believed_ms < attempt.utc_ms <= self._latest_ms:
            after = max(after, future.last_sequence)  # or what is here would stay the latest
        position = self.position(attempt.utc_ms, after=after)
        if max(entry.sequence, after) > self._latest_ms:  # as it stays once a clock is put right
            entry = replace(entry, sequence=position)
        self._last_sequence = entry.sequence
        return entry

    def position(self, utc_ms: int, *, after: int) -> int:
        """Returns the position for a record that is new here."""
        self._note(utc_ms)
        return max(self._now_ms if utc_ms > self._latest_ms else utc_ms, after + 1)

    def counted(self, claimed_ms: int) -> int:
        """Returns what a time counts as, where it only decides which of two choices is later.

        What a future time counted as is kept, or each import of the same file would win again.
        """
        known: dict[int, int] = dict(
            self._database.rows(
                "SELECT claimed_ms, counted_ms FROM future_times WHERE trainee = ?",
                [self._trainee.id],
            )
        )
        if claimed_ms in known or claimed_ms <= self._latest_ms:
            return known.get(claimed_ms, claimed_ms)
        self._note(claimed_ms)
        # Times from one wrong clock are still in order among themselves.
        at_least = [counted + 1 for claimed, counted in known.items() if claimed < claimed_ms]
        at_most = [counted - 1 for claimed, counted in known.items() if claimed > claimed_ms]
        counted_ms = min([max([self._now_ms, *at_least]), *at_most])
        self._database.rows(
            "INSERT INTO future_times VALUES (?, ?, ?)", [self._trainee.id, claimed_ms, counted_ms]
        )
        return counted_ms

    def counted_here(self, held_ms: int) -> int:
        """Returns a stored time, or 0 for a future one, so that any arriving time beats it."""
        return 0 if held_ms > self._latest_ms else held_ms

    def _note(self, utc_ms: int) -> None:
        if utc_ms > self._latest_ms:
            self.furthest_ahead_ms = max(utc_ms, self.furthest_ahead_ms or utc_ms)
        elif utc_ms < self._earliest_ms:
            self.furthest_behind_ms = min(utc_ms, self.furthest_behind_ms or utc_ms)
