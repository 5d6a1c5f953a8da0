"""The ways in which a hand that plays can end, in money."""

from collections import defaultdict
from fractions import Fraction

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.solver.solver import Advice


class Ending(Struct, frozen=True):
    net: Fraction  # of the Ante, the Play and a free bonus
    chance: Fraction
    is_a_miss: bool  # the dealer does not qualify


def endings(game: Game, advice: Advice, ante: int = 1, play: int = 1) -> list[Ending]:
    """Returns every ending that can happen, lowest net first. A miss is kept apart."""
    chances: defaultdict[tuple[Fraction, bool], Fraction] = defaultdict(Fraction)
    for standing, chance in advice.standings.items():
        result = game.result(advice.hand, standing)
        net = advice.bonus * ante + (result.ante * ante + result.play * play)
        chances[net, standing.is_a_miss] += chance
    return [Ending(net, chances[net, miss], miss) for net, miss in sorted(chances)]


def outcomes(game: Game, advice: Advice) -> dict[Fraction, Fraction]:
    """Returns the chance of each net, in Antes, for a Play of one Ante. The lowest is first."""
    chances: defaultdict[Fraction, Fraction] = defaultdict(Fraction)
    for ending in endings(game, advice):
        chances[ending.net] += ending.chance
    return dict(chances)
