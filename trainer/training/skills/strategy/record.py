"""What a player's calls have cost, square by square of the chart."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.hand import Strength
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import rungs_by_strength
from trainer.engine.solver.squares import Square, grid_of

PARTS_OF_AN_ANTE = 1_000_000  # costs are kept in these, so that sums are exact in any order
MASTERED_BELOW = 0.25  # Antes lost in 100 hands
ENOUGH_FOR_A_COST = 20  # calls
ENOUGH_SEEN = 0.9  # of the hands that a shuffle gives
ENOUGH_CLOSE_CALLS = 3  # in each square beside a line
_LATEST_CALLS = 10  # in each square, in whole days: older ones no longer count against anyone


class Calls(Struct, frozen=True, gc=False):
    """Calls of one kind, made on one day."""

    day: int
    up: str  # the up card's id
    strength: Strength
    right_call: Choice  # under the rules of the time
    choice: Choice
    count: int
    wrong: int
    cents: int  # lost
    parts: int  # the same, in parts of an Ante


class SquareRecord(Struct):
    asked: int = 0
    wrong: int = 0
    cents: int = 0


class Habit(Struct, frozen=True):
    square: Square
    choice: Choice
    times: int
    cents: int


class StrategyRecord:
    """It counts only the calls whose right answer is the same under these rules."""

    def __init__(self, game: Game, calls: Iterable[Calls]) -> None:
        self.game, self.grid = game, grid_of(game)
        self._calls: defaultdict[Square, list[Calls]] = defaultdict(list)
        lines = enumerate(self.grid.columns)
        columns = {up: at for at, line in lines for up in [*map(game.up_id, line.ups)] or [""]}
        rungs = rungs_by_strength(game)
        for each in calls:
            if each.up in columns and each.strength in rungs:
                square = columns[each.up], self.grid.row_of(rungs[each.strength])
                if self.grid.choice(square) is each.right_call:
                    self._calls[square].append(each)

    @cached_property
    def squares(self) -> dict[Square, SquareRecord]:
        """Returns the record of each square in which a call was made."""
        found: defaultdict[Square, SquareRecord] = defaultdict(SquareRecord)
        for square, calls in self._calls.items():
            for each in calls:
                found[square].asked += each.count
                found[square].wrong += each.wrong
                found[square].cents += each.cents
        return dict(found)

    @property
    def asked(self) -> int:
        return sum(each.asked for each in self.squares.values())

    @property
    def habits(self) -> list[Habit]:
        """Returns each kind of wrong call, the costliest first."""
        times: Counter[tuple[Square, Choice]] = Counter()
        cents: Counter[tuple[Square, Choice]] = Counter()
        for square, calls in self._calls.items():
            for each in (each for each in calls if each.wrong):
                times[square, each.choice] += each.wrong
                cents[square, each.choice] += each.cents
        return [Habit(*kind, times[kind], lost) for kind, lost in cents.most_common()]

    @cached_property
    def cost_by_day(self) -> list[tuple[int, float]]:
        """Returns each day of practice, with the Antes that 100 hands would then have cost.

        A drill deals mostly close calls, so a square is weighted by how often a shuffle gives it.
        """
        changes: defaultdict[int, float] = defaultdict(float)
        for square, calls in self._calls.items():
            before = 0.0
            for day, cost in _latest_cost_by_day(calls):
                changes[day] += 100 * self.grid.chance(square) * (cost - before)
                before = cost
        days = sorted(changes)
        totals = accumulate(changes[day] for day in days)
        return [(day, max(0.0, total)) for day, total in zip(days, totals, strict=True)]

    @property
    def cost(self) -> float:
        """Returns the Antes that 100 hands cost now."""
        return self.cost_by_day[-1][1] if self.cost_by_day else 0.0

    @property
    def close_calls_to_try(self) -> int:
        """Returns how many more calls the squares beside a line need, to be judged."""
        return sum(
            max(0, ENOUGH_CLOSE_CALLS - self.squares.get(square, SquareRecord()).asked)
            for square in self.grid.squares
            if self.grid.is_beside_a_line(square)
        )

    @property
    def has_a_cost(self) -> bool:
        return self.asked >= ENOUGH_FOR_A_COST

    @property
    def can_be_judged(self) -> bool:
        seen = sum(map(self.grid.chance, self.squares))
        return self.has_a_cost and seen >= ENOUGH_SEEN and not self.close_calls_to_try

    @property
    def is_mastered(self) -> bool:
        return self.can_be_judged and self.cost < MASTERED_BELOW


def _latest_cost_by_day(calls: list[Calls]) -> Iterator[tuple[int, float]]:
    """Yields each day, with the mean cost in Antes of the square's latest calls up to then."""
    counts: Counter[int] = Counter()
    parts: Counter[int] = Counter()
    for each in calls:
        counts[each.day] += each.count
        parts[each.day] += each.parts
    latest: deque[int] = deque()
    for day in sorted(counts):
        latest.append(day)
        while sum(counts[each] for each in latest) - counts[latest[0]] >= _LATEST_CALLS:
            latest.popleft()
        lost = sum(parts[each] for each in latest) / PARTS_OF_AN_ANTE
        yield day, lost / sum(counts[each] for each in latest)
