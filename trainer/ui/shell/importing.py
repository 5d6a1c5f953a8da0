"""Importing files, however they reach the window."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.classroom.class_files import ClassFile, is_class_file, read_class_file
from trainer.storage.classroom.joining import is_started_again
from trainer.storage.classroom.rekeying import move_to, refuse_key
from trainer.storage.database.connection import Database
from trainer.storage.exchange.imported import Imported
from trainer.storage.exchange.importing import Importer, NameMatch, name_matches
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.exchange.roster_reader import Roster, read_roster
from trainer.storage.exchange.roster_rows import RosterName
from trainer.storage.exchange.rosters import is_roster
from trainer.storage.people.classes import Classes
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence
from trainer.ui.kit.file_dialogs import ask_for_files
from trainer.ui.kit.flows import Pause, flow
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.progress import in_background
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text
from trainer.ui.shell.roster_approval import RosterApproval
from trainer.ui.state.classes import enrol, is_instructor, shown_class
from trainer.ui.state.clock import now
from trainer.ui.state.current import State
from trainer.ui.state.preferences import CLASS_SHOWN
from trainer.ui.state.routes import PageId, Route, page_of

Read = TypeVar("Read")


def ask_what_to_import(parent: QWidget, use: Callable[[list[Path]], object]) -> None:
    ours, others = _("Class, progress and rule files, and rosters"), _("All files")
    kinds = f"{ours} (*.3class *.3ct *.toml *.xlsx *.xls *.ods *.csv *.tsv *.txt);;{others} (*)"
    ask_for_files(parent, _("Import"), kinds, use)


@flow
async def import_files(
    parent: QWidget, database: Database, then: Callable[[Imported], object], paths: Sequence[Path]
) -> None:
    """Asks whatever the files leave open, and imports them. To cancel a question ends it all."""
    window, approved = parent.window(), {}
    for _path, file in _readable(filter(is_class_file, paths), read_class_file):
        if is_started_again(database, file):
            await _agree_to_a_new_key(window, database, file)
    rosters = list(_readable(filter(is_roster, dict.fromkeys(paths)), read_roster))
    for number, (path, roster) in enumerate(rosters, 1):
        place = _("{number} of {count}").format(number=number, count=len(rosters))
        name = f"{path.name} ({place})" if rosters[1:] else path.name
        approved[path] = await _approval(window, database, name, roster)
    same = await _who_is_the_same(window, name_matches(database, paths))
    together = {person for person in same if same[person]}

    def work(own: Database, report: ReportProgress) -> Imported:
        return Importer(own, same.keys() - together, report, together, approved, now()).take(paths)

    then(await in_background(window, _("Importing"), database.folder, work))


def _readable(paths: Iterable[Path], read: Callable[[Path], Read]) -> Iterator[tuple[Path, Read]]:
    for path in paths:
        with suppress(InputError):  # the import itself says what is wrong
            yield path, read(path)


async def _agree_to_a_new_key(window: QWidget, database: Database, file: ClassFile) -> None:
    question = _(
        "This class has been started again with a new key. If you use it, all the class "
        "work on this computer is handed in again, for whoever has that key to read. "
        "Use it only if your instructor told you to."
    )
    title = _("Use the new key of the class {name}?").format(name=file.school_class.name)
    dialog = Dialog(window, title, paragraph(question), close=_("Not now"))
    stay = partial(refuse_key, database, file.school_class, file)
    dialog.offer(_("Stay with the old key"), "S", stay, Style.PLAIN)
    await dialog.agreed(_("Use the new key"), "U")
    if here := Classes(database).find(file.school_class.id):
        move_to(database, here, file)


def _approval(
    window: QWidget, database: Database, name: str, roster: Roster
) -> Pause[list[RosterName]]:
    return Pause(lambda go_on: RosterApproval(window, database, name, roster, go_on).open())


async def _who_is_the_same(window: QWidget, matches: Mapping[str, NameMatch]) -> dict[str, bool]:
    """Returns, for each person whose name is like one here, whether they are that trainee."""
    same = {person: match.is_exact for person, match in matches.items()}
    if not same:
        return same
    choices, lines = {True: _("Same person"), False: _("Keep apart")}, []
    for person, match in matches.items():
        title = f"{match.name} ({match.path.name})"
        question = _("Is this {name}?").format(name=match.other_name)
        words = column(paragraph(title), Text(question, theme.SMALL, "muted", wrap=True), gap=0)
        switch = Switch(title, "", choices, same[person], partial(same.__setitem__, person))
        lines.append(row((words, 1), switch))
    why = paragraph(_("These names are the same as other names here, or nearly the same."))
    listing = Scroller(column(*lines, STRETCH, gap=8))
    dialog = Dialog(window, _("Same person?"), why, (listing, 1), close=_("Cancel"))
    dialog.setMinimumWidth(640)
    await dialog.agreed(_("Import"), "Enter")
    return same


def is_someone_elses(state: State, result: Imported) -> bool:
    """Returns whether the class that came is one that whoever is practising has no part in."""
    classes, came = Classes(state.database), result.classes[-1]
    is_theirs = state.trainee in (*classes.everyone_of(came), classes.instructor_of(came))
    return not (is_theirs or classes.held_for(came).is_taught_here)


def join_shown_class(state: State, route: Route, result: Imported) -> None:
    """Enrols whoever was imported in the class on show, and says so in the result's notes.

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
