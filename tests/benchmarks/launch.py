"""From starting the process to the first question on a real X server."""

import tempfile
import time
from functools import partial

from tests.benchmarks.measure import in_fresh_process, in_turn, report
from tests.screen import virtual_screen


def launch(screen, *arguments):
    start = time.time()
    return in_fresh_process("first_paint", *arguments, environment=screen)[0] - start


def main():
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as folder:
        for rules, place in [
            ("blackjack", "build"),
            ("blackjack", "play-fold"),
            ("poker", "play-fold"),
            ("poker", "practice"),
        ]:
            trainer = partial(
                launch, screen, "--data-dir", folder, "--rules", rules, "--open", place
            )
            ratio, detail = in_turn(trainer, partial(launch, screen), times=15)
            report(
                f"{rules} {place}: against an empty window",
                ratio,
                "times",
                at_most=2,
                detail=detail,
            )
