"""What an import means for the class that is shown."""

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.exchange.imported import Imported
from trainer.storage.people.classes import Classes
from trainer.ui.kit.dialogs import sentence
from trainer.ui.state.classes import enrol, is_instructor, shown_class
from trainer.ui.state.current import State
from trainer.ui.state.preferences import CLASS_SHOWN
from trainer.ui.state.routes import PageId, Route, page_of


def is_someone_elses(state: State, result: Imported) -> bool:
    """Whether the class that came is one that whoever is practising has no part in."""
    classes, came = Classes(state.database), result.classes[-1]
    is_theirs = state.trainee in (*classes.everyone_of(came), classes.instructor_of(came))
    return not (is_theirs or classes.held_for(came).is_taught_here)


def join_shown_class(state: State, route: Route, result: Imported) -> None:
    """Whoever was imported joins it, and the result's notes say so.

    Work alone adds nobody who is in another class, or has been taken out of this one.
    """
    classes = Classes(state.database)
    if not (page_of(route) is PageId.CLASS or is_instructor(state)):
        return
    if result.classes:
        state.prefer(CLASS_SHOWN, result.classes[-1].id)
    if not (shown := shown_class(state)):
        return
    placed = {member for each in classes.taught_here() for member in classes.everyone_of(each)}
    placed.update(classes.instructors())
    with_work = [each.trainee for each in result.work]
    arriving = [*result.on_rosters, *(each for each in with_work if each not in placed)]
    try:
        count = len(enrol(state, shown, arriving))
    except InputError as error:
        result.notes += [_("Nobody joined the class."), sentence(error)]
        return
    if count:
        words = ngettext(
            "{count} trainee joined the class {name}.",
            "{count} trainees joined the class {name}.",
            count,
        )
        result.notes.append(words.format(count=number_text(count), name=shown.name))
