"""The chart a person can learn: the cut-off hands that lose least against exact play."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from operator import add, attrgetter, sub

from msgspec import Struct

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Strength
from trainer.engine.outcomes import Choice
from trainer.engine.solver.values import Valued

Totals = list[list[int]]  # for each choice, the net at each rung of the ladder of strengths


class Band(Struct, frozen=True):
    """A run of hands that the chart treats alike."""

    choice: Choice
    weakest: Hand
    strongest: Hand


class ChartLine(Struct, frozen=True):
    ups: Cards  # one card for each kind of up card that it covers; none, if no card shows
    bands: tuple[Band, ...]  # weakest first

    def band(self, hand: Hand) -> Band:
        return next(band for band in self.bands if hand.strength <= band.strongest.strength)


class _Plan(Struct, frozen=True):
    """The best line for a run of up cards."""

    first: int
    last: int
    starts: tuple[int, ...]  # the rung at which each choice takes over
    net: int


@lru_cache(maxsize=8)
def ladder_of(game: Game) -> list[list[Hand]]:
    """Returns a hand of each strength, weakest first, on rungs that no chart's line divides."""
    hands = {shape.hand.strength: shape.hand for shape in reversed(game.shapes())}
    in_order = (hands[strength] for strength in sorted(hands))
    return [list(rung) for _step, rung in groupby(in_order, game.chart_step)]


@lru_cache(maxsize=8)
def rungs_by_strength(game: Game) -> dict[Strength, int]:
    return {hand.strength: index for index, rung in enumerate(ladder_of(game)) for hand in rung}


def rung_of(game: Game, hand: Hand) -> int:
    return rungs_by_strength(game)[hand.strength]


def best_chart(
    game: Game, by_up_card: Mapping[str, Sequence[Valued]]
) -> tuple[tuple[ChartLine, ...], int]:
    """Returns the best chart's lines, and their net over all deals, in `Valued.nets` units."""
    ladder = ladder_of(game)
    totals = [_totals(game, ladder, entries) for entries in by_up_card.values()]
    ups = [up for entries in by_up_card.values() if (up := entries[0].situation.up)]
    if len(totals) > game.most_chart_lines:
        plans = _grouped(totals, game.most_chart_lines)
    else:
        plans = [_Plan(n, n, *_best_starts(each)) for n, each in enumerate(totals)]
    lines = (
        ChartLine(tuple(ups[p.first : p.last + 1]), _bands(game, ladder, p.starts)) for p in plans
    )
    return tuple(lines), sum(plan.net for plan in plans)


def _totals(game: Game, ladder: list[list[Hand]], valued: Sequence[Valued]) -> Totals:
    by_strength = rungs_by_strength(game)
    totals = [[0] * len(ladder) for _choice in game.choices]
    rungs = [by_strength[entry.situation.hand.strength] for entry in valued]
    for choice, nets in enumerate(totals):
        for rung, entry in zip(rungs, valued, strict=True):
            nets[rung] += entry.situation.ways * entry.nets[choice]
    return totals


def _bands(game: Game, ladder: list[list[Hand]], starts: tuple[int, ...]) -> tuple[Band, ...]:
    spans = zip(game.choices, starts, [*starts[1:], len(ladder)], strict=True)
    return tuple(
        Band(c, ladder[start][0], ladder[end - 1][-1]) for c, start, end in spans if start < end
    )


def _best_starts(totals: Totals) -> tuple[tuple[int, ...], int]:
    """Returns the rung at which each choice takes over for the greatest net, and that net."""
    # gains[c][n] is the most that lower choices gain over choice c + 1, if it takes over at rung n.
    gains: list[list[int]] = []
    for lower, higher in pairwise(totals):
        gain = list(accumulate(map(sub, lower, higher), initial=0))
        gains.append(list(map(add, gain, accumulate(gains[-1], max))) if gains else gain)
    starts = [len(totals[0])]
    for gain in reversed(gains):
        starts.insert(0, gain.index(max(gain[: starts[0] + 1])))
    return (0, *starts[:-1]), sum(totals[-1]) + max(gains[-1])


def _grouped(totals: list[Totals], most_lines: int) -> list[_Plan]:
    """Groups neighbouring up cards into lines, in whichever way loses least."""
    ending_at: list[list[_Plan]] = [[] for _each in totals]
    for first, together in enumerate(totals):
        for last in range(first, len(totals)):
            if last > first:
                together = [
                    list(map(add, *pair)) for pair in zip(together, totals[last], strict=True)
                ]
            ending_at[last].append(_Plan(first, last, *_best_starts(together)))

    @cache
    def best(last: int, lines: int) -> list[_Plan]:
        if lines == 1:
            return ending_at[last][:1]
        charts = ([*best(p.first - 1, lines - 1), p] if p.first else [p] for p in ending_at[last])
        return max(charts, key=lambda chart: (sum(plan.net for plan in chart), -len(chart)))

    return best(len(totals) - 1, most_lines)


def as_few_rules(chart: Sequence[ChartLine]) -> tuple[ChartLine, ...]:
    """Returns the chart with neighbouring lines joined wherever they say the same."""
    return tuple(
        ChartLine(tuple(up for line in lines for up in line.ups), bands)
        for bands, lines in groupby(chart, attrgetter("bands"))
    )


def nearest_other(game: Game, line: ChartLine, hand: Hand) -> tuple[Band, Hand] | None:
    """Returns the closest hand for which this line says something else, with its band."""
    index, rung = line.bands.index(line.band(hand)), rung_of(game, hand)
    below = [(band, band.strongest) for band in line.bands[:index][-1:]]
    above = [(band, band.weakest) for band in line.bands[index + 1 :][:1]]
    return min(above + below, key=lambda each: abs(rung_of(game, each[1]) - rung), default=None)


def line_id(game: Game, line: ChartLine) -> str:
    """Returns a line's id, such as "ace" or "2-to-ten". It is empty if no card shows."""
    return "-to-".join(dict.fromkeys(map(game.up_id, line.ups[:1] + line.ups[-1:])))
