"""The log of attempts, which is only ever added to."""

from collections.abc import Iterator, Sequence
from typing import Any

from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.folding import fold
from trainer.storage.records.logged import COLUMNS, LoggedAttempt, insert_attempts, select_attempts
from trainer.storage.records.queries import among
from trainer.storage.records.rebuilding import bring_up_to_date
from trainer.storage.records.snapshots import save_snapshot, snapshot
from trainer.training.model.attempt import Attempt

_IN_ORDER = "attempts WHERE trainee = ? ORDER BY sequence, id"


def record(database: Database, trainee: Trainee, rules: Rules, attempts: Sequence[Attempt]) -> None:
    """Saves the attempts and what follows from them together. One already saved is passed over."""
    with database.transaction():
        bring_up_to_date(database)
        rules_hash = save_snapshot(database, snapshot(rules))
        query = "SELECT coalesce(max(sequence), 0) FROM attempts WHERE trainee = ?"
        [(sequence,)] = database.rows(query, [trainee.id])
        added = []
        for attempt in attempts:
            # The time, except that it never runs backward when the clock does.
            sequence = max(attempt.utc_ms, sequence + 1)
            entry = LoggedAttempt(rules, rules_hash, sequence, attempt)
            if insert_attempts(database, trainee.id, [entry]):
                added.append(entry)
        fold(database, trainee.id, added)


def entries(database: Database, trainee: Trainee) -> Iterator[LoggedAttempt]:
    """Returns a trainee's attempts, in the order that they were made."""
    return select_attempts(database, _IN_ORDER, [trainee.id])


def _of_runs(trainee: Trainee, runs: Sequence[str] | None) -> tuple[str, list[str]]:
    condition, values = among("run", runs)
    if runs is None:
        return "trainee = ?", [trainee.id]
    start = f"SELECT min(first_sequence) FROM runs WHERE trainee = ?{condition}"
    return f"trainee = ?{condition} AND sequence >= ({start})", [trainee.id, *values] * 2


def rows_of(
    database: Database, trainee: Trainee, runs: Sequence[str] | None = None
) -> Iterator[tuple[Any, ...]]:
    """Returns attempts undecoded, in order: the rules' id and hash, the sequence, the fields."""
    condition, values = _of_runs(trainee, runs)
    query = f"SELECT {COLUMNS} FROM attempts WHERE {condition} ORDER BY sequence, id"
    return database.stream(query, values)


def count_by_rules(
    database: Database, trainee: Trainee, runs: Sequence[str] | None = None
) -> list[tuple[str, str, int]]:
    """Returns (rules id, hash, attempts), most used first. With no runs, it reads the whole log."""
    condition, values = _of_runs(trainee, runs)
    return database.rows(
        f"SELECT rules_id, rules_hash, count(*) FROM attempts WHERE {condition} "
        "GROUP BY 1, 2 ORDER BY 3 DESC, 2, 1",
        values,
    )
