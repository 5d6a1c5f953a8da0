"""Starts the program that was just built, on any system, and sees that its window gets going."""

import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

FROZEN = Path(__file__).resolve().parent.parent / "build" / "native" / "frozen"
PROGRAM = FROZEN / {
    "win32": "three-card-trainer/Three Card Trainer.exe",
    "darwin": "Three Card Trainer.app/Contents/MacOS/three-card-trainer",
}.get(sys.platform, "three-card-trainer/three-card-trainer")

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    with subprocess.Popen(
        [PROGRAM, "--data-dir", folder, "--rules", "poker", "--open", "read"]
    ) as program:
        time.sleep(20)
        ended = program.poll()
        program.kill()
    if ended is not None:
        sys.exit(f"The program ended by itself, with status {ended}.")
    # The running window saves which drill it is showing.
    with closing(sqlite3.connect(Path(folder, "trainer.sqlite3"))) as database:
        [(preferences,)] = database.execute("SELECT preferences FROM trainees")
    if '"read"' not in preferences:
        sys.exit("The window never reached the drill.")
print("The program opened its drill.")
