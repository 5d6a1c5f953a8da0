"""A simulation: how many scripted beginners pass an unseen audition after a week of evenings."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

from tests.benchmarks.measure import report
from tests.benchmarks.novice import Novice
from tests.house import house
from trainer.storage.ids import new_id
from trainer.training.audition.result import PACE, Ending
from trainer.training.audition.rules_mark import rules_mark
from trainer.training.audition.run import Audition
from trainer.training.audition.spec import SEEDS, AuditionSpec
from trainer.training.catalogue import drills_for
from trainer.training.runs.drill_set import DrillSet
from trainer.training.runs.options import (
    ENDLESS,
    AuditionOptions,
    DrillOptions,
    Routine,
    TableOptions,
)
from trainer.training.runs.shift_run import table_run

GAMES = ("poker", "blackjack")
LEARNERS = 100
DAYS, SECONDS_A_DAY = 7, 30 * 60


def _drill_sets(game, rng):
    """From every dealer's drill in a random order, and then in another."""
    drills = [drill for drill in drills_for(game) if not drill.is_strategy]
    while True:
        for drill in rng.sample(drills, len(drills)):
            yield DrillSet(game, new_id(), rng, drill, DrillOptions())


def _drill_for(novice, sets, seconds):
    started = novice.now
    while (left := seconds - novice.seconds_since(started)) > 0:
        novice.play(next(sets), left)


def shuffled_drills(novice, rng):
    sets = _drill_sets(novice.game, rng)
    for _day in range(DAYS):
        _drill_for(novice, sets, SECONDS_A_DAY)
        novice.next_evening()


def drills_and_shifts(novice, rng):
    """A harder control to beat, since drills alone never show the table that is examined."""
    sets = _drill_sets(novice.game, rng)
    shift = TableOptions(False, seats=4, rounds=ENDLESS, irregular=25, routine=Routine.SHIFT)
    for _day in range(DAYS):
        _drill_for(novice, sets, SECONDS_A_DAY / 2)
        novice.play(table_run(novice.game, new_id(), rng, shift), SECONDS_A_DAY / 2)
        novice.next_evening()


CONTROLS = {"shuffled drills": shuffled_drills, "half drills, half shifts": drills_and_shifts}


def audition_after(week, rules_id, seed):
    """A seed gives the same person and the same audition, whichever way the week is spent."""
    game = house(rules_id)
    novice = Novice(game, seed)
    week(novice, Random(f"week/{seed}"))
    deal = Random(f"audition/{seed}").randrange(SEEDS)
    spec = AuditionSpec(AuditionOptions(), deal, rules_mark(game.rules))
    audition = Audition(game, new_id(), spec, novice.now)
    novice.play(audition)
    return audition.result()


def reasons(result):
    """Why it failed. Work that was never reached counts against time, and not as errors."""
    if result.passed:
        return
    if result.ending is Ending.OUT_OF_TIME:
        yield "out of time"
    for section in result.sections:
        if section.right * 100 < result.pass_mark * (section.asked - section.unanswered):
            yield "too slow" if section.id == PACE else f"errors in {section.id}"


def interval(count, total, z=1.96):
    """Wilson's, for 95%."""
    middle = count + z * z / 2
    half = z * sqrt(count * (total - count) / total + z * z / 4)
    return (middle - half) / (total + z * z), (middle + half) / (total + z * z)


def report_share(what, count, total, **target):
    low, high = interval(count, total)
    detail = f"{count} of {total}; 95% interval {abs(low):.0%} to {high:.0%}"
    report(what, 100 * count / total, "%", detail=detail, **target)


def report_passes(what, results, **target):
    report_share(what, sum(result.passed for result in results), len(results), **target)
    failures = Counter(reason for result in results for reason in reasons(result))
    for reason, count in failures.most_common():
        print(f"    {reason}: {count}")


def main():
    print("  A simulation: its learners' assumptions are in tests/benchmarks/novice.py.")
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            for name, week in CONTROLS.items():
                results = pool.map(partial(audition_after, week, game), range(LEARNERS))
                report_passes(f"{game}: pass after {name}", list(results))
