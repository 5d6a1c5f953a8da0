"""A trainee's figures over some days, summed in the ways that they are shown."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import ceil

from trainer.training.model.tally import Tally, total

_MOST_POINTS = 45


class Period:
    def __init__(self, daily: Iterable[tuple[int, str, Tally]]) -> None:
        drills: defaultdict[str, list[Tally]] = defaultdict(list)
        self._days: defaultdict[int, list[Tally]] = defaultdict(list)
        for day, drill, tally in daily:
            drills[drill].append(tally)
            self._days[day].append(tally)
        self.drills = {drill: total(tallies) for drill, tallies in drills.items()}
        self.whole = total(self.drills.values())

    @cached_property
    def days(self) -> list[tuple[int, Tally]]:
        """Returns each day that had any practice, with its tally, oldest first."""
        return [(day, total(self._days[day])) for day in sorted(self._days)]

    @cached_property
    def accuracy_trend(self) -> list[tuple[int, float]]:
        """Returns the accuracy by day, or by runs of days over a long time."""
        days = sorted(self._days)
        together = max(1, ceil(len(days) / _MOST_POINTS))
        points = []
        for start in range(0, len(days), together):
            run = days[start : start + together]
            tallies = [tally for day in run for tally in self._days[day]]
            right = sum(tally.correct for tally in tallies)
            points.append((run[-1], right / sum(tally.attempts for tally in tallies)))
        return points

    @property
    def wrong_wagers(self) -> tuple[int, int]:
        """Returns how many wagers were settled wrongly, and how many were settled in all."""
        wagers = self.drills.get("payout", Tally())
        return wagers.attempts - wagers.correct, wagers.attempts
