"""What someone is to the classes here. Where there is none, a launch loads nothing for this."""

from enum import Enum, auto

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee


class Role(Enum):
    ALONE = auto()
    MEMBER = auto()
    INSTRUCTOR = auto()


def has_classes(database: Database) -> bool:
    return bool(database.rows("SELECT 1 FROM classes LIMIT 1"))


def role_of(database: Database, trainee: Trainee) -> Role:
    if not has_classes(database):
        return Role.ALONE
    from trainer.storage.people.classes import Classes

    classes = Classes(database)
    if classes.joined_by(trainee):
        return Role.MEMBER
    return (
        Role.INSTRUCTOR if classes.taught_here() or trainee in classes.instructors() else Role.ALONE
    )


def rules_from_class(database: Database, trainee: Trainee) -> str:
    """Gives a trainee the rules of the latest class they teach or are in. Returns the id or ""."""
    if not has_classes(database):
        return ""
    from trainer.storage.people.class_rules import give_class_rules
    from trainer.storage.people.classes import Classes

    classes = Classes(database)
    taught = [each for each in classes.all() if classes.instructor_of(each) == trainee]
    theirs = taught or classes.joined_by(trainee)
    return give_class_rules(database, theirs[-1], [trainee]) if theirs else ""
