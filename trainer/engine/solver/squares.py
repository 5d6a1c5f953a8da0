"""The chart as a grid: a column for each of its lines, and a row for each range of hands."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from operator import add

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import ChartLine, ladder_of, rung_of
from trainer.engine.solver.solver import solve
from trainer.engine.solver.values import unit_stake

_MOST_ROWS, _FURTHEST_REACH = 13, 4

Square = tuple[int, int]  # its column and its row


class Worth(Struct, frozen=True):
    """Some hands, taken together."""

    deals: int  # in which the player has a call to make
    nets: tuple[int, ...]  # by `Game.choices`, in the units of `Valued.nets`


@lru_cache(maxsize=64)
def _by_rung(game: Game, line: ChartLine) -> list[Worth]:
    deals = [0] * len(ladder_of(game))
    nets = [[0] * len(game.choices) for _rung in deals]
    for entry in solve(game).valued_on(line):
        rung, ways = rung_of(game, entry.situation.hand), entry.situation.ways
        deals[rung] += ways * entry.live
        nets[rung] = list(map(add, nets[rung], [ways * net for net in entry.nets]))
    return [Worth(count, tuple(each)) for count, each in zip(deals, nets, strict=True)]


def worth_of(game: Game, line: ChartLine, rungs: range) -> Worth:
    some = _by_rung(game, line)[rungs.start : rungs.stop]
    nets = zip(*(each.nets for each in some), strict=True)
    return Worth(sum(each.deals for each in some), tuple(map(sum, nets)))


def mean_value(game: Game, line: ChartLine, hand: Hand, choice: Choice) -> Fraction:
    """Returns a choice's average net in Antes, over all the hands that rank with this one."""
    worth = _by_rung(game, line)[rung_of(game, hand)]
    return Fraction(worth.nets[game.choices.index(choice)], worth.deals * unit_stake(game))


class Grid:
    """Next to where a choice changes, a row is one rung of the ladder. The weakest row is first."""

    def __init__(self, game: Game) -> None:
        self._game, self.columns = game, solve(game).chart
        self._starts = _row_starts(game, self.columns)
        self.rows = [range(*ends) for ends in pairwise([*self._starts, len(ladder_of(game))])]
        self._worth = {
            (column, row): worth_of(game, line, rungs)
            for column, line in enumerate(self.columns)
            for row, rungs in enumerate(self.rows)
        }
        self.squares = list(self._worth)
        self._deals = sum(each.deals for each in self._worth.values())

    def row_of(self, rung: int) -> int:
        return bisect_right(self._starts, rung) - 1

    def weakest(self, row: int) -> Hand:
        return ladder_of(self._game)[self._starts[row]][0]

    def choice(self, square: Square) -> Choice:
        column, row = square
        return self.columns[column].band(self.weakest(row)).choice

    def is_beside_a_line(self, square: Square) -> bool:
        column, row = square
        beside = (each for each in (row - 1, row + 1) if 0 <= each < len(self.rows))
        return any(self.choice((column, each)) is not self.choice(square) for each in beside)

    def chance(self, square: Square) -> float:
        """Returns its share of the calls that a real shuffle gives."""
        return self._worth[square].deals / self._deals

    def cost_of(self, choices: dict[Square, Choice]) -> Fraction:
        """Returns the Antes that a call loses on average, by these choices and not the chart's."""
        index = self._game.choices.index
        lost = sum(
            self._worth[square].nets[index(self.choice(square))]
            - self._worth[square].nets[index(choice)]
            for square, choice in choices.items()
        )
        return Fraction(lost, self._deals * unit_stake(self._game))


@lru_cache(maxsize=8)
def grid_of(game: Game) -> Grid:
    return Grid(game)


def _row_starts(game: Game, chart: tuple[ChartLine, ...]) -> list[int]:
    """Gives their own rows to as many rungs as will fit on each side of every change."""
    ladder = ladder_of(game)
    changes = {rung_of(game, band.weakest) for line in chart for band in line.bands[1:]}
    # Where the highest card changes, as from jack high to queen high.
    tops = [n for n in range(1, len(ladder)) if _top(ladder[n][0]) != _top(ladder[n - 1][0])]
    around = {top for change in changes for top in _either_side(tops, change)}
    for reach in range(_FURTHEST_REACH, -1, -1):
        near = {change + step for change in changes for step in range(-reach, reach + 1)}
        starts = {start for start in {0} | near | around if 0 <= start < len(ladder)}
        if len(starts) <= _MOST_ROWS:
            return sorted(starts)
    return sorted({0} | changes)


def _top(hand: Hand) -> tuple[int, ...]:
    return hand.strength[:2]


def _either_side(starts: list[int], rung: int) -> list[int]:
    after = bisect_right(starts, rung)
    return starts[max(0, after - 1) : after + 1]
