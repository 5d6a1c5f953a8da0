"""The order of auditions and activities.

Their tables' `utc_ms` is a position, like an attempt's sequence. The date is in the record itself.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeVar

from msgspec.structs import replace

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.wrong_clocks import LEEWAY_MS, ArrivingDates
from trainer.training.course.activities import ActivityRecord
from trainer.training.runs.audition.result import AuditionResult

Table = Literal["sittings", "activities"]
Work = TypeVar("Work", ActivityRecord, AuditionResult)


def next_position(database: Database, table: Table, trainee: Trainee, utc_ms: int) -> int:
    """Returns a new record's position: its time, but never running backward with the clock."""
    query = f"SELECT coalesce(max(utc_ms), -1) FROM {table} WHERE trainee = ?"
    [(last,)] = database.rows(query, [trainee.id])
    return max(utc_ms, int(last) + 1)


def with_positions(
    database: Database, table: Table, arriving: Iterable[Work], dates: ArrivingDates
) -> Iterator[tuple[Work, int]]:
    """Yields each record of a file with its position. Its attempts must be in the log first."""
    position = -1
    for work in arriving:
        if here := database.rows(f"SELECT utc_ms FROM {table} WHERE id = ?", [work.id]):
            position = here[0][0]
        else:
            position = dates.position(work.utc_ms, after=position)
            # Its answers know best where it belongs. Their ids start with its own.
            query = "SELECT sequence FROM attempts WHERE id BETWEEN ? AND ? ORDER BY id LIMIT 1"
            for (sequence,) in database.rows(query, [work.id, f"{work.id}/"]):
                if max(abs(sequence - position), abs(sequence - work.utc_ms)) > LEEWAY_MS:
                    position = sequence
        yield work, position


def as_counted(work: Work, position: int) -> Work:
    """Returns the work, dated at its import if it came with a date in the future."""
    return replace(work, utc_ms=position) if work.utc_ms > position + LEEWAY_MS else work
