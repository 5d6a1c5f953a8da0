"""An attempt as a row of the log."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct, convert

from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.records.snapshots import load_snapshot
from trainer.training.results.attempt import Attempt

_NAMES = ("rules_id", "rules_hash", "sequence", *Attempt.__struct_fields__)
COLUMNS = ", ".join(f"attempts.{name}" for name in _NAMES)
INSERT = (
    f"INSERT INTO attempts (trainee, {', '.join(_NAMES)}) VALUES (?{', ?' * len(_NAMES)}) "
    "ON CONFLICT (id) DO NOTHING"
)


class LoggedAttempt(Struct, frozen=True, gc=False):
    """An attempt, with what it was dealt under and its position in the trainee's log."""

    rules: Rules
    rules_hash: str
    sequence: int
    attempt: Attempt


def select_attempts(
    database: Database, clauses: str, values: Sequence[object]
) -> Iterator[LoggedAttempt]:
    """`clauses` is all that follows FROM."""

    @cache
    def rules_for(rules_id: str, rules_hash: str) -> Rules:
        return load_snapshot(database, rules_hash).rules(rules_id)

    for row in database.stream(f"SELECT {COLUMNS} FROM {clauses}", values):
        yield LoggedAttempt(rules_for(row[0], row[1]), row[1], row[2], convert(row[3:], Attempt))
