"""How tallies and learning are held in the derived tables."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import msgspec

from trainer.storage.database.connection import Database
from trainer.training.model.tally import Tally, total
from trainer.training.skills.learning.record import Learning, Try, UnguidedRounds
from trainer.training.skills.learning.skill_record import SkillRecord

TallyKey = tuple[int, str, str, str]  # day, rules id, rules hash, drill

TALLY = msgspec.json.Decoder(Tally)
_SKILL_ROW = msgspec.json.Decoder(tuple[SkillRecord | None, list[Try]])
_ROUNDS = msgspec.json.Decoder(UnguidedRounds)

_DAY_TALLY = (
    "SELECT tally FROM day_tallies "
    "WHERE (trainee, day, rules_id, rules_hash, drill) = (?, ?, ?, ?, ?)"
)
_DRILL_TALLY = "SELECT tally FROM drill_tallies WHERE (trainee, rules_hash, drill) = (?, ?, ?)"


def add_tallies(database: Database, trainee_id: str, new: Mapping[TallyKey, Tally]) -> None:
    """Adds each tally to its day's row, and to its drill's running total."""
    by_drill: defaultdict[tuple[str, ...], list[Tally]] = defaultdict(list)
    with database.transaction() as connection:
        for (day, rules_id, rules_hash, drill), tally in new.items():
            by_drill[trainee_id, rules_hash, drill].append(tally)
            day_key = (trainee_id, day, rules_id, rules_hash, drill)
            whole = _added_to_stored(database, _DAY_TALLY, day_key, [tally])
            row = (*day_key, whole.attempts, whole.correct, _encoded(whole))
            connection.execute("REPLACE INTO day_tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        for key, tallies in by_drill.items():
            blob = _encoded(_added_to_stored(database, _DRILL_TALLY, key, tallies))
            connection.execute("REPLACE INTO drill_tallies VALUES (?, ?, ?, ?)", (*key, blob))


def _added_to_stored(
    database: Database, query: str, key: Sequence[object], new: list[Tally]
) -> Tally:
    tallies = [*new, *(TALLY.decode(stored) for (stored,) in database.rows(query, key))]
    return total(tallies) if tallies[1:] else tallies[0]


def _encoded(tally: Tally) -> bytes:
    return msgspec.json.encode(tally, order="sorted")


def load_skills(
    database: Database, trainee_id: str, keys: Collection[str], learning: Learning
) -> None:
    """Adds to `learning` what is stored under these keys."""
    marks = ", ".join("?" * len(keys))
    query = f"SELECT skill_key, record FROM learning WHERE trainee = ? AND skill_key IN ({marks})"
    for key, stored in database.rows(query, [trainee_id, *keys]):
        record, tries = _SKILL_ROW.decode(stored)
        if record:
            learning.skills[key] = record
        if tries:
            learning.tries[key] = tries


def save_skills(database: Database, trainee_id: str, learning: Learning) -> None:
    skills, tries = learning.skills, learning.tries
    rows = (
        (trainee_id, key, msgspec.json.encode((skills.get(key), tries.get(key, []))))
        for key in skills.keys() | tries.keys()
    )
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO learning VALUES (?, ?, ?)", rows)


def load_rounds(database: Database, trainee_id: str, main_game: str) -> UnguidedRounds:
    query = "SELECT record FROM unguided_rounds WHERE trainee = ? AND main_game = ?"
    rows = database.rows(query, [trainee_id, main_game])
    return _ROUNDS.decode(rows[0][0]) if rows else UnguidedRounds()


def save_rounds(database: Database, trainee_id: str, rounds: Mapping[str, UnguidedRounds]) -> None:
    rows = ((trainee_id, game, msgspec.json.encode(each)) for game, each in rounds.items())
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO unguided_rounds VALUES (?, ?, ?)", rows)
