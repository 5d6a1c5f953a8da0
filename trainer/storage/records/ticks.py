"""Ticks on sign-off sheets from before their class had a key, which then takes them over."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import astuple

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.watching import Tick


def save_ticks(database: Database, trainee: Trainee, ticks: Iterable[Tick]) -> None:
    with database.transaction() as connection:
        rows = ((trainee.id, *astuple(tick)) for tick in ticks)
        connection.executemany("INSERT OR IGNORE INTO ticks VALUES (?, ?, ?, ?, ?)", rows)


def ticks_of(database: Database, trainee: Trainee) -> list[Tick]:
    """Returns a trainee's latest tick for each class and point."""
    rows = database.rows(
        "SELECT class, point, max(utc_ms), is_ticked FROM ticks WHERE trainee = ? GROUP BY 1, 2",
        [trainee.id],
    )
    return [Tick(class_id, point, utc_ms, bool(ticked)) for class_id, point, utc_ms, ticked in rows]


def ticked_in(database: Database, class_id: str) -> defaultdict[str, set[str]]:
    """Returns the points that stand ticked, by trainee's id."""
    rows = database.rows(
        "SELECT trainee, point, max(utc_ms), is_ticked FROM ticks WHERE class = ? GROUP BY 1, 2",
        [class_id],
    )
    found = defaultdict(set)
    for trainee_id, point, _utc_ms, is_ticked in rows:
        if is_ticked:
            found[trainee_id].add(point)
    return found


def take_ticks(database: Database, trainee: Trainee, class_id: str) -> list[str]:
    """Removes their ticks in one class, and returns the points that stood ticked."""
    ticks = [tick for tick in ticks_of(database, trainee) if tick.class_id == class_id]
    if ticks:
        with database.transaction() as connection:
            statement = "DELETE FROM ticks WHERE trainee = ? AND class = ?"
            connection.execute(statement, (trainee.id, class_id))
    return [tick.point for tick in ticks if tick.is_ticked]
