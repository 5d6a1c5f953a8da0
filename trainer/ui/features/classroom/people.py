"""Adding, renaming and merging trainees."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.classroom import joining, teaching
from trainer.storage.classroom.deleting import merge_trainees
from trainer.storage.database.connection import Database
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import LONGEST_NAME, likeness, tidy_name
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.dialogs import Dialog, ask_for_text, paragraph, tell
from trainer.ui.kit.finding import TraineeFinder
from trainer.ui.kit.flows import flow
from trainer.ui.kit.progress import in_background
from trainer.ui.kit.switch import Switch
from trainer.ui.state.current import State


def add_unless_known(
    window: QWidget, database: Database, name: str, then: Callable[[Trainee], object]
) -> None:
    """Adds a trainee and calls `then` with them, or with whoever here proves to be the same."""
    trainees = Trainees(database)
    alike = None if trainees.named(name) else trainees.answering_to(name) or trainees.like(name)
    if alike is None:
        then(trainees.add(name))
        return

    def add() -> None:
        added = trainees.add(name)
        joining.decline(database, alike.id, added.id)
        then(added)

    question = _("{other} is already here. Is {name} the same person?")
    words = paragraph(question.format(other=alike.name, name=tidy_name(name)))
    dialog = Dialog(window, _("Same person?"), words, close=_("Cancel"))
    dialog.offer(_("No, add as new"), "N", add, Style.PLAIN)
    dialog.offer(_("Yes, the same"), "Y", partial(then, alike)).open()


def add_trainee(parent: QWidget, state: State, then: Callable[[Trainee], object]) -> None:
    add = partial(add_unless_known, parent.window(), state.database, then=then)
    ask_for_text(parent, _("The new trainee's name"), "", LONGEST_NAME, add)


def rename_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    def rename(name: str) -> None:
        teaching.rename_trainee(state.database, trainee, name)
        state.sync_wanted.emit()
        state.reload()

    ask_for_text(parent, _("Rename"), trainee.name, LONGEST_NAME, rename)


def merge_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    window = parent.window()
    not_ours = {trainee, *Classes(state.database).taught_elsewhere()}
    others = [each for each in state.trainees.all() if each not in not_ours]
    if not others:
        tell(window, _("The only trainee"), _("There is nobody else here to merge with."))
        return
    others.sort(key=lambda each: likeness(each.name) != likeness(trainee.name))
    title = _("Who is the same person as {name}?").format(name=trainee.name)
    TraineeFinder(window, title, others, partial(_confirm_merge, window, state, trainee)).open()


@flow
async def _confirm_merge(window: QWidget, state: State, one: Trainee, other: Trainee) -> None:
    names = {one: one.name, other: other.name}
    keep = Switch(_("Name to keep"), "N", names, one, lambda _kept: None)
    title = _("Merge {name} and {other}?").format(name=one.name, other=other.name)
    what = _(
        "They become one trainee, with the answers and auditions of both. "
        "Files under either name then go to that trainee. A backup is made first."
    )
    dialog = Dialog(window, title, paragraph(what), keep, close=_("Cancel"))
    await dialog.agreed(_("Merge"), "M")
    kept, gone = (one, other) if keep.value == one else (other, one)
    state.save_preferences()
    backup = await in_background(
        window,
        _("Merging"),
        state.database.folder,
        lambda own, report: merge_trainees(own, kept, gone, report),
    )
    state.sync_wanted.emit()
    state.reload()
    undo = _("To undo this, delete {name} and then import the backup: {backup}")
    tell(window, _("Merged"), undo.format(name=kept.name, backup=backup))
