"""The chart a person can learn: the cut-off hands that lose least against exact play."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.engine.cards import Card
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Strength
from trainer.engine.outcomes import Choice
from trainer.engine.solver.values import Valued


class Band(Struct, frozen=True):
    """A run of hands that the chart treats alike."""

    choice: Choice
    weakest: Hand
    strongest: Hand


class ChartLine(Struct, frozen=True):
    up: Card | None
    bands: tuple[Band, ...]  # weakest first

    def band(self, hand: Hand) -> Band:
        return next(band for band in self.bands if hand.strength <= band.strongest.strength)


def chart_line(game: Game, up: Card | None, valued: Sequence[Valued]) -> tuple[ChartLine, int]:
    """The best line for one up card, and its net over all the deals, in `Valued.nets` units."""
    hands: dict[Strength, Hand] = {}
    totals: dict[Strength, list[int]] = {}
    for entry in valued:
        hand, ways = entry.situation.hand, entry.situation.ways
        total = totals.get(hand.strength)
        if total is None:
            hands[hand.strength] = hand
            total = totals[hand.strength] = [0] * len(entry.nets)
        for index, net in enumerate(entry.nets):
            total[index] += ways * net
    ladder = sorted(hands)
    starts, net = _best_starts([totals[strength] for strength in ladder])
    bands = []
    for choice, start, end in zip(game.choices, starts, [*starts[1:], len(ladder)], strict=True):
        if start < end:
            weakest, strongest = hands[ladder[start]], hands[ladder[end - 1]]
            bands.append(Band(choice, weakest, strongest))
    return ChartLine(up, tuple(bands)), net


def _best_starts(rungs: list[list[int]]) -> tuple[tuple[int, ...], int]:
    """Where each choice takes over, going up the ladder of strengths, for the greatest net."""
    # best[c] is the greatest net so far, and its starts, among charts that have reached choice c.
    best = [(0, (0,) * (choice + 1)) for choice in range(len(rungs[0]))]
    for passed, nets in enumerate(rungs, start=1):
        for choice, net in enumerate(nets):
            staying = (best[choice][0] + net, best[choice][1])
            if choice and best[choice - 1][0] > staying[0]:
                staying = (best[choice - 1][0], (*best[choice - 1][1], passed))
            best[choice] = staying
    return best[-1][1], best[-1][0]
