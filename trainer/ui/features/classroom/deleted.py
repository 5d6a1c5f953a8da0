"""Deleting a trainee, and the list of those who can still be brought back or erased."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom.deleting import (
    delete_trainee,
    deleted_elsewhere,
    erase_for_good,
    readmit,
)
from trainer.storage.classroom.erasing import UNDO_DAYS, undo_files
from trainer.storage.classroom.teaching import taught_classes
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_format import Person
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.edits import ClassDeleted
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.flows import flow
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.progress import in_background
from trainer.ui.kit.text import Line
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


def _changed(state: State) -> None:
    state.sync_wanted.emit()
    state.reload()


@flow
async def remove_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    window = parent.window()
    if len(state.trainees.all()) == 1:
        tell(window, _("The only trainee"), _("Add someone else before you delete this one."))
        return
    warning = _("Their answers and auditions leave this computer.")
    if trainee in Classes(state.database).in_any():
        warning = _(
            "Their name and all their work leave this computer, the hand-in folder, and each "
            "laptop at its next hand-in. To keep their work, take them out of the class instead."
        )
    undo = paragraph(_("You can undo this for {days} days.").format(days=UNDO_DAYS), "muted")
    title = _("Delete {name}?").format(name=trainee.name)
    dialog = Dialog(window, title, paragraph(warning), undo, close=_("Cancel"))
    erase = partial(_erase, window, state, trainee.name, state.trainees.ids_of(trainee))
    dialog.offer(_("Erase for good"), "E", erase, Style.PLAIN)
    await dialog.agreed(_("Delete"), "D")
    state.save_preferences()
    backup = await in_background(
        window,
        _("Deleting"),
        state.database.folder,
        lambda own, report: delete_trainee(own, trainee, report, now()),
    )
    _changed(state)
    words = _("For {days} days you can undo this: choose Classes, and then Recently deleted.")
    dialog = Dialog(window, _("Deleted"), paragraph(words.format(days=UNDO_DAYS)))
    await dialog.agreed(_("Undo"), "U", Style.PLAIN)
    _bring_back(window, state, backup)


@flow
async def _erase(window: QWidget, state: State, name: str, ids: list[str]) -> None:
    warning = _(
        "They are also removed from the backups, here and on every computer in the class. "
        "This cannot be undone."
    )
    title = _("Erase {name} for good?").format(name=name)
    dialog = Dialog(window, title, paragraph(warning), close=_("Cancel"))
    await dialog.agreed(_("Erase"), "Y")
    folder = state.database.folder
    await in_background(
        window, _("Deleting"), folder, lambda own, _report: erase_for_good(own, ids, now())
    )
    _changed(state)


@flow
async def _bring_back(window: QWidget, state: State, backup: Path) -> None:
    def work(own: Database, report: ReportProgress) -> None:
        for problem in Importer(own, report=report, now=now()).take([backup]).refused:
            raise InputError(problem)

    await in_background(window, _("Importing"), state.database.folder, work)
    _changed(state)


def _still_deleted(state: State) -> list[tuple[Person, Path]]:
    found = {}
    for path in sorted(undo_files(state.database.folder), key=lambda each: each.stat().st_mtime):
        try:
            file = ProgressFile(path)
        except InputError:
            continue
        if len(file.people) == 1 and not state.trainees.with_any_id(file.people[0].ids):
            found[file.people[0].ids[0]] = (file.people[0], path)
    return list(found.values())


def show_recently_deleted(window: QWidget, state: State) -> None:
    def line(name: str, *actions: tuple[str, Action]) -> QLayout:
        def act(action: Action) -> None:
            dialog.accept()
            action()

        buttons = (Button(label, "", partial(act, each), Style.SMALL) for label, each in actions)
        return row((Line(name), 1), *buttons, gap=6)

    def undelete(change: Action) -> None:
        change()
        _changed(state)

    here = _still_deleted(state)
    lines = [
        line(
            person.name,
            (_("Bring back"), partial(_bring_back, window, state, path)),
            (_("Erase for good"), partial(_erase, window, state, person.name, person.ids)),
        )
        for person, path in here
    ]
    listed = {each for person, _path in here for each in person.ids}
    lines += [
        line(
            name,
            (_("Bring back"), partial(undelete, partial(readmit, taught, member_id, name))),
            (_("Erase for good"), partial(_erase, window, state, name, [member_id])),
        )
        for taught in taught_classes(state.database)
        for member_id, name in deleted_elsewhere(state.database, taught).items()
        if member_id not in listed
    ]
    lines += [
        line(
            _("The class {name}").format(name=taught.standing.name),
            (_("Bring back"), partial(undelete, partial(taught.edit, ClassDeleted(False)))),
        )
        for taught in taught_classes(state.database)
        if taught.standing.is_deleted
    ]
    about = _("A deleted trainee stays on this list for {days} days.")
    listing = Scroller(column(*lines or [row(paragraph(_("Nothing is here.")))], STRETCH, gap=6))
    words = paragraph(about.format(days=UNDO_DAYS), "muted")
    dialog = Dialog(window, _("Recently deleted"), words, (listing, 1))
    dialog.resize(640, 380)
    dialog.open()
