"""From starting the process to the first question on a real X server."""

import compileall
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import ROOT, in_fresh_process, in_turn, report
from tests.screen import virtual_screen

RELEASE = "7351fe0"
PAIRS = 15
FIRST_PAINT = Path(__file__).with_name("first_paint.py")


def launch(screen, *arguments):
    start = time.time()
    return in_fresh_process("first_paint", *arguments, environment=screen)[0] - start


def unpack_release(folder, *more):
    archive = subprocess.check_output(
        ["git", "archive", RELEASE, "trainer", "resources", *more], cwd=ROOT
    )
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def timed(source, screen, *arguments):
    """Seconds on the clock, and seconds of the processor, for the trainer in that folder."""
    line, start = [sys.executable, FIRST_PAINT, *arguments], time.time()
    printed = subprocess.check_output(line, env={**screen, "PYTHONPATH": str(source)})
    painted, processor = map(float, printed.split())
    return painted - start, processor


def against_release(what, ours, released):
    ours(), released()
    pairs = [(ours(), released()) for _ in range(PAIRS)]
    for index, kind in enumerate(("clock", "processor")):
        times = [(new[index], old[index]) for new, old in pairs]
        now, then = (median(side) * 1000 for side in zip(*times, strict=True))
        ratio, detail = (
            median(new / old for new, old in times),
            f"{now:.1f} ms against {then:.1f} ms",
        )
        report(f"{what}: against the release, {kind}", ratio, "times", at_most=1.1, detail=detail)


def main():
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as scratch:
        release = unpack_release(Path(scratch, "release"))
        for source in (ROOT, release):  # as installing does
            compileall.compile_dir(source / "trainer", quiet=1)
        for rules, route in [
            ("blackjack", "build"),
            ("blackjack", "play-fold"),
            ("poker", "play-fold"),
            ("poker", "practice"),
        ]:
            what, opening = f"{rules} {route}", ("--rules", rules, "--open", route)
            ours = ("--data-dir", Path(scratch, "ours"), *opening)
            theirs = ("--data-dir", Path(scratch, "theirs"), *opening)
            against_release(
                what, partial(timed, ROOT, screen, *ours), partial(timed, release, screen, *theirs)
            )
            ratio, detail = in_turn(partial(launch, screen, *ours), partial(launch, screen), PAIRS)
            report(f"{what}: against an empty window", ratio, "times", at_most=2, detail=detail)
