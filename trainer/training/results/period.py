"""A trainee's figures over some days, summed in the ways that they are shown."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from trainer.engine.money import format_money
from trainer.engine.words import counted
from trainer.training.results.tally import Tally, total

_MOST_POINTS = 45
_ENOUGH_WAGERS = 20


class Period:
    def __init__(self, daily: Iterable[tuple[int, str, Tally]]) -> None:
        drills: defaultdict[str, Tally] = defaultdict(Tally)
        self._days: defaultdict[int, Tally] = defaultdict(Tally)
        for day, drill, tally in daily:
            drills[drill].add(tally)
            self._days[day].add_marks(tally)
        self.drills = dict(drills)
        self.whole = total(drills.values())

    @property
    def trend(self) -> list[tuple[int, Tally]]:
        """By day; over a long time, by runs of days."""
        days = sorted(self._days)
        together = -(-len(days) // _MOST_POINTS)
        runs = (days[start : start + together] for start in range(0, len(days), together))
        return [(run[-1], total(self._days[day] for day in run)) for run in runs]

    @property
    def mispaid(self) -> tuple[str, str]:
        """The figure and its meaning. A few wagers are not scaled up to a hundred."""
        wagers = self.drills.get("payout", Tally())
        if wagers.attempts < _ENOUGH_WAGERS:
            cost = wagers.cost_text if any(wagers.costs.values()) else "Nothing"
            return cost, f"mispaid so far, on {counted(wagers.attempts, 'wager')}"
        amounts = (
            format_money(Fraction(cents * 100, wagers.attempts), currency)
            for currency, cents in wagers.costs.items()
        )
        return " + ".join(amounts), f"mispaid per 100 wagers, over {wagers.attempts:,}"
