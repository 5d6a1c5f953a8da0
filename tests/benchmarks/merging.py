"""An instructor importing a class's progress files."""

import resource
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from time import perf_counter

from tests.benchmarks.measure import in_fresh_process, report
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress

CLASS, USUAL = 30, 20_000


def main():
    from tests.benchmarks.history import fill

    with tempfile.TemporaryDirectory() as root:

        def file_of(name, attempts):
            with closing(Database(Path(root, name))) as database:
                path = Path(root, f"{name}.3ct")
                export_progress(database, [fill(database, name, attempts, a_day=500)], path)
                return path

        def merge(*paths):
            return in_fresh_process("merging", tempfile.mkdtemp(dir=root), *paths)

        files = [file_of(f"trainee{number}", USUAL) for number in range(CLASS)]
        seconds, megabytes = merge(*files)
        what = f"{CLASS} files of {USUAL:,} attempts"
        report(f"{what}, against 30 s", seconds / 30, "times", at_most=1, detail=f"{seconds:.1f} s")
        report(f"{what}: most memory", megabytes, "MB", at_most=300)
        large = file_of("large", 10 * USUAL)
        ten, one = (sorted(merge(path)[0] for _ in range(3))[1] for path in (large, files[0]))
        report(
            "a file ten times the size",
            ten / one,
            "times",
            at_most=12,
            detail=f"{ten:.2f} s against {one:.2f} s",
        )


if __name__ == "__main__":
    start = perf_counter()
    with closing(Database(Path(sys.argv[1]))) as target:
        assert Importer(target).take(list(map(Path, sys.argv[2:]))).refused == []
    print(perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
