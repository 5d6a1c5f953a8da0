"""Shows long work behind a progress bar, with a way to cancel it."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import DamagedError, Database
from trainer.storage.database.scratch import lacks_earlier_records
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import Dialog, paragraph, sentence, tell
from trainer.ui.kit.flows import Pause
from trainer.ui.kit.long_work import Background, Stopped
from trainer.ui.kit.text import Text

Result = TypeVar("Result")


class ProgressDialog(QProgressDialog):
    """A progress bar that opens at once and stays until accepted, so cancelled work can unwind."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self._share, self._is_cancelled = 0.0, False
        bar = QProgressBar()  # set directly: `setValue` would run the event loop within itself
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(theme.control_style())
        self.setLabel(Text(title, theme.TITLE, bold=True))
        self.setBar(bar)
        self.setCancelButtonText("    ".join((_("Cancel"), "Esc")))
        self.setMinimumSize(480, 160)
        self.canceled.disconnect()  # from Qt's own slot, which hides the dialog at once
        self.canceled.connect(self.reject)
        refresh = QTimer(self, interval=30)
        refresh.timeout.connect(lambda: bar.setValue(round(self._share * 100)))
        refresh.start()
        self.show()

    def report(self, share: float) -> None:
        """Notes how much is done, from any thread. Raises `Stopped` once it is cancelled."""
        self._share = share
        if self._is_cancelled:
            raise Stopped

    def reject(self) -> None:
        self._is_cancelled = True


def in_background(
    window: QWidget,
    title: str,
    source: Path | Database,
    work: Callable[[Database, Callable[[float], None]], Result],
) -> Pause[Result]:
    """Does work on its own thread and connection. If it fails or is cancelled, the flow ends.

    `source` is the data folder, or a copy of its database, which is closed afterwards.
    """

    def begin(go_on: Callable[[Result], None]) -> None:
        dialog = ProgressDialog(window, title)

        def with_its_own_connection() -> Result:
            database = Database(source, create=False) if isinstance(source, Path) else source
            with closing(database):
                return work(database, dialog.report)

        def done(result: Result) -> None:
            dialog.accept()
            go_on(result)

        def failed(error: Exception) -> None:
            dialog.accept()
            if isinstance(error, InputError) and not isinstance(error, DamagedError):
                tell(window, _("That did not work"), sentence(error))
            elif not isinstance(error, Stopped):
                raise error

        Background(dialog, done, failed).start(with_its_own_connection)

    return Pause(begin)


def tell_saved(window: QWidget, words: str, source: Path | Database) -> None:
    """Confirms an export, and owns up if it could not read all that there is."""
    lines = [words]
    if lacks_earlier_records(source):
        lines.append(
            _(
                "Your data folder could not be read, so this file holds only the answers "
                "that were not saved there. Keep both."
            )
        )
    Dialog(window, _("Saved"), *map(paragraph, lines)).open()
