"""The history of a trainee's lessons, checks and reviews, and their course as it stands."""

import msgspec

from trainer.engine.game import Game
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.auditions import unseen_auditions
from trainer.storage.records.derived import learning_of
from trainer.training.course.activities import ActivityRecord
from trainer.training.course.course import Course
from trainer.training.runs.options import PracticeOptions

_DECODER = msgspec.json.Decoder(ActivityRecord)


def save_activity(database: Database, trainee: Trainee, record: ActivityRecord) -> None:
    """Saved as it goes. Of two copies of a record, the one that got further stays."""
    progress = record.is_finished << 40 | record.asked << 20 | record.seconds
    with database.transaction() as connection:
        connection.execute(
            "INSERT INTO activities VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
            "SET progress = excluded.progress, record = excluded.record "
            "WHERE excluded.progress > progress",
            (record.id, trainee.id, record.utc_ms, progress, msgspec.json.encode(record).decode()),
        )


def activities_of(database: Database, trainee: Trainee) -> list[ActivityRecord]:
    """Oldest first."""
    rows = database.rows(
        "SELECT record FROM activities WHERE trainee = ? ORDER BY utc_ms, id", [trainee.id]
    )
    return [_DECODER.decode(record) for (record,) in rows]


def course_of(database: Database, trainee: Trainee, game: Game, options: PracticeOptions) -> Course:
    rules = game.rules
    return Course(
        game,
        options,
        learning_of(database, trainee, rules),
        [record for record in activities_of(database, trainee) if record.game == rules.game],
        unseen_auditions(database, trainee, rules),
    )
