"""Opens the trainer, or with no arguments an empty window, and prints when it was painted
and how much processor time that took.
"""

import gc
import os
import sys
import time

if sys.argv[1:]:  # as in a real launch: this half loads before Qt, and with no collections
    gc.disable()
    import trainer.cli.window

from PySide6.QtWidgets import QApplication, QWidget


def until_painted(*_):
    [window] = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)


if sys.argv[1:]:
    QApplication.exec = until_painted
    trainer.cli.main(sys.argv[1:])
else:
    application = QApplication([])
    empty = QWidget()
    empty.resize(1280, 720)
    empty.show()
    until_painted()
