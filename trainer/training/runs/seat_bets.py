"""The bets that a player can make at the seat, and the chips that they make them with."""

from collections import Counter
from functools import lru_cache

from trainer.engine.chips import Chips, stacked
from trainer.engine.game import Game
from trainer.engine.stakes import ANTE, Stakes, follows_ante, limits_on
from trainer.engine.tray import tray
from trainer.training.drills.strategy.play_fold import usual_ante

_TIMES_THE_MINIMUM = (1, 2, 3, 4, 5, 10, 20, 40, 100)
_ROUNDS_BOUGHT = 10  # in which everything is lost
_BETS_IN_SMALL_CHIPS = 4
_MOST_OF_A_COLOUR = 20  # that are drawn


def wagers_on_offer(game: Game) -> list[str]:
    return [*(terms.id for terms in game.rules.staked_bets), ANTE]


def amounts_for(game: Game, wager: str, ante: int) -> list[int]:
    """Returns what can be bet on a wager, least first. A side bet can also be left out."""
    if follows_ante(game, wager):
        return [0, ante]
    limits, can_make = limits_on(game, wager, ante), tray(game.rules).can_make
    round_ones = (limits.low * times for times in _TIMES_THE_MINIMUM)
    amounts = sorted(
        {limits.high, *(each for each in round_ones if each in limits and can_make(each))}
    )
    return amounts if wager == ANTE else [0, *amounts]


def stakes_for(game: Game, wanted: Stakes) -> Stakes:
    """Returns the nearest bets that this house takes. They may have been made under another."""

    def nearest(wager: str, amount: int, ante: int) -> int:
        allowed = filter(None, amounts_for(game, wager, ante))
        return min(allowed, key=lambda each: abs(each - amount))

    ante = nearest(ANTE, wanted.ante or usual_ante(game), 0)
    offered = (terms.id for terms in game.rules.staked_bets)
    return Stakes(ante, 0, {b: nearest(b, wanted.on(b), ante) for b in offered if wanted.on(b) > 0})


def stepped(game: Game, stakes: Stakes, wager: str, step: int) -> Stakes:
    """Returns the bets with one moved up or down its amounts. Above the most comes the least."""
    amounts = amounts_for(game, wager, stakes.ante)
    amount = amounts[max(0, amounts.index(stakes.on(wager)) + step) % len(amounts)]
    if wager == ANTE:
        return stakes_for(game, Stakes(amount, 0, stakes.bets))
    return stakes_for(game, Stakes(stakes.ante, 0, stakes.bets | {wager: amount}))


def most_at_stake(game: Game, stakes: Stakes) -> int:
    """Returns what a hand can cost: these bets, and the largest Play."""
    return stakes.total + game.play_limits(stakes.ante).high


def buy_in_for(game: Game, stakes: Stakes) -> int:
    return _ROUNDS_BOUGHT * most_at_stake(game, stakes)


@lru_cache(maxsize=256)
def to_bet_with(game: Game, amount: int) -> Chips:
    """Returns an amount as a player keeps it: a few bets in small chips, and the rest in large."""
    chips, low = tray(game.rules), game.rules.limits.low
    small = min(amount // low, _BETS_IN_SMALL_CHIPS)
    if not chips.can_make(amount - small * low):
        small = 0
    counts = Counter(dict(chips.fewest(amount - small * low)))
    counts.update({chip: count * small for chip, count in chips.fewest(low)})
    highest_first = sorted(counts.items(), reverse=True)
    return stacked([(chip, min(count, _MOST_OF_A_COLOUR)) for chip, count in highest_first])
