"""How tallies and learning are held in the derived tables."""

from collections.abc import Collection, Mapping

import msgspec

from trainer.storage.database.connection import Database
from trainer.training.learning.record import Learning, Try, UnguidedRounds
from trainer.training.learning.skill_record import SkillRecord
from trainer.training.results.tally import Tally

TallyKey = tuple[int, str, str, str]  # day, rules id, rules hash, drill

TALLY = msgspec.json.Decoder(Tally)
_SKILL_ROW = msgspec.json.Decoder(tuple[SkillRecord | None, list[Try]])
_ROUNDS = msgspec.json.Decoder(UnguidedRounds)


def load_tally(database: Database, trainee_id: str, key: TallyKey) -> Tally:
    rows = database.rows(
        "SELECT tally FROM day_tallies "
        "WHERE (trainee, day, rules_id, rules_hash, drill) = (?, ?, ?, ?, ?)",
        (trainee_id, *key),
    )
    return TALLY.decode(rows[0][0]) if rows else Tally()


def save_tallies(database: Database, trainee_id: str, tallies: Mapping[TallyKey, Tally]) -> None:
    rows = (
        (trainee_id, *key, each.attempts, each.correct, msgspec.json.encode(each, order="sorted"))
        for key, each in tallies.items()
    )
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO day_tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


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
