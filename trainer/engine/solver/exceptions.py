"""The hands on which exact play departs from the chart, in groups that a person can learn."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from trainer.engine.cards import Card
from trainer.engine.game import Game
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import ChartLine, rung_of
from trainer.engine.solver.solver import solve
from trainer.engine.solver.values import Valued, unit_stake

_MOST_TO_LEARN = 8  # in one group, unless a single rung has more

Alike = list[Valued]  # the situations that differ only in their suits


class OnARung(Struct, frozen=True):
    """The exceptions among hands of one strength."""

    hands: list[Alike]
    is_every_hand: bool

    @property
    def things_to_learn(self) -> int:
        return 1 if self.is_every_hand else len(self.hands)


class ExceptionGroup(Struct, frozen=True):
    """Some hands against one up card, all of which do better by the same other choice."""

    up: Card | None
    charted: Choice
    exact: Choice
    rungs: list[OnARung]  # weakest first
    gain: Fraction  # in Antes, on average over all deals
    others: list[Valued]  # close by, where the chart is right

    @property
    def situations(self) -> list[Valued]:
        return [entry for rung in self.rungs for alike in rung.hands for entry in alike]


@lru_cache(maxsize=8)
def exception_groups(game: Game) -> list[ExceptionGroup]:
    """Returns the most valuable group first. Hands that only their suits decide are left out."""
    solver = solve(game)
    if not solver.chart_cost:
        return []
    one_card_each = [ChartLine((up,), line.bands) for line in solver.chart for up in line.ups]
    groups = [group for line in one_card_each or solver.chart for group in _groups_on(game, line)]
    return sorted(groups, key=lambda group: -group.gain)


def _groups_on(game: Game, line: ChartLine) -> Iterator[ExceptionGroup]:
    by_rung: defaultdict[int, dict[tuple[int, ...], Alike]] = defaultdict(dict)
    for entry in solve(game).valued_on(line):
        hand = entry.situation.hand
        ranks = tuple(sorted(card.rank for card in hand.cards))
        by_rung[rung_of(game, hand)].setdefault(ranks, []).append(entry)
    found: defaultdict[tuple[Choice, Choice], list[OnARung]] = defaultdict(list)
    by_the_chart: dict[int, list[Valued]] = {}
    for rung in sorted(by_rung):
        hands = list(by_rung[rung].values())
        charted = line.band(hands[0][0].situation.hand).choice
        by_the_chart[rung] = [
            e for each in hands if _only_best(game, each) is charted for e in each
        ]
        for exact in (choice for choice in game.choices if choice is not charted):
            if some := [each for each in hands if _only_best(game, each) is exact]:
                found[charted, exact].append(OnARung(some, len(some) == len(hands)))
    for (charted, exact), rungs in found.items():
        for some_rungs in _a_few_at_a_time(rungs):
            entries = [entry for rung in some_rungs for alike in rung.hands for entry in alike]
            yield ExceptionGroup(
                line.ups[0] if line.ups else None,
                charted,
                exact,
                some_rungs,
                _gain(game, entries, charted),
                _close_by(game, entries, by_the_chart, charted),
            )


def _only_best(game: Game, alike: Alike) -> Choice | None:
    """Returns the one choice that is best whatever the suits, if there is one."""
    best = {
        choice
        for entry in alike
        for choice, net in zip(game.choices, entry.nets, strict=True)
        if net == max(entry.nets)
    }
    return best.pop() if len(best) == 1 else None


def _a_few_at_a_time(rungs: list[OnARung]) -> list[list[OnARung]]:
    groups: list[list[OnARung]] = [[]]
    for rung in rungs:
        if groups[-1] and sum(e.things_to_learn for e in (*groups[-1], rung)) > _MOST_TO_LEARN:
            groups.append([])
        groups[-1].append(rung)
    return groups


def _gain(game: Game, entries: list[Valued], charted: Choice) -> Fraction:
    index = game.choices.index(charted)
    gained = sum(each.situation.ways * (max(each.nets) - each.nets[index]) for each in entries)
    return Fraction(gained, solve(game).deals * unit_stake(game))


def _close_by(
    game: Game, entries: list[Valued], by_the_chart: dict[int, list[Valued]], charted: Choice
) -> list[Valued]:
    """Returns hands of the same strengths on which the chart is right, or else the nearest."""
    own = {rung_of(game, entry.situation.hand) for entry in entries}
    alike = {
        rung: some
        for rung, some in by_the_chart.items()
        if some and _only_best(game, some) is charted
    } or {rung: some for rung, some in by_the_chart.items() if some}
    distances = {rung: min(abs(rung - each) for each in own) for rung in alike}
    nearest = min(distances.values())
    return [entry for rung, some in alike.items() if distances[rung] == nearest for entry in some]
