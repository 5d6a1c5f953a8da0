"""Accuracy, speed and cost over any set of attempts, in a form that can be added up."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate, pairwise

from msgspec import Struct, field

from trainer.engine.money import format_money
from trainer.training.results.attempt import Attempt

# Times are counted in bins: tenths of a second up to 15 s, then coarser.
_BIN_MS = (*range(100, 15_000, 100), *range(15_000, 30_000, 500), *range(30_000, 120_001, 5_000))
_BIN_EDGES = [(low + high) / 2 for low, high in pairwise(_BIN_MS)]


class Tally(Struct):
    attempts: int = 0
    correct: int = 0
    costs: dict[str, int] = {}  # cents, by currency
    times: list[int] = field(default_factory=lambda: [0] * len(_BIN_MS))  # answers in each bin
    counts: dict[str, int] = {}  # of named mistakes, and of strategy questions asked and missed

    def count(self, attempt: Attempt, currency: str) -> None:
        self.attempts += 1
        self.correct += attempt.grade.is_right
        self.costs[currency] = self.costs.get(currency, 0) + abs(attempt.cost)
        self.times[bisect_left(_BIN_EDGES, attempt.taken_ms)] += 1
        if attempt.mistake:
            self._count(f"mistake {attempt.mistake}")
        if attempt.drill == "play-fold":
            self._count(f"asked {attempt.skill}")
            self._count(f"missed {attempt.skill}", not attempt.grade.is_right)

    def _count(self, label: str, times: int = 1) -> None:
        self.counts[label] = self.counts.get(label, 0) + times

    def commonest_mistakes(self) -> list[tuple[str, int]]:
        labelled = (label.split(" ", 1) for label in self.counts)
        found = [
            (name, self.counts[f"{kind} {name}"]) for kind, name in labelled if kind == "mistake"
        ]
        return sorted(found, key=lambda entry: (-entry[1], entry[0]))

    def missed_of(self, skill: str) -> tuple[int, int]:
        """(missed, asked), for a band of the chart."""
        return self.counts.get(f"missed {skill}", 0), self.counts.get(f"asked {skill}", 0)

    @property
    def accuracy(self) -> float:
        return self.correct / self.attempts if self.attempts else 0.0

    @property
    def median_seconds(self) -> float:
        if not self.attempts:
            return 0.0
        reached = list(accumulate(self.times))
        middle = ((self.attempts + 1) // 2, self.attempts // 2 + 1)
        return sum(_BIN_MS[bisect_left(reached, nth)] for nth in middle) / 2000

    @property
    def cost_text(self) -> str:
        amounts = (format_money(cents, symbol) for symbol, cents in self.costs.items() if cents)
        return " + ".join(amounts) or "–"


def total(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    times = [whole.times]
    for tally in tallies:
        whole.attempts += tally.attempts
        whole.correct += tally.correct
        times.append(tally.times)
        for currency, cents in tally.costs.items():
            whole.costs[currency] = whole.costs.get(currency, 0) + cents
        for label, count in tally.counts.items():
            whole.counts[label] = whole.counts.get(label, 0) + count
    whole.times = [sum(in_bin) for in_bin in zip(*times, strict=True)]
    return whole
