"""The class that the window is looking at."""

from collections.abc import Sequence

from trainer.storage.people.class_rules import give_class_rules
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.state.current import State
from trainer.ui.state.preferences import RULES

EVERYONE = "everyone"  # chosen in place of a class's id


def shown_class(state: State) -> SchoolClass | None:
    """Until one is chosen, the instructor's own latest, or else the latest taught here."""
    classes = Classes(state.database)
    if state.preferences.class_id == EVERYONE:
        return None
    if chosen := classes.find(state.preferences.class_id):
        return chosen
    own = [each for each in classes.all() if classes.instructor_of(each) == state.trainee]
    return next(reversed(own or classes.taught_here()), None)


def is_instructor(state: State) -> bool:
    return state.trainee in Classes(state.database).instructors()


def follow_class_rules(state: State, school_class: SchoolClass, people: Sequence[Trainee]) -> None:
    """If whoever is practising is among them, it shows once the state is reloaded."""
    rules_id = give_class_rules(state.database, school_class, people)
    if state.trainee in people:
        state.prefer(RULES, rules_id)


def enrol(state: State, school_class: SchoolClass, trainees: Sequence[Trainee]) -> list[Trainee]:
    """Returns those who were not in it yet. Only the computer that teaches a class changes it."""
    classes = Classes(state.database)
    if not classes.is_taught_here(school_class):
        return []
    before = set(classes.members_of(classes.find(school_class.id) or school_class))
    grown = classes.enrol(school_class, trainees)
    joined = [each for each in classes.members_of(grown) if each not in before]
    if joined:
        follow_class_rules(state, grown, joined)
    return joined
