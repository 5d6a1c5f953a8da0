"""The Class page on a computer that lacks the class key. It shows nobody's work."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.classroom import joining, rekeying
from trainer.storage.classroom.folder import HandInFolder
from trainer.storage.classroom.keys import ClassKey
from trainer.storage.classroom.sync import Sync
from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.training.classroom.school_class import SchoolClass
from trainer.training.course.pictures import unit_picture
from trainer.training.course.units import TABLE
from trainer.ui.features.classroom.class_key import show_class_key, start_again
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.empty_tab import empty_tab
from trainer.ui.features.classroom.hand_in_folder import find_hand_in_folder
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import Dialog, ask_for_text, paragraph, tell
from trainer.ui.kit.fields import LatinField
from trainer.ui.kit.flows import flow
from trainer.ui.kit.progress import in_background
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


def without_the_key(context: ClassContext, school_class: SchoolClass) -> QWidget:
    state, window = context.state, context.page.window()
    was_taught_here = Classes(state.database).held_for(school_class).is_taught_here
    may_make_one = rekeying.may_make_a_key(state.database, school_class)
    buttons = []
    if school_class.public_key:
        title = _("Do you teach this class?")
        words = _(
            "Type the class key to set work and see results on this computer. The instructor "
            "finds it on the Set up tab. Trainees need nothing on this page."
        )
        enter = partial(_ask_for_the_key, context, school_class)
        buttons.append(Button(_("Type the class key"), "Enter", enter, Style.GOLD))
        if may_make_one:
            lost = partial(start_again, window, state, school_class)
            buttons.append(Button(_("The key is lost"), "L", lost, Style.SMALL))
    elif may_make_one:
        title = _("This class needs a key")
        words = _(
            "A class key seals the trainees' work, so that only the instructor can read it. "
            "Make it once, on the instructor's own computer. Laptops keep their work until then."
        )
        make = partial(_make_the_key, window, state, school_class)
        buttons.append(Button(_("I am the instructor: make the key"), "K", make, Style.GOLD))
    else:
        title = _("Waiting for the instructor")
        words = _(
            "This class has no key yet, so work cannot be sealed. It waits on this computer "
            "until the instructor has opened the class in this version of the trainer."
        )
    if was_taught_here:
        unmark = partial(_be_a_laptop, context, school_class)
        buttons.append(Button(_("This is a trainee's laptop"), "T", unmark, Style.SMALL))
    elif joining.may_leave(state.database, school_class):
        leave = partial(_leave, state, school_class)
        buttons.append(Button(_("Take the class off this computer"), "Del", leave, Style.SMALL))
    return empty_tab(title, words, unit_picture(context.game, TABLE), *buttons)


def _ask_for_the_key(context: ClassContext, school_class: SchoolClass) -> None:
    def use(typed: str) -> None:
        state = context.state
        standing = Classes(state.database).find(school_class.id) or school_class
        rekeying.enter_key(state.database, standing, ClassKey(typed))
        state.is_unlocked = True
        context.page.wants_hand_ins.emit()
        state.reload()

    ask_for_text(context.page, _("Class key"), "", 40, use, kind=LatinField)


@flow
async def _make_the_key(window: QWidget, state: State, school_class: SchoolClass) -> None:
    """Makes the class key, unless the folder shows that another computer has made it already."""

    def work(own: Database, report: ReportProgress) -> SchoolClass:
        classes = Classes(own)
        found = Sync(own, now(), report).with_own_folders()
        standing = classes.find(school_class.id) or school_class
        if not standing.public_key and not found.started_again:
            folder = HandInFolder(Path(classes.held_for(standing).folder))
            files = folder.class_files()[0] if classes.held_for(standing).folder else []
            standing = rekeying.give_first_key(own, standing, files)
            Sync(own, now()).with_own_folders()
        return standing

    if Classes(state.database).held_for(school_class).folder:
        await find_hand_in_folder(window, state.database, school_class)
    standing = await in_background(window, _("Making the key"), state.database.folder, work)
    state.reload()
    if Classes(state.database).has_key(standing):
        show_class_key(window, state, standing)
    else:
        words = _("Another computer has already made this class's key. Ask there for it.")
        tell(window, _("The class has a key"), words)


def _be_a_laptop(context: ClassContext, school_class: SchoolClass) -> None:
    def unmark() -> None:
        rekeying.stop_teaching(context.state.database, school_class)
        context.state.reload()

    words = _(
        "Any homework, tests or ticks that were set only on this computer will not reach the "
        "class. The trainees' work is kept."
    )
    dialog = Dialog(
        context.page, _("Stop teaching from this computer?"), paragraph(words), close=_("Cancel")
    )
    dialog.offer(_("Stop teaching here"), "S", unmark).open()


def _leave(state: State, school_class: SchoolClass) -> None:
    joining.leave_class(state.database, school_class)
    state.reload()
