"""Starts Qt and opens the window."""

import gc
import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QSize, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from trainer import APP_NAME, COMMAND
from trainer.qt_libraries import why_qt_cannot_start
from trainer.storage.database import Database
from trainer.storage.folders import resource
from trainer.training.learning.memory import scheduler
from trainer.ui import theme
from trainer.ui.launch import Launch
from trainer.ui.window import Window

_SETTLED_MS = 200


def _start_qt() -> QApplication:
    """Where Qt would abort, for want of a screen or a library, this says why and exits."""

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            reason = why_qt_cannot_start(message.partition("\n")[0])
            print(f"{COMMAND}: {reason}", file=sys.stderr, flush=True)
            os._exit(2)

    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    qInstallMessageHandler(listen)
    application = QApplication([COMMAND])
    qInstallMessageHandler(None)
    return application


def _finish_starting(window: Window) -> None:
    """What need not hold up the first question."""
    gc.freeze()  # so that no later collection walks all of Qt's classes in mid-verdict
    gc.enable()
    scheduler()  # loaded now, so that the first verdict does not wait for it
    window.setWindowIcon(QIcon(str(resource("icons", "icon.png"))))


def run(database: Database, launch: Launch) -> int:
    application = _start_qt()
    application.setApplicationName(APP_NAME)
    application.setDesktopFileName(COMMAND)
    theme.apply(application)
    window = Window(database, launch)
    room = window.screen().availableSize()
    window.resize(QSize(*theme.USUAL_WINDOW).boundedTo(room - QSize(16, 48)))
    window.show()
    QTimer.singleShot(_SETTLED_MS, window, lambda: _finish_starting(window))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C in a terminal
    return application.exec()
