"""A trainee's figures over some days, summed in the ways that they are shown."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from math import ceil

from trainer.engine.money import format_money
from trainer.language import _, ngettext
from trainer.training.results.tally import Tally, total

_MOST_POINTS = 45
_ENOUGH_WAGERS = 20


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
    def trend(self) -> list[tuple[int, Tally]]:
        """By day; over a long time, by runs of days."""
        days = sorted(self._days)
        together = max(1, ceil(len(days) / _MOST_POINTS))
        runs = (days[start : start + together] for start in range(0, len(days), together))
        return [(run[-1], total(each for day in run for each in self._days[day])) for run in runs]

    @property
    def mispaid(self) -> tuple[str, str]:
        """The figure and its meaning. A few wagers are not scaled up to a hundred."""
        wagers = self.drills.get("payout", Tally())
        count = wagers.attempts
        if not count:
            return "–", _("no wagers settled yet")
        if count < _ENOUGH_WAGERS:
            cost = wagers.cost_text if any(wagers.costs.values()) else _("Nothing")
            meaning = ngettext(
                "mispaid so far, on {count} wager", "mispaid so far, on {count} wagers", count
            )
            return cost, meaning.format(count=count)
        amounts = (
            format_money(Fraction(cents * 100, count), currency)
            for currency, cents in wagers.costs.items()
        )
        meaning = _("mispaid per 100 wagers, over {count}")
        return " + ".join(amounts), meaning.format(count=f"{count:,}")
