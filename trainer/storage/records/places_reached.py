"""Keeps each sitting that is under way, so that a crash does not end it."""

import msgspec

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.auditions import save_audition, stored_auditions
from trainer.training.runs.audition.result import AuditionResult, Ending
from trainer.training.runs.audition.resuming import PlaceReached


def save_sitting(
    database: Database, trainee: Trainee, result: AuditionResult, place: PlaceReached | None
) -> None:
    """Saves the result as it stands, and its place for as long as it can go on."""
    with database.transaction() as connection:
        save_audition(database, trainee, result)
        if place and result.ending is Ending.INTERRUPTED:
            row = (result.id, trainee.id, msgspec.json.encode(place).decode())
            connection.execute("REPLACE INTO places_reached VALUES (?, ?, ?)", row)
        else:
            connection.execute("DELETE FROM places_reached WHERE sitting = ?", [result.id])


def interrupted(database: Database, trainee: Trainee) -> list[tuple[AuditionResult, PlaceReached]]:
    """Returns the sittings that they can go on with on this computer, oldest first."""
    query = "SELECT sitting, place FROM places_reached WHERE trainee = ?"
    places = dict(database.rows(query, [trainee.id]))
    return [
        (result, msgspec.json.decode(places[result.id], type=PlaceReached))
        for result, _position in stored_auditions(database, trainee, list(places))
        if result.ending is Ending.INTERRUPTED
    ]
