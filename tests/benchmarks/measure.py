"""What the benchmarks share."""

import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles

ROOT = Path(__file__).resolve().parents[2]
FRAME = 1 / 60


def report(what, value, unit, *, at_most=None, at_least=None, detail=""):
    target, met = "", True
    if at_most is not None:
        target, met = f"at most {at_most:.3g}", value <= at_most
    if at_least is not None:
        target, met = f"at least {at_least:g}", value >= at_least
    outcome = f"{target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"  {what:<52}{value:8.2f} {unit:<8}{outcome:<22}{detail}", flush=True)


def in_turn(first, second, times=11):
    """Runs two timings alternately. Returns the median ratio, and the two medians in words."""
    first(), second()
    pairs = [(first(), second()) for _ in range(times)]
    a, b = (median(side) * 1000 for side in zip(*pairs, strict=True))
    return median(a / b for a, b in pairs), f"{a:.1f} ms against {b:.1f} ms"


def p95(samples):
    return quantiles(samples, n=20)[-1]


def in_fresh_process(module, *arguments, environment=None, root=ROOT):
    """The numbers that the module prints."""
    line = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    printed = subprocess.run(line, cwd=root, env=environment, check=True, stdout=subprocess.PIPE)
    return [float(word) for word in printed.stdout.split()]


def unpack_release(folder, commit, *more):
    """Returns the folder, which then holds the trainer as that commit had it."""
    line = ["git", "archive", commit, "trainer", "resources", *more]
    folder.mkdir()
    subprocess.run(
        ["tar", "-x", "-C", folder], input=subprocess.check_output(line, cwd=ROOT), check=True
    )
    return folder
