"""An instructor importing a class's progress files, against the released version."""

import resource
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.benchmarks.measure import ROOT, report
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer

CLASS, USUAL, PAIRS = 30, 20_000, 3

# The release writes the files, so that both can read them. Each trainee starts at another question.
MAKE_FILES = """
import sys
from pathlib import Path
from tests.benchmarks.history import fill, sample
from trainer.storage.database import Database
from trainer.storage.progress_files import export_progress

for path in map(Path, sys.argv[2:]):
    sample()[:] = sample()[67:] + sample()[:67]
    database = Database(path.with_suffix(""))
    export_progress(database, [fill(database, path.stem, int(sys.argv[1]), a_day=500)], path)
    database.close()
"""


def processor_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def merge(source, paths):
    """Seconds on the clock, seconds of the processor, and megabytes, for the code in `source`."""
    with tempfile.TemporaryDirectory() as folder:
        line = [sys.executable, "-m", "tests.benchmarks.merging", folder, *paths]
        before = processor_seconds()
        seconds, megabytes = map(float, subprocess.check_output(line, cwd=source).split())
        return seconds, processor_seconds() - before, megabytes


def main():
    from tests.benchmarks.measure import unpack_release

    with tempfile.TemporaryDirectory() as root:
        release = unpack_release(Path(root, "release"), "7351fe0", "tests")

        def files_of(attempts, count):
            paths = [Path(root, f"trainee{attempts}-{number}.3ct") for number in range(count)]
            line = [sys.executable, "-c", MAKE_FILES, str(attempts), *paths]
            subprocess.run(line, cwd=release, check=True)
            return paths

        files, what = files_of(USUAL, CLASS), f"{CLASS} files of {USUAL:,} attempts"
        pairs = [(merge(ROOT, files), merge(release, files)) for _ in range(PAIRS)]
        for index, kind in enumerate(("clock", "processor")):
            times = [(new[index], old[index]) for new, old in pairs]
            ratio = median(old / new for new, old in times)
            detail = "; ".join(f"{new:.1f} s against {old:.1f} s" for new, old in times)
            report(f"{what}: faster, {kind}", ratio, "times", at_least=2, detail=detail)
        report(f"{what}: most memory", max(new[2] for new, _old in pairs), "MB", at_most=300)
        sizes = (files_of(10 * USUAL, 1), files[:1])
        ten, one = (median(merge(ROOT, paths)[0] for _ in range(3)) for paths in sizes)
        detail = f"{ten:.2f} s against {one:.2f} s"
        report("a file ten times the size", ten / one, "times", at_most=12, detail=detail)


if __name__ == "__main__":
    start = perf_counter()
    with closing(Database(Path(sys.argv[1]))) as target:
        assert Importer(target).take(list(map(Path, sys.argv[2:]))).refused == []
    print(perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
