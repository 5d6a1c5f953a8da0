"""Statistics by day and drill, so that no page has to read the log."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.training.results.tally import Tally

Key = tuple[str, str, int, str, str]  # trainee, rules, day, drill, currency

_FIGURES = "currency, attempts, correct, cost, times, counts"
_COUNTS = msgspec.json.Decoder(dict[str, int])


def _tally(
    currency: str, attempts: int, correct: int, cost: str, times: bytes, counts: bytes
) -> Tally:
    packed = int.from_bytes(times, "little")
    return Tally(attempts, correct, {currency: int(cost)}, packed, _COUNTS.decode(counts))


def load(database: Database, key: Key) -> Tally:
    rows = database.rows(
        f"SELECT {_FIGURES} FROM day_tallies "
        "WHERE (trainee, rules_id, day, drill, currency) = (?, ?, ?, ?, ?)",
        key,
    )
    return _tally(*rows[0]) if rows else Tally()


def save(database: Database, tallies: Mapping[Key, Tally]) -> None:
    rows = (
        (
            *key,
            tally.attempts,
            tally.correct,
            str(tally.costs[key[-1]]),  # as text, since a sum of wild answers has no bound
            tally.times.to_bytes((tally.times.bit_length() + 7) // 8, "little"),
            msgspec.json.encode(tally.counts, order="sorted"),
        )
        for key, tally in tallies.items()
    )
    with database.transaction() as connection:
        connection.executemany(
            "REPLACE INTO day_tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows
        )


def daily(
    database: Database, trainee: Trainee, rules_id: str | None = None, since: int = 0
) -> Iterator[tuple[int, str, Tally]]:
    """(day, drill, tally), from the day `since` on."""
    query = (
        f"SELECT day, drill, {_FIGURES} FROM day_tallies "
        "WHERE trainee = ? AND rules_id = coalesce(?, rules_id) AND day >= ?"
    )
    for day, drill, *figures in database.stream(query, [trainee.id, rules_id, since]):
        yield day, drill, _tally(*figures)


def by_drill(
    database: Database, trainees: Sequence[Trainee], rules_id: str | None = None
) -> dict[str, Tally]:
    found: defaultdict[str, Tally] = defaultdict(Tally)
    for trainee in trainees:
        for _, drill, tally in daily(database, trainee, rules_id):
            found[drill].add(tally)
    return dict(found)


def scores(database: Database, trainee: Trainee, rules_id: str) -> dict[str, tuple[int, int]]:
    """(right, answers) by drill, which is quicker to get than whole tallies."""
    rows = database.rows(
        "SELECT drill, sum(correct), sum(attempts) FROM day_tallies "
        "WHERE trainee = ? AND rules_id = ? GROUP BY drill",
        [trainee.id, rules_id],
    )
    return {drill: (right, answers) for drill, right, answers in rows}
