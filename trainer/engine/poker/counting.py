"""Counts the dealer's hands against every player's hand, without visiting the deals.

Swapping suits changes nothing, so the 22,100 hands fall into 1,755 shapes. The sweep goes
through them from weakest to strongest, keeping a tally of the hands passed: how many there
are, how many hold any given card, and how many hold any given two. By inclusion and
exclusion, the number that avoid a player's three cards is then a sum of seven entries.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, permutations
from math import comb
from operator import itemgetter

from trainer.engine.cards import ACE, CARD_OF, DECK, RANKS, Cards
from trainer.engine.hand import Hand, Shape, Situation, Strength
from trainer.engine.poker.hands import read_hand

DEALER_HANDS = comb(49, 3)

# The ways that suits can fall on three ranks, each with the number of hands it stands for.
# Those in one tuple are equally strong.
Suitings = tuple[tuple[str, str, str, int], ...]
_SUITED: Suitings = (("s", "s", "s", 4),)
_MIXED: Suitings = (
    ("s", "s", "h", 12),
    ("s", "h", "s", 12),
    ("h", "s", "s", 12),
    ("s", "h", "d", 24),
)
_PAIR: Suitings = (("s", "h", "s", 12), ("s", "h", "d", 12))
_TRIPS: Suitings = (("s", "h", "d", 4),)

# A tally is a flat list: entry 0 counts hands, entries 2 to 14 those with a card of that
# rank (negated, ready for the sum), and the rest those with a kind of pair.
_FIRST_PAIR = ACE + 1
_TALLY_SIZE = _FIRST_PAIR + len(RANKS) ** 2
# It counts in twelfths, so that sharing a shape out among its cards leaves whole numbers.
_WHOLE = 12
Picker = Callable[[list[int]], tuple[int, ...]]


def _rank_patterns() -> Iterator[tuple[tuple[int, ...], Suitings]]:
    for ranks in combinations(RANKS, 3):
        yield ranks, _SUITED
        yield ranks, _MIXED
    yield from (((pair, pair, odd), _PAIR) for pair, odd in permutations(RANKS, 2))
    yield from (((rank, rank, rank), _TRIPS) for rank in RANKS)


@cache
def ladder(ranks_compared: int) -> list[tuple[Strength, list[Shape]]]:
    """Returns the shapes of each strength, weakest first."""
    rungs = defaultdict(list)
    for (a, b, c), suitings in _rank_patterns():
        read = None
        for x, y, z, ways in suitings:
            cards = CARD_OF[a, x], CARD_OF[b, y], CARD_OF[c, z]
            read = read or read_hand(cards, ranks_compared)
            rungs[read.strength].append(Shape(Hand(cards, read.kind, read.strength), ways))
    return sorted(rungs.items(), key=itemgetter(0))


@cache
def shapes(ranks_compared: int) -> tuple[Shape, ...]:
    return tuple(shape for _, equals in ladder(ranks_compared) for shape in equals)


@cache
def _pair_kinds() -> dict[str, dict[str, tuple[int, int]]]:
    """Returns, for any two cards, the tally entry of pairs like them and one pair's share of it."""
    kinds: dict[str, dict[str, tuple[int, int]]] = {card: {} for card in DECK}
    for low, high in combinations(DECK, 2):
        suited = low.suit == high.suit
        alike = 4 if suited else 6 if low.rank == high.rank else 12
        down, across = (low.rank - 2, high.rank - 2)[:: -1 if suited else 1]
        entry = _FIRST_PAIR + down * len(RANKS) + across  # suited pairs lie across the diagonal
        kinds[low][high] = kinds[high][low] = entry, _WHOLE // alike
    return kinds


def shape_key(cards: Cards) -> tuple[int, ...]:
    """Returns a key for a hand's shape: which ranks it holds, and which of them share a suit."""
    kinds = _pair_kinds()
    return tuple(sorted(kinds[first][second][0] for first, second in combinations(cards, 2)))


def _sweep(rung: list[Shape], tally: list[int]) -> list[tuple[Shape, Picker, int]]:
    """Adds a rung to the tally.

    Returns each shape with what picks out its seven entries, and their sum before the rung.
    """
    kinds = _pair_kinds()
    found: list[tuple[Shape, Picker, int]] = []
    before = tally.copy()
    for shape in rung:
        (a, b, c), ways = shape.hand.cards, shape.ways
        (ab, ab_share), (ac, ac_share), (bc, bc_share) = kinds[a][b], kinds[a][c], kinds[b][c]
        each_suit = ways * _WHOLE // 4
        tally[0] += ways * _WHOLE
        tally[a.rank] -= each_suit
        tally[b.rank] -= each_suit
        tally[c.rank] -= each_suit
        tally[ab] += ways * ab_share
        tally[ac] += ways * ac_share
        tally[bc] += ways * bc_share
        pick = itemgetter(0, a.rank, b.rank, c.rank, ab, ac, bc)
        found.append((shape, pick, sum(pick(before)) // _WHOLE))
    return found


@lru_cache(maxsize=8)
def situations(
    ranks_compared: int, qualifier: Strength, compares_misses: bool
) -> tuple[Situation, ...]:
    rungs, passed = ladder(ranks_compared), [0] * _TALLY_SIZE
    too_weak = [_sweep(rung, passed) for strength, rung in rungs if strength < qualifier]
    misses, found = passed.copy(), []
    # Wherever a tally holds the player's own hand, the sum counts it once too often.
    for shape, pick, lower in chain.from_iterable(too_weak):
        missed = sum(pick(misses)) // _WHOLE - 1
        standings = by_standing(missed, lower, lower, DEALER_HANDS, compares_misses)
        found.append(Situation(shape.hand, None, shape.ways, standings))
    for _strength, rung in rungs[len(too_weak) :]:
        for shape, pick, lower in _sweep(rung, passed):
            missed, level = sum(pick(misses)) // _WHOLE, sum(pick(passed)) // _WHOLE - 1
            standings = (missed, lower - missed, level - lower, DEALER_HANDS - level, 0)
            found.append(Situation(shape.hand, None, shape.ways, standings))
    return tuple(found)


def by_standing(
    missed: int, lower: int, level: int, every: int, compares_misses: bool
) -> tuple[int, int, int, int, int]:
    """Returns counts by standing, from the dealer's hands that miss, are lower and no higher."""
    if level > missed and lower >= missed:
        return missed, lower - missed, level - lower, every - level, 0
    beaten = min(lower, missed) if compares_misses else missed
    return beaten, 0, 0, every - missed, missed - beaten
