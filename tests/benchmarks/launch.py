"""From starting the process to what is on a real X server's screen, against an empty window."""

import compileall
import mmap
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from tests.benchmarks.history import fill
from tests.benchmarks.measure import ROOT, in_turn, report
from tests.screen import virtual_screen
from trainer.storage.database.connection import Database

WIDTH, HEIGHT = 1366, 768
ON_THE_FELT = (330, 200)  # both on Today and under a question
PAIRS = 21
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize(1280, 720)
window.show()
application.exec()
"""


def is_a_window(blue, green, red):
    return blue or green or red


def is_felt(blue, green, red):
    return green > red + 30


@contextmanager
def stopwatch(folder):
    """Yields what times a command until one pixel of the server's frame buffer has a colour."""
    with (
        virtual_screen(f"{WIDTH}x{HEIGHT}", "-fbdir", folder) as screen,
        (folder / "Xvfb_screen0").open("rb") as file,
    ):
        frame, (x, y) = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), ON_THE_FELT
        pixel = len(frame) - 4 * (WIDTH * (HEIGHT - y) - x)

        def wait_until(shows):
            deadline = time.monotonic() + 60
            while not shows(*frame[pixel : pixel + 3]):
                assert time.monotonic() < deadline
                time.sleep(0.001)

        def seconds_until(shows, *line, stay=0):
            wait_until(lambda *colour: not is_a_window(*colour))
            start = time.perf_counter()
            with subprocess.Popen(line, env=screen, cwd=ROOT) as program:
                try:
                    wait_until(shows)
                    taken = time.perf_counter() - start
                    time.sleep(stay)
                finally:
                    program.kill()
            return taken

        yield seconds_until


def main():
    compileall.compile_dir(ROOT / "trainer", quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as name, stopwatch(Path(name)) as seconds_until:
        empty = partial(seconds_until, is_a_window, sys.executable, "-c", EMPTY_WINDOW)
        with closing(Database(Path(name, "a million attempts"))) as database:
            fill(database, "Ana", 1_000_000)
        for folder, rules in (("poker",) * 2, ("blackjack",) * 2, ("a million attempts", "poker")):
            line = (sys.executable, "-m", "trainer", "--data-dir", Path(name, folder))
            seconds_until(is_felt, *line, "--trainee", "Ana", "--rules", rules, stay=1)
            for what, shows, more, at_most in (
                ("a window", is_a_window, (), 1.5),
                ("Today", is_felt, (), 1.8),
                ("a question", is_felt, ("--open", "play-fold"), 1.8),
            ):
                ratio, detail = in_turn(partial(seconds_until, shows, *line, *more), empty, PAIRS)
                report(f"{folder}: to {what}", ratio, "times", at_most=at_most, detail=detail)
