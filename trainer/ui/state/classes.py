"""The class that the window is looking at."""

from collections.abc import Sequence

from trainer.storage.classroom.teaching import TaughtClass, taught_classes
from trainer.storage.people.class_rules import give_class_rules
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.state.current import State
from trainer.ui.state.preferences import RULES

EVERYONE = "everyone"  # chosen in place of a class's id


def shown_class(state: State) -> SchoolClass | None:
    """Returns the class that was chosen, or else the latest of those that matter most here."""
    classes = Classes(state.database)
    if state.preferences.class_id == EVERYONE and may_show_everyone(state):
        return None
    if (chosen := classes.find(state.preferences.class_id)) and not chosen.is_deleted:
        return chosen
    own = [each for each in classes.all() if classes.instructor_of(each) == state.trainee]
    return next(reversed(own or classes.taught_here() or classes.all()), None)


def in_our_charge(state: State) -> list[Trainee]:
    """Returns the trainees whose work may be shown on this computer, instructors aside."""
    classes = Classes(state.database)
    others = classes.taught_elsewhere()
    return [each for each in classes.all_but_instructors() if each not in others]


def may_show_everyone(state: State) -> bool:
    """Returns whether everyone here may be shown: not to a trainee who is taught elsewhere."""
    return state.trainee not in Classes(state.database).taught_elsewhere()


def is_instructor(state: State) -> bool:
    return state.trainee in Classes(state.database).instructors()


def follow_class_rules(state: State, school_class: SchoolClass, people: Sequence[Trainee]) -> None:
    """Gives people the class's rules. For whoever is practising, they show at the next reload."""
    rules_id = give_class_rules(state.database, school_class, people)
    if state.trainee in people:
        state.prefer(RULES, rules_id)


def enrol(state: State, school_class: SchoolClass, trainees: Sequence[Trainee]) -> list[Trainee]:
    """Enrols trainees, and returns those who are new. Without the class key it does nothing."""
    if not Classes(state.database).has_key(school_class):
        return []
    joined = TaughtClass(state.database, school_class).enrol(trainees)
    if state.trainee in joined:
        state.take_stored_rules()
    state.sync_wanted.emit()
    return joined


def follow_edited_rules(state: State) -> None:
    """Gives each class that is taught here its rule file as it is now."""
    if state.writes.trouble:
        return
    for taught in taught_classes(state.database):
        if taught.follow_edited_rules():
            state.sync_wanted.emit()
