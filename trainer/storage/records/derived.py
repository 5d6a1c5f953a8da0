"""Everything that is worked out from the log: kept up as attempts arrive, and rebuildable."""

from collections import Counter
from collections.abc import Iterable

import msgspec

from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.records import tallies
from trainer.storage.records.snapshots import load_snapshot, snapshot
from trainer.training.learning.record import Learning
from trainer.training.results.attempt import Attempt
from trainer.training.results.tally import Tally

_TABLES = ("day_tallies", "rules_used", "learning", "open_misses")
_LEARNING = msgspec.json.Decoder(Learning)


def learning_of(database: Database, trainee: str, rules_id: str) -> Learning:
    query = "SELECT record FROM learning WHERE trainee = ? AND rules_id = ?"
    rows = database.rows(query, [trainee, rules_id])
    return _LEARNING.decode(rows[0][0]) if rows else Learning()


def rules_used(database: Database, trainee: str) -> list[tuple[Rules, int]]:
    """With the number of attempts under each, the most used first."""
    query = (
        "SELECT hash, rules_id, attempts FROM rules_used WHERE trainee = ? ORDER BY 3 DESC, 1, 2"
    )
    return [
        (load_snapshot(database, *key), count) for *key, count in database.rows(query, [trainee])
    ]


def forget(database: Database, trainee: str) -> None:
    with database.transaction() as connection:
        for table in _TABLES:
            connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee])


def extend(
    database: Database, trainee: str, attempts: Iterable[tuple[Rules, int, Attempt]]
) -> None:
    """Takes in (rules, place in the log, attempt), in order, after all that was taken before."""
    days: dict[tallies.Key, Tally] = {}
    learnt: dict[str, Learning] = {}
    missed: list[tuple[str, str, int, str]] = []
    cleared: list[tuple[str, str]] = []
    used: Counter[tuple[str, str]] = Counter()
    rules, game, version = None, None, ("", "")
    with database.transaction() as connection:
        for dealt_under, sequence, attempt in attempts:
            if game is None or rules is not dealt_under:  # hashing rules for every row is slow
                rules, game = dealt_under, game_for(dealt_under)
                version = rules.id, snapshot(rules)[0]
            used[version] += 1
            if attempt.retry_of:
                cleared += [(trainee, attempt.retry_of)] * attempt.grade.is_right
                continue
            key = (trainee, rules.id, attempt.day, attempt.drill, rules.currency)
            if key not in days:
                days[key] = tallies.load(database, key)
            days[key].count(attempt, rules.currency)
            if rules.id not in learnt:
                learnt[rules.id] = learning_of(database, trainee, rules.id)
            learnt[rules.id].note(game, attempt)
            if not attempt.grade.is_right:
                missed.append((trainee, rules.id, sequence, attempt.id))
        tallies.save(database, days)
        connection.executemany(
            "INSERT INTO rules_used VALUES (?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts",
            [(trainee, *version, count) for version, count in used.items()],
        )
        records = [(trainee, each, msgspec.json.encode(learnt[each])) for each in learnt]
        connection.executemany("REPLACE INTO learning VALUES (?, ?, ?)", records)
        connection.executemany("INSERT INTO open_misses VALUES (?, ?, ?, ?)", missed)
        connection.executemany("DELETE FROM open_misses WHERE trainee = ? AND attempt = ?", cleared)
