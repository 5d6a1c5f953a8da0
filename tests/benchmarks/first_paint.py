"""Opens the trainer. Prints when it was painted, the processor time that took, and the page."""

import gc
import os
import sys
import time

gc.disable()  # as in a real launch: this half loads before Qt, and with no collections
import trainer.cli.window  # noqa: E402

# isort: split
from PySide6.QtWidgets import QApplication  # noqa: E402


def until_painted(*_):
    [window] = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.sendPostedEvents()  # any repaint that the first one asked for, but no timer
    painted, processor = time.time(), time.process_time()
    page = window.frame.page if window.frame and window.frame.isVisible() else None
    print(painted, processor, type(page).__name__, flush=True)
    window.close()  # which saves the rules, for the next launch to resume
    os._exit(0)


QApplication.exec = until_painted
trainer.cli.main(sys.argv[1:])
