"""Saving a progress file: one trainee's, or everyone's."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_files import Exported, export_progress, with_work
from trainer.storage.exchange.progress_format import SUFFIX
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import where_to_save
from trainer.ui.kit.flows import flow
from trainer.ui.kit.progress import in_background, tell_saved
from trainer.ui.play.pin import ask_for_the_pin
from trainer.ui.state.clock import now
from trainer.ui.state.current import State
from trainer.ui.state.write_queue import WriteQueue


@flow
async def save_progress_file(parent: QWidget, state: State, trainee: Trainee) -> None:
    def work(own: Database, report: ReportProgress) -> Exported:
        owner = Trainees(own).find_or_restore(trainee)
        return export_progress(own, [owner], path, report, is_for_its_trainee=is_their_own)

    window, is_their_own = parent.window(), trainee == state.trainee
    name = f"{trainee.name} {now():%Y-%m-%d}"
    path = await where_to_save(window, _("Save a progress file"), name, SUFFIX)
    state.save_preferences()
    source = state.writes.everything()
    exported = await in_background(window, _("Saving"), source, work)
    words = _("Give this file to your instructor, or open it on another computer: {path}")
    tell_saved(window, sentences(exported.warning, words.format(path=path)), source)


def save_everyones_progress(parent: QWidget, writes: WriteQueue, *, is_unlocked: bool) -> None:
    """Saves everyone's progress, sealing the work of anyone whose class is taught elsewhere."""
    save = partial(_save_everyone, parent.window(), writes)
    save() if is_unlocked else ask_for_the_pin(parent, writes.database.folder, save)


def _everyone(database: Database) -> list[Trainee]:
    instructors = Classes(database).instructors()
    return [each for each in with_work(database) if each not in instructors]


@flow
async def _save_everyone(window: QWidget, writes: WriteQueue) -> None:
    def work(own: Database, report: ReportProgress) -> str:
        if not (trainees := _everyone(own)):
            raise InputError(_("No trainee has practised on this computer yet."))
        others = Classes(own).taught_elsewhere()
        exported = export_progress(own, trainees, path, report, wholly_sealed=others)
        count = len(trainees) - len(exported.left_out)
        whose = ngettext(
            "The work of {count} trainee is in this file, for the instructor to import: {path}",
            "The work of {count} trainees is in this file, for the instructor to import: {path}",
            count,
        )
        return sentences(exported.warning, whose.format(count=count, path=path))

    if writes.flush() and not _everyone(writes.database):
        tell(window, _("Nothing to save"), _("No trainee has practised on this computer yet."))
        return
    # With the time, so that one laptop's file does not replace another's on the same stick.
    # Translators: the name of a file.
    name = _("Everyone {time}").format(time=f"{now():%Y-%m-%d %H%M%S}")
    path = await where_to_save(window, _("Save everyone's progress"), name, SUFFIX)
    source = writes.everything()
    tell_saved(window, await in_background(window, _("Saving"), source, work), source)
