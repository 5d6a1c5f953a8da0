"""Opens the window, and opens it again once a damaged database has been restored."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

# PySide builds each class when it is first named, so the rarer ones are named only where used.
from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from trainer.engine.errors import InputError
from trainer.engine.words import capitalised
from trainer.language import _
from trainer.storage.database.connection import DamagedError, Database, StorageError
from trainer.storage.folders import resource
from trainer.storage.records.rebuilding import ATTEMPTS_A_STEP, bring_up_to_date
from trainer.training.learning.memory import scheduler
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.shell.daily_backup import DailyBackup
from trainer.ui.shell.errors import explain_error
from trainer.ui.shell.launch import Launch
from trainer.ui.shell.qt_start import someone_is_watching, start_qt
from trainer.ui.shell.window import Window
from trainer.ui.state.write_queue import Write

_SETTLED_MS = 200
_PATIENCE_MS = 500
_WINDOW_FRAME = QSize(16, 48)


def _recovered(damage: DamagedError) -> bool:
    from trainer.ui.features.settings.recovery import recovery_dialog

    return bool(recovery_dialog(damage).exec())


def _update_statistics(database: Database) -> None:
    """After an upgrade. A large class takes long enough that the wait needs explaining."""
    dialog: QtWidgets.QProgressDialog | None = None

    def report(done: int) -> None:
        nonlocal dialog
        if dialog is None:
            [(attempts,)] = database.rows("SELECT count(*) FROM attempts")
            dialog = QtWidgets.QProgressDialog(
                _("Updating your statistics for this version…"), "", 0, attempts
            )
            dialog.setCancelButton(None)
            dialog.setMinimumDuration(_PATIENCE_MS)
        dialog.setValue(done)
        QApplication.processEvents()

    bring_up_to_date(database, lambda done: report(done) if done >= ATTEMPTS_A_STEP else None)


class Program:
    def __init__(self, folder: Path, plan: Callable[[Database], Launch]) -> None:
        self._folder, self._plan = folder, plan
        self._window: Window | None = None
        self._damage: DamagedError | None = None
        self._unsaved: list[Write] = []

    def run(self) -> int:
        while True:
            try:
                return self._run_window()
            except DamagedError as damage:
                if not someone_is_watching() or not _recovered(damage):
                    raise
            except InputError as error:
                # Started by a double click, there is no terminal to print to.
                if (isinstance(error, StorageError) or not sys.stderr) and someone_is_watching():
                    Dialog(
                        None, _("The trainer cannot start"), paragraph(capitalised(str(error)))
                    ).exec()
                raise
            except Exception as error:
                if someone_is_watching():
                    self._window = None
                    self._explain(error)
                raise

    def _run_window(self) -> int:
        with closing(Database(self._folder)) as database:
            launch = self._plan(database)
            application = start_qt()
            sys.excepthook = lambda _kind, error, _trace: self._explain(error)
            _update_statistics(database)
            database.be_impatient()
            window = self._window = Window(database, launch, self._unsaved)
            self._show(window)
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
            status = application.exec()
            window.shut_down()
            self._window, damage, self._damage = None, self._damage, None
        if damage:
            raise damage
        return status

    def _show(self, window: Window) -> None:
        room = window.screen().availableSize() - _WINDOW_FRAME
        window.resize(QSize(*theme.USUAL_WINDOW).boundedTo(room))
        window.show()
        QTimer.singleShot(_SETTLED_MS, window, self._finish_starting)
        DailyBackup(window, self._folder, self._explain)

    def _finish_starting(self) -> None:
        """What need not hold up the first question."""
        scheduler()  # or the first verdict would wait for it to load
        gc.freeze()  # so that no later collection walks all of Qt's classes in mid-verdict
        gc.enable()
        # Qt's file dialog keeps its history here, and not on a computer that a USB stick visits.
        settings = QtCore.QSettings
        for kind in (settings.Format.NativeFormat, settings.Format.IniFormat):
            settings.setPath(kind, settings.Scope.UserScope, str(self._folder))
        QApplication.setWindowIcon(QtGui.QIcon(str(resource("icons", "icon.png"))))

    def _explain(self, error: BaseException) -> None:
        if isinstance(error, DamagedError) and self._window:
            self._damage = error
            QApplication.exit()
        else:
            explain_error(self._window, self._folder, error)
