"""The log of attempts, which is only ever added to."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import astuple

from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records import derived
from trainer.storage.records.snapshots import load_snapshot, save_snapshot
from trainer.training.results.attempt import Attempt

_NAMES = ("rules_id", "rules_hash", "sequence", *Attempt.__struct_fields__)
_COLUMNS = ", ".join(f"attempts.{name}" for name in _NAMES)
_IN_ORDER = "attempts WHERE trainee = ? ORDER BY sequence, id"
_REPORT_EVERY = 2000
INSERT = (
    f"INSERT INTO attempts (trainee, {', '.join(_NAMES)}) VALUES (?{', ?' * len(_NAMES)}) "
    "ON CONFLICT (id) DO NOTHING"
)


class LoggedAttempt(Struct, frozen=True, gc=False):
    """An attempt, with what it was dealt under and its place in the trainee's log."""

    rules: Rules
    sequence: int
    attempt: Attempt


def record(database: Database, trainee: Trainee, rules: Rules, attempts: Sequence[Attempt]) -> None:
    """Saves the attempts and what follows from them together. One already saved is passed over."""
    with database.transaction() as connection:
        owner = (trainee.id, rules.id, save_snapshot(database, rules))
        query = "SELECT coalesce(max(sequence), 0) FROM attempts WHERE trainee = ?"
        [(sequence,)] = database.rows(query, [trainee.id])
        added = []
        for attempt in attempts:
            # The time, except that it never runs backward when the clock does.
            sequence = max(attempt.utc_ms, sequence + 1)
            if connection.execute(INSERT, (*owner, sequence, *astuple(attempt))).rowcount:
                added.append((rules, sequence, attempt))
        derived.extend(database, trainee.id, added)


def _select(database: Database, clauses: str, values: Sequence[object]) -> Iterator[LoggedAttempt]:
    rules_for = cache(partial(load_snapshot, database))
    for row in database.stream(f"SELECT {_COLUMNS} FROM {clauses}", values):
        yield LoggedAttempt(rules_for(row[1], row[0]), row[2], convert(row[3:], Attempt))


def entries(database: Database, trainee: Trainee) -> Iterator[LoggedAttempt]:
    """A trainee's attempts, in the order that they were made."""
    return _select(database, _IN_ORDER, [trainee.id])


def rows_of(database: Database, trainee: Trainee) -> Iterator[tuple[Any, ...]]:
    """The same, undecoded: the rules' id and hash, the sequence, then the attempt's fields."""
    return database.stream(f"SELECT {_COLUMNS} FROM {_IN_ORDER}", [trainee.id])


def open_misses(
    database: Database, trainee: Trainee, rules_id: str, most: int, skip: int = 0
) -> list[LoggedAttempt]:
    """Wrong answers that have not been cleared, newest first."""
    clauses = (
        "open_misses AS miss JOIN attempts ON attempts.id = miss.attempt "
        "WHERE miss.trainee = ? AND miss.rules_id = ? ORDER BY miss.sequence DESC LIMIT ? OFFSET ?"
    )
    return list(_select(database, clauses, [trainee.id, rules_id, most, skip]))


def count_open_misses(database: Database, trainee: Trainee, rules_id: str) -> int:
    query = "SELECT count(*) FROM open_misses WHERE trainee = ? AND rules_id = ?"
    return int(database.rows(query, [trainee.id, rules_id])[0][0])


def rebuild_statistics(
    database: Database, trainee: Trainee, report: Callable[[int], object] = lambda _: None
) -> None:
    """`report` is told how many attempts are done, now and then."""

    def log() -> Iterator[tuple[Rules, int, Attempt]]:
        for done, entry in enumerate(entries(database, trainee)):
            if done % _REPORT_EVERY == 0:
                report(done)
            yield entry.rules, entry.sequence, entry.attempt

    with database.transaction():
        derived.forget(database, trainee.id)
        derived.extend(database, trainee.id, log())
