"""Finds the sittings of class tests whose answers the instructor has not yet released."""

import msgspec
from msgspec import Struct

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.rebuilding import rebuild_statistics

_SITTINGS = """
    SELECT id, json_extract(result, '$.test.id') AS test, json_extract(result, '$.follows') NOTNULL
    FROM sittings WHERE trainee = ? AND test NOTNULL
"""
_WITH_THE_KEY = """
    SELECT id FROM classes
    WHERE class_key != '' OR (is_taught_here AND json_extract(record, '$.public_key') ISNULL)
"""


class _Test(Struct):
    id: str
    is_released: bool = False


class _Class(Struct):
    """The part of a stored class that is needed here. The whole would slow every launch."""

    id: str
    members: set[str] = set()
    tests: list[_Test] = []
    removed_tests: dict[str, bool] = {}

    @property
    def releases(self) -> dict[str, bool]:
        return self.removed_tests | {test.id: test.is_released for test in self.tests}


def unreleased_sittings(database: Database, trainee: Trainee) -> dict[str, str]:
    """Returns the class of each sitting, by id, whose questions its trainee may not see yet."""
    if not (sittings := database.rows(_SITTINGS, [trainee.id])):
        return {}
    records = database.rows("SELECT record FROM classes ORDER BY rowid")
    classes = [msgspec.json.decode(record, type=_Class) for (record,) in records]
    ids, found = Trainees(database).ids_of(trainee), {}
    theirs = [each for each in classes if not each.members.isdisjoint(ids)]
    for sitting, test, is_of_format_3 in sittings:
        # A test that no class here knows may be newer than this computer's copy of their class.
        owners = [each for each in classes if test in each.releases]
        owners = owners or (theirs if is_of_format_3 else [])
        if owners and not owners[0].releases.get(test):
            found[sitting] = owners[0].id
    return found


def withheld_sittings(database: Database, trainee: Trainee) -> dict[str, str]:
    """Returns the unreleased sittings of classes not taught here, which nobody here may see."""
    taught = {each for (each,) in database.rows(_WITH_THE_KEY)}
    unreleased = unreleased_sittings(database, trainee)
    return {sitting: owner for sitting, owner in unreleased.items() if owner not in taught}


def withhold_from_statistics(database: Database, trainee: Trainee) -> None:
    """Keeps a withheld test's skills and mistakes out of Progress, and puts them in on release."""
    sittings = database.rows(_SITTINGS, [trainee.id])
    since_format_3 = {sitting for sitting, _test, is_of_format_3 in sittings if is_of_format_3}
    wanted = since_format_3 & withheld_sittings(database, trainee).keys()
    query = "SELECT sitting FROM sittings_withheld WHERE trainee = ?"
    if changed := wanted ^ {each for (each,) in database.rows(query, [trainee.id])}:
        with database.transaction() as connection:
            connection.execute("DELETE FROM sittings_withheld WHERE trainee = ?", [trainee.id])
            rows = [(each, trainee.id) for each in wanted]
            connection.executemany("REPLACE INTO sittings_withheld VALUES (?, ?)", rows)
            answered = "SELECT 1 FROM attempts WHERE id BETWEEN ?1 AND ?1 || '/' LIMIT 1"
            if any(database.rows(answered, [each]) for each in changed):
                rebuild_statistics(database, trainee)
