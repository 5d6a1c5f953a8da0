"""Counts the dealer's hands against every player's hand and every up card.

As in `counting`, a sweep goes from the weakest hand to the strongest, and inclusion and exclusion
takes the player's cards out. Here each count is a list, with an entry for each possible up card.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, combinations
from math import comb

from trainer.engine.cards import DECK, SUITS, Cards
from trainer.engine.hand import Situation, Strength
from trainer.engine.poker.counting import by_standing, ladder
from trainer.engine.poker.hands import read_hand

_HOLE_CARDS = comb(48, 2)
_INDEX = {card: index for index, card in enumerate(DECK)}
_EVERY_CARD = range(len(DECK))


class _Passed:
    """The hands passed so far that hold each up card: all, with one given card, and with two."""

    def __init__(self) -> None:
        self.hands = [0] * len(DECK)
        self.with_one = [self.hands.copy() for _card in DECK]
        self.with_two = [[self.hands.copy() for _second in DECK] for _first in DECK]

    def add(self, held: Sequence[int]) -> None:
        a, b, c = held  # in the deck's order
        for up, first, second in ((a, b, c), (b, a, c), (c, a, b)):
            self.hands[up] += 1
            self.with_one[first][up] += 1
            self.with_one[second][up] += 1
            self.with_two[first][second][up] = 1

    def avoiding(self, held: Sequence[int]) -> list[int]:
        (a, b, c), one, two = held, self.with_one, self.with_two
        columns = zip(
            self.hands, one[a], one[b], one[c], two[a][b], two[a][c], two[b][c], strict=True
        )
        return [n - na - nb - nc + nab + nac + nbc for n, na, nb, nc, nab, nac, nbc in columns]


def _hands_by_strength(ranks_compared: int) -> dict[Strength, list[tuple[int, int, int]]]:
    strengths: dict[tuple[int, int, int, bool], Strength] = {}
    hands = defaultdict(list)
    for held, cards in zip(combinations(_EVERY_CARD, 3), combinations(DECK, 3), strict=True):
        a, b, c = cards
        key = a.rank, b.rank, c.rank, a.suit == b.suit == c.suit
        if key not in strengths:
            strengths[key] = read_hand(cards, ranks_compared).strength
        hands[strengths[key]].append(held)
    return hands


def _up_cards(cards: Cards) -> list[tuple[int, int]]:
    """Returns each up card's index and how many it stands for. Suits not held are all alike."""
    held = {card.suit for card in cards}
    lacking = [suit for suit in SUITS if suit not in held]
    ways = dict.fromkeys(held, 1) | {lacking[0]: len(lacking)}
    return [(n, ways[c.suit]) for n, c in enumerate(DECK) if c.suit in ways and c not in cards]


@lru_cache(maxsize=2)
def situations(
    ranks_compared: int, qualifier: Strength, compares_misses: bool
) -> tuple[Situation, ...]:
    hands, rungs = _hands_by_strength(ranks_compared), ladder(ranks_compared)
    misses, passed = _Passed(), _Passed()
    for held in chain.from_iterable(hands[strength] for strength in hands if strength < qualifier):
        misses.add(held)
    found = []
    for strength, rung in rungs:
        players = [sorted(_INDEX[card] for card in shape.hand.cards) for shape in rung]
        below = [passed.avoiding(player) for player in players]
        for held in hands[strength]:
            passed.add(held)
        for shape, player, lower in zip(rung, players, below, strict=True):
            missed, level = misses.avoiding(player), passed.avoiding(player)
            for up, ways in _up_cards(shape.hand.cards):
                counts = by_standing(missed[up], lower[up], level[up], _HOLE_CARDS, compares_misses)
                found.append(Situation(shape.hand, DECK[up], shape.ways * ways, counts))
    return tuple(found)
