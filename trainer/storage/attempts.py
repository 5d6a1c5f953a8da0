"""The log of attempts, which is only ever added to."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from msgspec import Struct, convert
from msgspec.structs import astuple

from trainer.engine.rules import Rules
from trainer.storage import tallies
from trainer.storage.database import Database
from trainer.storage.snapshots import keep_snapshot, load_snapshot
from trainer.storage.trainees import Trainee
from trainer.training.attempt import Attempt

_COLUMNS = ", ".join(("trainee", "rules_id", "rules_hash", *Attempt.__struct_fields__))
_INSERT = (
    f"INSERT INTO attempts ({_COLUMNS}) VALUES ({', '.join('?' * len(_COLUMNS.split()))}) "
    "ON CONFLICT (id) DO NOTHING"
)


class Entry(Struct, frozen=True, gc=False):
    """An attempt, with whose it is and what it was dealt under."""

    trainee: str
    rules: Rules
    attempt: Attempt


def record(database: Database, trainee: Trainee, rules: Rules, attempts: Sequence[Attempt]) -> None:
    """Saves the attempts and their statistics together. One already saved is passed over."""
    with database.transaction() as connection:
        owner = (trainee.id, rules.id, keep_snapshot(database, rules))
        for attempt in attempts:
            if connection.execute(_INSERT, owner + astuple(attempt)).rowcount:
                tallies.count(database, trainee.id, rules, attempt)


def entries(database: Database, trainee: Trainee) -> Iterator[Entry]:
    """A trainee's attempts, oldest first."""
    rules_for = cache(partial(load_snapshot, database))
    query = f"SELECT {_COLUMNS} FROM attempts WHERE trainee = ? ORDER BY utc_ms, rowid"
    for owner, rules_id, rules_hash, *fields in database.stream(query, [trainee.id]):
        yield Entry(owner, rules_for(rules_hash, rules_id), convert(fields, Attempt))


def rebuild_statistics(database: Database, trainee: Trainee) -> None:
    with database.transaction():
        tallies.forget(database, trainee.id)
        for entry in entries(database, trainee):
            tallies.count(database, trainee.id, entry.rules, entry.attempt)
