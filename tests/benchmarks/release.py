"""The standalone program's size, and its launch against an empty window frozen the same way."""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.measure import ROOT, in_turn, report
from tests.screen import DIST, unpack_linux_release, virtual_screen

WIDTH, HEIGHT = 1366, 768
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize(1280, 720)
window.show()
application.exec()
"""


def until_painted(screen, frame, *line):
    """Watches the pixel in the middle of the X server's own frame buffer."""
    middle = len(frame) - 4 * (WIDTH * HEIGHT // 2 - WIDTH // 2)

    def wait_until(lit):
        while any(frame[middle : middle + 3]) != lit:
            time.sleep(0.001)

    wait_until(lit=False)
    start = time.perf_counter()
    with subprocess.Popen(line, env=screen) as program:
        wait_until(lit=True)
        taken = time.perf_counter() - start
        program.kill()
    return taken


def main():
    for download in sorted(path for path in DIST.glob("*") if path.suffix != ".sha256"):
        report(download.name, download.stat().st_size / 1e6, "MB", at_most=40)
    if not list(DIST.glob("*.tar.xz")):
        print("  Run the build first.")
        return
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        folder = unpack_linux_release(work)
        size = sum(path.lstat().st_size for path in folder.rglob("*"))
        report("the Linux folder", size / 1e6, "MB", at_most=125)
        (work / "empty.py").write_text(EMPTY_WINDOW)
        freeze = [
            "-m",
            "PyInstaller",
            "--log-level",
            "ERROR",
            "--distpath",
            "empty",
            ROOT / "packaging/trainer.spec",
        ]
        environment = {
            **os.environ,
            "TRAINER_ENTRY": str(work / "empty.py"),
            "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0",  # as the release is built
        }
        subprocess.run([sys.executable, *freeze], cwd=work, env=environment, check=True)
        with (
            virtual_screen(f"{WIDTH}x{HEIGHT}", "-fbdir", work) as screen,
            (work / "Xvfb_screen0").open("rb") as file,
        ):
            launch = partial(
                until_painted, screen, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            )
            question = ("--data-dir", work / "data", "--rules", "poker", "--open", "play-fold")
            trainer = partial(launch, folder / "three-card-trainer", *question)
            ratio, detail = in_turn(
                trainer, partial(launch, work / "empty" / folder.name / folder.name), times=15
            )
        report("launch, against a frozen empty window", ratio, "times", at_most=2, detail=detail)
