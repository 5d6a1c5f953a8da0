"""The instructor's ticks on sign-off sheets."""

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


def set_tick(database: Database, trainee: Trainee, tick: Tick) -> None:
    """It comes after every other for its point, even if the clock has gone back."""
    with database.transaction():
        query = "SELECT max(utc_ms) FROM ticks WHERE (trainee, class, point) = (?, ?, ?)"
        [(latest,)] = database.rows(query, [trainee.id, tick.class_id, tick.point])
        utc_ms = tick.utc_ms if latest is None else max(tick.utc_ms, latest + 1)
        save_ticks(database, trainee, [Tick(tick.class_id, tick.point, utc_ms, tick.is_ticked)])


def ticks_of(database: Database, trainee: Trainee) -> list[Tick]:
    """The latest for each class and point."""
    rows = database.rows(
        "SELECT class, point, max(utc_ms), is_ticked FROM ticks WHERE trainee = ? GROUP BY 1, 2",
        [trainee.id],
    )
    return [Tick(class_id, point, utc_ms, bool(ticked)) for class_id, point, utc_ms, ticked in rows]


def ticked_in(database: Database, class_id: str) -> defaultdict[str, set[str]]:
    """The points that stand ticked, by trainee's id."""
    rows = database.rows(
        "SELECT trainee, point, max(utc_ms), is_ticked FROM ticks WHERE class = ? GROUP BY 1, 2",
        [class_id],
    )
    found = defaultdict(set)
    for trainee_id, point, _utc_ms, is_ticked in rows:
        if is_ticked:
            found[trainee_id].add(point)
    return found
