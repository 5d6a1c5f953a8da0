"""Statistics by day and drill, kept as attempts are saved so that no page reads the log."""

from collections import defaultdict
from collections.abc import Sequence

from trainer.engine.rules import Rules
from trainer.storage.database import Database
from trainer.storage.trainees import Trainee
from trainer.training.attempt import Attempt
from trainer.training.tally import Tally

_FIGURES = "currency, attempts, correct, cost, times"


def _tally(currency: str, attempts: int, correct: int, cost: int, times: bytes) -> Tally:
    return Tally(attempts, correct, {currency: cost}, int.from_bytes(times, "little"))


def count(database: Database, trainee: str, rules: Rules, attempt: Attempt) -> None:
    key = (trainee, rules.id, attempt.day, attempt.drill, rules.currency)
    with database.transaction() as connection:
        row = connection.execute(
            f"SELECT {_FIGURES} FROM day_tallies "
            "WHERE (trainee, rules_id, day, drill, currency) = (?, ?, ?, ?, ?)",
            key,
        ).fetchone()
        tally = _tally(*row) if row else Tally()
        tally.count(attempt, rules.currency)
        times = tally.times.to_bytes((tally.times.bit_length() + 7) // 8, "little")
        connection.execute(
            "REPLACE INTO day_tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*key, tally.attempts, tally.correct, tally.costs[rules.currency], times),
        )


def forget(database: Database, trainee: str) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM day_tallies WHERE trainee = ?", [trainee])


def by_drill(
    database: Database, trainees: Sequence[Trainee], rules_id: str | None = None
) -> dict[str, Tally]:
    found: defaultdict[str, Tally] = defaultdict(Tally)
    query = (
        f"SELECT drill, {_FIGURES} FROM day_tallies "
        "WHERE trainee = ? AND rules_id = coalesce(?, rules_id)"
    )
    for trainee in trainees:
        for drill, *figures in database.stream(query, [trainee.id, rules_id]):
            found[drill].add(_tally(*figures))
    return dict(found)
