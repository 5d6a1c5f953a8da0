"""Showing and printing the class key and the personal codes, and changing who holds the key."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.classroom import rekeying
from trainer.storage.classroom.folder import HandInFolder
from trainer.storage.classroom.sync import Sync
from trainer.storage.database.connection import Database
from trainer.storage.database.settings import save_setting, setting
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.hand_in_folder import find_hand_in_folder
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.flows import flow
from trainer.ui.kit.layout import Panel, column
from trainer.ui.kit.painting import CENTRE
from trainer.ui.kit.progress import in_background
from trainer.ui.kit.text import Text
from trainer.ui.paper.documents import TextDocument
from trainer.ui.paper.printing import Compose, ask_to_print, ask_to_save_pdf
from trainer.ui.state.clock import now
from trainer.ui.state.current import State

_SEEN = "key seen of "


def _on_the_felt(code: str) -> Panel:
    letters = Text(code, theme.DISPLAY, "on_felt", bold=True)
    letters.setAlignment(CENTRE)
    return Panel(column(letters, margin=24), "felt")


def _with_paper(dialog: Dialog, compose: Compose, file_name: str) -> Dialog:
    save = partial(ask_to_save_pdf, dialog, compose, file_name)
    dialog.offer(_("Save as PDF"), "Ctrl+S", save, Style.PLAIN, closes=False)
    return dialog.offer(_("Print"), "Ctrl+P", partial(ask_to_print, dialog, compose), closes=False)


def has_seen_the_key(database: Database, school_class: SchoolClass) -> bool:
    return setting(database, _SEEN + school_class.id) == school_class.public_key


def show_class_key(window: QWidget, state: State, school_class: SchoolClass) -> None:
    key = Classes(state.database).held_for(school_class).class_key
    title = _("The class key of {name}").format(name=school_class.name)
    why = _(
        "Write it down or print it, and keep it away from trainees. With this key and the hand-in "
        "folder, any computer can teach the class and read everyone's work."
    )

    def sheets() -> list[TextDocument]:
        sheet = TextDocument(title, name=school_class.name)
        sheet.heading(key)
        sheet.paragraph(why)
        sheet.paragraph(
            _("Open the class file. Choose I am the instructor, and then Type the class key.")
        )
        return [sheet]

    save_setting(state.database, _SEEN + school_class.id, school_class.public_key)
    dialog = Dialog(window, title, _on_the_felt(key), paragraph(why))
    dialog.setMinimumWidth(640)
    dialog.finished.connect(lambda: state.synced.emit())
    _with_paper(dialog, sheets, title).open()


def _about_personal_codes() -> str:
    return _(
        "A personal code brings a trainee's own work to another computer, and resets their PIN. "
        "Give each trainee only their own."
    )


def show_personal_code(context: ClassContext, trainee: Trainee) -> None:
    title = _("Personal code of {name}").format(name=trainee.name)
    code = _on_the_felt(context.taught.personal_code(trainee))
    Dialog(context.page, title, code, paragraph(_about_personal_codes())).open()


def offer_personal_codes(context: ClassContext) -> None:
    taught = context.taught
    title = _("Personal codes for the class {name}").format(name=taught.standing.name)

    def sheets() -> list[TextDocument]:
        sheet = TextDocument(title, name=taught.standing.name)
        sheet.paragraph(_about_personal_codes())
        members = (each for each in taught.standing.roll if each.id in taught.standing.members)
        rows = sorted((each.name, taught.key.code_for(each.id).text) for each in members)
        sheet.table(rows, (_("Trainee"), _("Personal code")))
        return [sheet]

    how = _("The list has a line for each trainee, to cut apart.")
    dialog = Dialog(
        context.page, title, paragraph(_about_personal_codes()), paragraph(how, "muted")
    )
    _with_paper(dialog, sheets, title).open()


@flow
async def start_again(window: QWidget, state: State, school_class: SchoolClass) -> None:
    def work(own: Database, report: ReportProgress) -> SchoolClass:
        classes = Classes(own)
        Sync(own, now(), report).with_own_folders()  # all that the old key can still open
        started = rekeying.make_key(own, classes.find(school_class.id) or school_class)
        if HandInFolder(Path(classes.held_for(started).folder)).is_within_reach:
            Sync(own, now()).with_own_folders()
        return started

    what = _(
        "Do this if the key is lost, or the wrong person has it. The class gets a new key, and "
        "every trainee a new personal code. Each laptop is asked once whether to use the new "
        "key, and then hands in all its work again."
    )
    has_key = Classes(state.database).has_key(school_class)
    limit = (
        _("The old key still opens what is in the folder now.")
        if has_key
        else _("Test codes, ticks and notes need the old key, so the new class lacks them.")
    )
    title = _("Start the class again with a new key?")
    dialog = Dialog(window, title, paragraph(what), paragraph(limit, "muted"), close=_("Cancel"))
    await dialog.agreed(_("Make a new key"), "K")
    started = await in_background(window, _("Making the key"), state.database.folder, work)
    state.reload()
    show_class_key(window, state, started)


@flow
async def stop_teaching(window: QWidget, state: State, school_class: SchoolClass) -> None:
    def work(own: Database, report: ReportProgress) -> None:
        result = Sync(own, now(), report).with_own_folders()
        rekeying.stop_teaching_once_synced(own, school_class, result.done, now())

    what = _(
        "Do this before you give back a borrowed computer. Everything goes to the hand-in folder "
        "first. Then the key leaves this computer, with the work of every trainee who does not "
        "practise here. To teach from here again, you will need to type the key."
    )
    title = _("Stop teaching from this computer?")
    dialog = Dialog(window, title, paragraph(what), close=_("Cancel"))
    await dialog.agreed(_("Remove the key"), "R")
    await find_hand_in_folder(window, state.database, school_class)
    await in_background(window, _("Removing the key"), state.database.folder, work)
    state.reload()
