"""A cold, complete analysis, against compiled C that visits every poker deal."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter

from tests.benchmarks.measure import in_fresh_process, in_turn, report
from trainer.engine.games import game_for
from trainer.engine.solver.solver import solve
from trainer.storage.rules.library import BUILT_IN, built_in


def cold(rules_id):
    return in_fresh_process("solver", rules_id)[0]


def main():
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "brute_force")
        source = Path(__file__).with_name("brute_force.c")
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", program], check=True)

        def baseline():
            return float(subprocess.check_output([program]).split()[1])

        for rules_id in BUILT_IN:
            ratio, detail = in_turn(baseline, partial(cold, rules_id))
            target = 3 if rules_id.startswith("poker") else 1
            report(f"{rules_id}: faster than C by", ratio, "times", at_least=target, detail=detail)


if __name__ == "__main__":
    start = perf_counter()
    edges = solve(game_for(built_in(sys.argv[1]))).side_bet_edges
    print(perf_counter() - start)
