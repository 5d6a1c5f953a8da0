"""The history of auditions."""

import msgspec

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.training.audition.result import Ending, Sitting


def keep_sitting(database: Database, trainee: Trainee, sitting: Sitting) -> None:
    """Saved as it goes, so that even a power cut leaves it on record, as abandoned.

    Of two copies of a sitting, the one that got further stays.
    """
    answered = sum(section.asked - section.unanswered for section in sitting.sections)
    progress = (sitting.ending is not Ending.ABANDONED) << 40 | answered << 20 | sitting.seconds
    with database.transaction() as connection:
        connection.execute(
            "INSERT INTO sittings VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
            "SET progress = excluded.progress, result = excluded.result "
            "WHERE excluded.progress > progress",
            (
                sitting.id,
                trainee.id,
                sitting.utc_ms,
                progress,
                msgspec.json.encode(sitting).decode(),
            ),
        )


def sittings_of(database: Database, trainee: Trainee) -> list[Sitting]:
    """Oldest first."""
    rows = database.rows(
        "SELECT result FROM sittings WHERE trainee = ? ORDER BY utc_ms, id", [trainee.id]
    )
    return [msgspec.json.decode(result, type=Sitting) for (result,) in rows]
