"""Deals a band of the chart, leaning toward the hands that teach most."""

from functools import lru_cache
from random import Random

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE
from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.solver.solver import solve
from trainer.engine.solver.values import Valued
from trainer.training.games import hand_topic
from trainer.training.skills.dealing.hands import live_dealer, shuffled_cards

# How a leaning deal is shared out; the rest is any hand in the band.
_NEAR_THE_LINE, _TRAPS = 0.7, 0.2
# Where the chart and exact play differ either answer is right, which teaches little.
_EITHER_WAY_WEIGHT = 0.15


def deal_band(game: Game, line: ChartLine, band: Band, rng: Random) -> tuple[Cards, Cards]:
    """Deals the player's cards and the dealer's for a hand in this band."""
    pool, index = _leaning_pool(game, line, band, rng), game.choices.index(band.choice)
    weights = [1 if _only_best(entry, index) else _EITHER_WAY_WEIGHT for entry in pool]
    situation = rng.choices(pool, weights)[0].situation
    player = game.cards_like(situation.hand.cards, rng)
    assert player is not None  # nothing else has been dealt yet
    if situation.up is None:
        return player, live_dealer(game, rng, player)
    up_id = game.up_id(situation.up)
    up = rng.choice([card for card in game.shoe_without(player) if game.up_id(card) == up_id])
    return player, (up, *shuffled_cards(game, rng, (*player, up), HAND_SIZE - 1))


def _only_best(entry: Valued, index: int) -> bool:
    return all(net < entry.nets[index] for other, net in enumerate(entry.nets) if other != index)


def _leaning_pool(game: Game, line: ChartLine, band: Band, rng: Random) -> list[Valued]:
    """Picks the situations of this band to deal from: mostly those at its edges, or its traps."""
    draw = rng.random()
    if draw < _NEAR_THE_LINE:
        return _at_the_edges(game, line, band)
    if draw < _NEAR_THE_LINE + _TRAPS:
        return _traps(game, line, band) or _in_band(game, line, band)
    return _in_band(game, line, band)


def _in_band(game: Game, line: ChartLine, band: Band) -> list[Valued]:
    low, high = band.weakest.strength, band.strongest.strength
    return [e for e in solve(game).valued_on(line) if low <= e.situation.hand.strength <= high]


@lru_cache(maxsize=32)  # with a card face up, a line has tens of thousands of situations
def _at_the_edges(game: Game, line: ChartLine, band: Band) -> list[Valued]:
    on_line, pool = solve(game).valued_on(line), _in_band(game, line, band)
    reach = max(2, len({entry.situation.hand.strength for entry in on_line}) // 50)
    ladder = sorted({entry.situation.hand.strength for entry in pool})
    near = set(ladder[-reach:] if band is not line.bands[-1] else ())
    if band is not line.bands[0] or not near:
        near.update(ladder[:reach])
    return [entry for entry in pool if entry.situation.hand.strength in near]


@lru_cache(maxsize=32)
def _traps(game: Game, line: ChartLine, band: Band) -> list[Valued]:
    return [e for e in _in_band(game, line, band) if hand_topic(game, e.situation.hand).trap]
