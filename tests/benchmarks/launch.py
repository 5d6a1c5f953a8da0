"""From starting the process to a painted Today on a real X server, against the released version."""

import compileall
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.history import fill
from tests.benchmarks.measure import ROOT, report
from tests.screen import virtual_screen
from trainer.storage.database.connection import Database

RELEASE = "7351fe0"
PAIRS = 21
FIRST_PAINT = Path(__file__).with_name("first_paint.py")


def unpack_release(folder, *more):
    archive = subprocess.check_output(
        ["git", "archive", RELEASE, "trainer", "resources", *more], cwd=ROOT
    )
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def timed(source, home_page, screen, folder, *arguments):
    """Seconds on the clock, and seconds of the processor, for the trainer in `source`."""
    line, start = [sys.executable, FIRST_PAINT, "--data-dir", folder, *arguments], time.time()
    printed = subprocess.check_output(line, env={**screen, "PYTHONPATH": str(source)}, text=True)
    painted, processor, page = printed.split()
    assert page == home_page, page
    return float(painted) - start, float(processor)


def compare(what, ours, released, rules, at_most):
    """After the first launch, each resumes its trainee unasked, as after a double click."""
    for launch in (ours, released):
        launch("--trainee", "Ana", "--rules", rules)
    pairs = [(ours(), released()) for _ in range(PAIRS)]
    for index, kind in enumerate(("clock", "processor")):
        times = [(new[index], old[index]) for new, old in pairs]
        now, then = (median(side) * 1000 for side in zip(*times, strict=True))
        ratio = median(new / old for new, old in times)
        detail = f"{now:.0f} ms against {then:.0f} ms"
        report(f"{what}, {kind}", ratio, "times", at_most=at_most, detail=detail)


def main():
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        release = unpack_release(scratch / "release")
        for source in (ROOT, release):  # as installing does
            compileall.compile_dir(source / "trainer", quiet=1)

        def ours(folder):
            return partial(timed, ROOT, "TodayPage", screen, scratch / folder)

        def released(rules):
            return partial(timed, release, "PracticePage", screen, scratch / f"released {rules}")

        for rules in ("poker", "blackjack"):
            compare(f"{rules}, no attempts", ours(rules), released(rules), rules, at_most=1)
        with closing(Database(scratch / "full")) as database:
            fill(database, "Ana", 1_000_000)
        compare("poker, a million attempts", ours("full"), released("poker"), "poker", at_most=1.25)
