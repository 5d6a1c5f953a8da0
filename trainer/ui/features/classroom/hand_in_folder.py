"""Choosing a class's hand-in folder, finding it again, and saying whether it has everything."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom import class_files, joining
from trainer.storage.classroom.folder import HandInFolder
from trainer.storage.classroom.sending import is_all_in_the_folder
from trainer.storage.database.connection import Database
from trainer.storage.people.classes import Classes
from trainer.training.classroom.school_class import SchoolClass
from trainer.training.model.attempt import local_time, stamp
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dates import short_date_and_time
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence, tell
from trainer.ui.kit.file_dialogs import ask_for_folder, ask_where_to_save
from trainer.ui.kit.flows import Pause
from trainer.ui.kit.layout import Panel, row
from trainer.ui.kit.text import Line
from trainer.ui.state.clock import now


def choose_hand_in_folder(
    parent: QWidget, database: Database, school_class: SchoolClass, then: Action
) -> None:
    window = parent.window()

    def use(folder: HandInFolder) -> None:
        try:
            folder.mark()
            Classes(database).hold(school_class, folder=str(folder.path), synced_ms=0)
        except InputError as error:
            tell(window, _("That did not work"), sentence(error))
        else:
            then()

    def chosen(path: Path) -> None:
        is_inside_one = path.name.startswith("class ") and HandInFolder(path.parent).is_within_reach
        folder = HandInFolder((path.parent if is_inside_one else path).resolve())
        held = Classes(database).held_for(school_class)
        is_the_first = held.is_taught_here and not held.folder
        if is_the_first or _has_the_class(folder, school_class):
            use(folder)
            return
        words = _(
            "Nobody else in the class uses this folder, so your work will not reach them. "
            "Choose it only if it replaces the old one: {folder}"
        )
        title = _("The class {name} is not in this folder").format(name=school_class.name)
        dialog = Dialog(window, title, paragraph(words.format(folder=path)), close=_("Cancel"))
        dialog.offer(_("Use it anyway"), "U", partial(use, folder), Style.PLAIN)
        again = partial(choose_hand_in_folder, window, database, school_class, then)
        dialog.offer(_("Another folder"), "Enter", again).open()

    ask_for_folder(window, _("Choose the hand-in folder"), chosen)


def _has_the_class(folder: HandInFolder, school_class: SchoolClass) -> bool:
    with suppress(InputError):
        return any(each.school_class.id == school_class.id for each in folder.class_files()[0])
    return False


async def find_hand_in_folder(
    parent: QWidget, database: Database, school_class: SchoolClass
) -> None:
    """Waits until the hand-in folder is there, asking for it to be plugged in or chosen."""
    while True:
        path = Classes(database).held_for(school_class).folder
        if path and HandInFolder(Path(path)).is_within_reach:
            return
        await Pause(partial(_ask_for_it, parent.window(), database, school_class, path))


def _ask_for_it(
    window: QWidget, database: Database, school_class: SchoolClass, path: str, again: Action
) -> None:
    choose = partial(choose_hand_in_folder, window, database, school_class, again)
    if path:
        words = _("Plug in the stick, or connect the shared drive. The folder was here: {folder}")
        missing = paragraph(words.format(folder=path))
        dialog = Dialog(window, _("The hand-in folder is not there"), missing, close=_("Cancel"))
        dialog.offer(_("Choose the folder"), "F", choose, Style.PLAIN)
        dialog.offer(_("Try again"), "Enter", again).open()
    else:
        words = _(
            "Work is handed in to one folder, on a USB stick or a shared drive. "
            "The instructor and every trainee choose the same one. This computer remembers it."
        )
        dialog = Dialog(
            window, _("Where is the hand-in folder?"), paragraph(words), close=_("Cancel")
        )
        dialog.offer(_("Choose the folder"), "Enter", choose).open()


def save_class_file(context: ClassContext) -> None:
    standing = context.taught.standing
    save = partial(joining.save_class_file, context.state.database, standing)
    saved = _("This file holds the class as it is now. Trainees can open it: {path}")
    title = _("Save the class file")
    ask_where_to_save(context.page, title, standing.name, class_files.SUFFIX, save, saved=saved)


def folder_standing(database: Database, school_class: SchoolClass) -> tuple[str, bool]:
    """Returns what is known of the folder, and whether it then had all that is here now."""
    held = Classes(database).held_for(school_class)
    if not held.folder:
        return _("Trainees get the class once you choose a hand-in folder."), False
    if not held.synced_ms or not is_all_in_the_folder(database, school_class):
        return _("Some changes are not in the hand-in folder yet."), False
    time = short_date_and_time(local_time(held.synced_ms, stamp(now())[1]))
    return _("The folder had everything when it was last seen: {time}.").format(time=time), True


class FolderReminder(Panel):
    """A reminder to send the class, shown only while trainees cannot get what has been set."""

    def __init__(self, context: ClassContext) -> None:
        self._context, self._words = context, Line("", theme.SMALL, "accent")
        send = Button(_("Send it now"), "F", context.page.wants_hand_ins.emit, Style.SMALL)
        super().__init__(row(12, (self._words, 1), send, gap=0))
        context.state.synced.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        words, is_there = folder_standing(
            self._context.state.database, self._context.taught.standing
        )
        self._words.setText(words)
        if is_there or self.parentWidget():  # without a parent, it would open as a window
            self.setHidden(is_there)
