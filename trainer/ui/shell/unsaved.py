"""Says that answers cannot be saved, and offers the way out: a progress file somewhere else."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.words import sentences
from trainer.language import _
from trainer.storage.database.connection import Database, GoneError
from trainer.storage.exchange.progress_files import export_progress, with_work
from trainer.storage.exchange.progress_format import SUFFIX
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.people.classes import Classes
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.file_dialogs import where_to_save
from trainer.ui.kit.flows import flow
from trainer.ui.kit.layout import row
from trainer.ui.kit.painting import painting
from trainer.ui.kit.progress import in_background, tell_saved
from trainer.ui.kit.text import Text
from trainer.ui.state.clock import now
from trainer.ui.state.write_queue import WriteQueue


def _warning(writes: WriteQueue) -> str:
    if writes.kept_in:
        words = _("Your answers so far are safe in {file}. New answers still cannot be saved here.")
        return words.format(file=writes.kept_in.name)
    if isinstance(writes.trouble, GoneError):
        words = _(
            "Your data folder has gone, so new answers are not saved yet. Keep the trainer "
            "open, and put the folder or its USB stick back: {folder}"
        )
        return words.format(folder=writes.database.folder)
    words = _("Your answers are not saved yet, so keep the trainer open: {error}.")
    return words.format(error=writes.trouble)


class UnsavedBanner(QWidget):
    def __init__(self, window: QWidget, writes: WriteQueue) -> None:
        super().__init__()
        self._tone = "accent" if writes.kept_in else "wrong"
        save = Button(_("Save elsewhere…"), "F8", partial(_save_elsewhere, window, writes))
        layout = row((Text(_warning(writes), theme.SMALL, wrap=True), 1), save, gap=theme.GAP)
        layout.setContentsMargins(16, 3, 8, 5)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            edge = theme.colour(self._tone)
            painter.fillRect(QRectF(0, 0, 6, self.height()), edge)
            painter.fillRect(QRectF(0, self.height() - 2, self.width(), 2), edge)


@flow
async def _save_elsewhere(window: QWidget, writes: WriteQueue) -> None:
    """Saves everyone's work, since the answers that wait may be those of whoever sat here last."""

    def work(own: Database, report: ReportProgress) -> str:
        if not (trainees := with_work(own)):
            raise InputError(_("There are no answers waiting to be saved."))
        classes = Classes(own)
        keyed = (each for each in classes.known() if each.public_key)
        in_a_class = {trainee for each in keyed for trainee in classes.everyone_of(each)}
        return export_progress(own, trainees, path, report, wholly_sealed=in_a_class).warning

    name = _("Answers {time}").format(time=f"{now():%Y-%m-%d %H%M%S}")
    title = _("Save your answers on another disk or a USB stick")
    path = await where_to_save(window, title, name, SUFFIX)
    source, waiting = writes.everything(), writes.count
    warning = await in_background(window, _("Saving"), source, work)
    if writes.count == waiting and not warning:  # a test's clock may have run out meanwhile
        writes.note_kept_in(path)
    words = _("To get your answers back later, drop this file on the trainer: {path}")
    tell_saved(window, sentences(warning, words.format(path=path)), source)


def warn_before_closing(window: QWidget, writes: WriteQueue, close_anyway: Action) -> None:
    warning = paragraph(_("Your latest answers could not be saved. Closing now loses them."))
    dialog = Dialog(window, _("Not saved yet"), warning, close=_("Keep it open"))
    dialog.offer(_("Close anyway"), "C", close_anyway, Style.PLAIN)
    dialog.offer(_("Save elsewhere…"), "Enter", partial(_save_elsewhere, window, writes)).open()
