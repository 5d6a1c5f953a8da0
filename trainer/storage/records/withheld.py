"""Finds the sittings of class tests whose answers the instructor has not yet released."""

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee

_UNRELEASED = """
    WITH tests (class, id) AS (
        SELECT classes.id, json_extract(value, '$.id') FROM classes, json_each(record, '$.tests')
        WHERE json_extract(value, '$.is_released') IS NOT TRUE
        UNION ALL SELECT classes.id, value FROM classes, json_each(record, '$.removed_tests')
    )
    SELECT sittings.id, classes.id FROM tests
    CROSS JOIN classes ON classes.id = tests.class
    CROSS JOIN sittings
    WHERE trainee = ? AND json_extract(result, '$.test.id') = tests.id
"""
_WITHOUT_THE_KEY = """
    AND class_key = '' AND NOT (is_taught_here AND json_extract(record, '$.public_key') ISNULL)
"""


def unreleased_sittings(database: Database, trainee: Trainee) -> dict[str, str]:
    """Returns the class of each sitting, by id, whose questions its trainee may not see yet."""
    return dict(database.rows(_UNRELEASED, [trainee.id]))


def withheld_sittings(database: Database, trainee: Trainee) -> dict[str, str]:
    """Returns those of them that nobody on this computer may see, since it does not teach."""
    return dict(database.rows(_UNRELEASED + _WITHOUT_THE_KEY, [trainee.id]))
