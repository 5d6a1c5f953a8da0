"""The one button that hands work in, or collects it, and says what came of that."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.classroom.sync import Sync, Synced
from trainer.storage.database.connection import Database
from trainer.storage.database.scratch import lacks_earlier_records
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.features.classroom.applicants import answer_applicants
from trainer.ui.features.classroom.hand_in_folder import choose_hand_in_folder, find_hand_in_folder
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.dialogs import paragraph, sentence, tell
from trainer.ui.kit.flows import flow
from trainer.ui.kit.layout import Item
from trainer.ui.kit.progress import in_background
from trainer.ui.shell.import_summary import summary_dialog, work_table
from trainer.ui.state.classes import shown_class
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


class HandIn:
    """Syncs every class, and reports on the one that whoever is here teaches or is in."""

    def __init__(
        self,
        window: QWidget,
        state: State,
        open_files: Callable[[list[Path]], object],
        *,
        is_collecting: bool,
    ) -> None:
        self._window, self._state, self._open_files = window, state, open_files
        self._classes, self._is_collecting = Classes(state.database), is_collecting

    @flow
    async def start(self) -> None:
        state, classes = self._state, self._classes
        shown = shown_class(state) if self._is_collecting else None
        theirs = classes.taught_here() if self._is_collecting else classes.joined_by(state.trainee)
        school_class = shown or next(reversed(theirs or classes.all()), None)
        if school_class is None:
            return
        await find_hand_in_folder(self._window, state.database, school_class)
        state.save_preferences()
        source = state.writes.everything()
        if state.writes.trouble and (self._is_collecting or lacks_earlier_records(source)):
            title = _("Not collected") if self._is_collecting else _("Not handed in")
            tell(self._window, title, sentence(state.writes.trouble))
            return

        def work(own: Database, report: ReportProgress) -> Synced:
            return Sync(own, now(), report, may_change_rules=self._is_collecting).with_own_folders()

        title = _("Collecting work") if self._is_collecting else _("Handing in")
        self._tell(school_class, await in_background(self._window, title, source, work))

    def _tell(self, school_class: SchoolClass, result: Synced) -> None:
        state, window = self._state, self._window
        if result.changed or result.work:
            state.reread()
        state.synced.emit()
        is_done = any(each.id == school_class.id for each in result.done)
        is_teaching = self._is_collecting and self._classes.has_key(school_class)
        lines: list[Item] = [paragraph(each, "accent") for each in result.waiting]
        lines += [paragraph(each, "wrong") for each in result.problems]
        if is_done and is_teaching:
            title, lines = _("Collected"), [*lines, *self._collected(result)]
        elif is_done:
            title, lines = _("Handed in"), [*lines, *self._handed_in(result)]
        else:
            title = _("Not collected") if self._is_collecting else _("Not handed in")
        lines = lines or [paragraph(_("The hand-in folder is not there"))]
        where = paragraph(self._classes.held_for(school_class).folder, "muted")
        dialog = summary_dialog(window, title, [*lines, where])
        choose = partial(choose_hand_in_folder, window, state.database, school_class, self.start)
        dialog.offer(_("Another folder"), "F", choose, Style.PLAIN)
        for file in (result.started_again or result.other_classes)[-1:]:
            label = _("Open the class {name}").format(name=file.school_class.name)
            dialog.offer(label, "O", partial(self._open_files, [file.path]), Style.PLAIN)
        if is_teaching and (standing := self._classes.find(school_class.id)):
            dialog.finished.connect(lambda: answer_applicants(window, state, standing))
        dialog.open()

    def _collected(self, result: Synced) -> list[Item]:
        new = work_table(result.work) or [paragraph(_("There is no new work in the folder."))]
        sent = paragraph(_("The folder has everything that is on this computer."), "muted")
        return [*new, *map(paragraph, result.notes), sent]

    def _handed_in(self, result: Synced) -> list[Item]:
        lines = [_("All the class work on this computer is in the hand-in folder.")]
        if count := result.answers_sent:
            sent = ngettext(
                "{count} answer was handed in just now.",
                "{count} answers were handed in just now.",
                count,
            )
            lines.append(sent.format(count=number_text(count)))
        own = (each for each in result.work if each.trainee.id == self._state.trainee.id)
        if count := sum(each.new_attempts for each in own):
            came = ngettext(
                "{count} of your answers came from another computer.",
                "{count} of your answers came from other computers.",
                count,
            )
            lines.append(came.format(count=number_text(count)))
        news = _("The class {name} has changed. Today shows what is new.")
        lines += [news.format(name=each.name) for each in result.changed if not each.is_deleted]
        return list(map(paragraph, [*lines, *result.notes]))
