"""Handing work in, and collecting it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database
from trainer.storage.database.scratch import Scratch, lacks_earlier_records
from trainer.storage.exchange import handing_in
from trainer.storage.exchange.imported import Imported
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import ReportProgress
from trainer.ui.features.classroom.carrying import with_hand_in_folder
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence, tell
from trainer.ui.kit.jobs import Job
from trainer.ui.shell.importing import import_files
from trainer.ui.state.current import State


def hand_in(window: QWidget, state: State) -> None:
    """A newer class file in the folder comes back the other way."""
    trainee = state.trainee

    def work(own: Database, report: ReportProgress) -> tuple[int, Imported]:
        count = handing_in.hand_in(own, trainee, report)
        if isinstance(own, Scratch):  # the class cannot be updated until saving works again
            return count, Imported()
        return count, Importer(own).take(handing_in.newer_class_files(own))

    def done(outcome: tuple[int, Imported]) -> None:
        count, update = outcome
        if update.classes:
            state.reread()
        words = ngettext(
            "Your work is in the hand-in folder, {name}: {count} answer.",
            "Your work is in the hand-in folder, {name}: {count} answers.",
            count,
        )
        lines = [words.format(name=trainee.name, count=number_text(count)), *update.notes]
        Dialog(window, _("Handed in"), *map(paragraph, lines)).open()

    def start(_folder: Path) -> None:
        state.save_preferences()
        source = state.writes.everything()
        if state.writes.trouble and lacks_earlier_records(source):  # a hand-in must be whole
            tell(window, _("Not handed in"), sentence(state.writes.trouble))
        else:
            Job(window, _("Handing in"), source, work, done)

    with_hand_in_folder(window, state.database, start)


def collect(window: QWidget, state: State, then: Callable[[Imported], object]) -> None:
    def start(folder: Path) -> None:
        try:
            unread = handing_in.unread_hand_ins(state.database)
        except InputError as error:
            tell(window, _("That did not work"), sentence(error))
            return

        def finish(result: Imported) -> None:
            handing_in.mark_as_read(state.database, result.taken, unread)
            then(result)

        if unread:
            state.save_preferences()
            import_files(window, state.database, finish, list(unread))
        else:
            words = _("No new work has been handed in to this folder: {folder}")
            tell(window, _("Nothing new"), words.format(folder=folder))

    with_hand_in_folder(window, state.database, start)
