"""Starts Qt, opens the window, and sees to what goes wrong."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QMessageLogContext,
    QSize,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from trainer import APP_NAME, COMMAND
from trainer.engine.errors import InputError
from trainer.engine.words import capitalised
from trainer.qt_libraries import why_qt_cannot_start
from trainer.storage.database.connection import DamagedError, Database, StorageError
from trainer.storage.folders import resource
from trainer.training.learning.memory import scheduler
from trainer.ui.kit import theme
from trainer.ui.shell.launch import Launch
from trainer.ui.shell.window import Window
from trainer.ui.state.current import Write, now, today

_SETTLED_MS = 200
_FIRST_BACKUP_MS, _MINUTE_MS = 3_000, 60_000
_WINDOW_FRAME = QSize(16, 48)


def _start_qt() -> QApplication:
    """Where Qt would abort, for want of a screen or a library, this says why and exits."""

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            reason = why_qt_cannot_start(message.partition("\n")[0])
            print(f"{COMMAND}: {reason}", file=sys.stderr, flush=True)
            os._exit(2)

    application = QApplication.instance()
    if not isinstance(application, QApplication):
        qInstallMessageHandler(listen)
        application = QApplication([COMMAND])
        qInstallMessageHandler(None)
    application.setApplicationName(APP_NAME)
    application.setDesktopFileName(COMMAND)
    theme.apply(theme.appearance)
    return application


class Program:
    def __init__(self, folder: Path, plan: Callable[[Database], Launch]) -> None:
        self._folder, self._plan = folder, plan
        self._window: Window | None = None
        self._damage: DamagedError | None = None
        self._unsaved: list[Write] = []
        self._backup_failed_on = 0

    def run(self) -> int:
        while True:
            try:
                return self._run_window()
            except DamagedError as damage:
                if not self._someone_is_watching() or not self._recovered(damage):
                    raise
            except InputError as error:
                # Started by a double click, there is no terminal to print to.
                if (
                    isinstance(error, StorageError) or not sys.stderr
                ) and self._someone_is_watching():
                    from trainer.ui.kit.dialogs import Dialog, paragraph

                    Dialog(
                        None, "The trainer cannot start", paragraph(capitalised(str(error)))
                    ).exec()
                raise
            except Exception as error:
                if self._someone_is_watching():
                    self._window = None
                    self._explain(type(error), error, None)
                raise

    def _someone_is_watching(self) -> bool:
        has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
        return bool(has_screen) and _start_qt().platformName() != "offscreen"

    def _recovered(self, damage: DamagedError) -> bool:
        from trainer.ui.features.settings.recovery import recovery_dialog

        return bool(recovery_dialog(damage).exec())

    def _run_window(self) -> int:
        with closing(Database(self._folder)) as database:
            launch = self._plan(database)
            application = _start_qt()
            sys.excepthook = self._explain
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
        QTimer.singleShot(_SETTLED_MS, window, lambda: self._finish_starting(window))
        QTimer.singleShot(_FIRST_BACKUP_MS, window, lambda: self._back_up(window))

    def _finish_starting(self, window: Window) -> None:
        """What need not hold up the first question, down to PySide's building of two classes."""
        from PySide6.QtCore import QSettings
        from PySide6.QtGui import QIcon

        gc.freeze()  # so that no later collection walks all of Qt's classes in mid-verdict
        gc.enable()
        # Qt's file dialog keeps its history here, and not on a computer that a USB stick visits.
        for kind in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
            QSettings.setPath(kind, QSettings.Scope.UserScope, str(self._folder))
        scheduler()  # loaded now, so that the first verdict does not wait for it
        QApplication.setWindowIcon(QIcon(str(resource("icons", "icon.png"))))

    def _back_up(self, window: Window) -> None:
        """Looks again each minute, for a first run and for a computer that is left on."""
        from threading import Thread

        from trainer.storage.database.backups import back_up_daily, is_due

        def work() -> None:
            try:
                with closing(Database(self._folder)) as own:
                    back_up_daily(own, now())
            except StorageError as error:
                self._backup_failed_on, failure = today(), error  # said once a day
                QTimer.singleShot(0, window, lambda: self._explain(StorageError, failure, None))

        if is_due(self._folder, now()) and self._backup_failed_on != today():
            Thread(target=work, daemon=True).start()
        QTimer.singleShot(_MINUTE_MS, window, lambda: self._back_up(window))

    def _explain(
        self, _: type[BaseException], error: BaseException, __: TracebackType | None
    ) -> None:
        from trainer.storage.error_log import log_error
        from trainer.ui.kit.dialogs import Dialog, paragraph

        if isinstance(error, DamagedError) and self._window:
            self._damage = error
            QApplication.exit()
            return
        told = (
            capitalised(str(error))
            if isinstance(error, InputError)
            else log_error(self._folder, error)
        )
        title = "That did not work"
        # An error while painting would otherwise open dialogs without end.
        if not any(
            widget.windowTitle() == title and widget.isVisible()
            for widget in QApplication.topLevelWidgets()
        ):
            dialog = Dialog(self._window, title, paragraph(told))
            if self._window:
                dialog.open()
            else:
                dialog.exec()
