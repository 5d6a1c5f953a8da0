"""How much simulated players bet."""

from enum import StrEnum
from random import Random

from trainer.engine.chips import fewest_chips, smallest_chip
from trainer.engine.game import Game
from trainer.engine.rules.house import BetRules, Limits
from trainer.engine.stakes import Stakes

_MOST_CHIPS = 7  # in an awkward stake; players colour up taller piles


class StakeLevel(StrEnum):
    FLAT = "flat"  # always the minimum
    REALISTIC = "realistic"  # round amounts, mostly small
    AWKWARD = "awkward"  # mixed colours


def pick_stake(game: Game, limits: Limits, rng: Random, level: StakeLevel) -> int:
    chip = smallest_chip(game.rules)
    if level is StakeLevel.FLAT:
        return limits.low
    if level is StakeLevel.REALISTIC:
        step = max(limits.low, 5 * chip)
        sizes = [step * times for times in (1, 1, 2, 2, 2, 3, 3, 4, 5, 5, 6, 7, 10, 15, 20)]
    else:
        sizes = [
            stake
            for stake in range(limits.low, limits.low + 95 * chip, chip)
            if len(set(chips := fewest_chips(stake))) > 1 and len(chips) <= _MOST_CHIPS
            if chips[-1] == chip
        ]
    return rng.choice([stake for stake in sizes if stake in limits] or [limits.low])


def side_stake(game: Game, terms: BetRules, ante: int, rng: Random, level: StakeLevel) -> int:
    return ante if terms.follows_ante else pick_stake(game, terms.limits, rng, level)


def seat_stakes(
    game: Game, rng: Random, level: StakeLevel, bets: list[BetRules], *, plays: bool = True
) -> Stakes:
    ante = pick_stake(game, game.rules.limits, rng, level)
    play = ante
    if game.offers_maximum and rng.random() < 0.5:
        play = max(ante, pick_stake(game, game.rules.limits, rng, level))
    sides = {terms.id: side_stake(game, terms, ante, rng, level) for terms in bets if terms.staked}
    return Stakes(ante, play if plays else 0, sides)
