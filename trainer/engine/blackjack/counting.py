"""Counts the dealer's hands against every player's hand. Only point values matter."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, prod

from trainer.engine.blackjack.hands import NATURAL_STRENGTH, points, read_hand
from trainer.engine.cards import ACE, CARD_OF, DECK, Card
from trainer.engine.game import Hand, Shape, Situation

# One card for each point value, in the order that a chart lists up cards.
_SAMPLE = {points(card): card for card in (CARD_OF[rank, "s"] for rank in (*range(2, 11), ACE))}
_PER_DECK = Counter(map(points, DECK))


@cache
def _hands() -> dict[tuple[int, ...], Hand]:
    return {
        values: read_hand(tuple(_SAMPLE[value] for value in values))
        for values in combinations_with_replacement(sorted(_SAMPLE), 3)
    }


@cache
def shapes(decks: int) -> tuple[Shape, ...]:
    return tuple(
        Shape(hand, prod(comb(_PER_DECK[v] * decks, values.count(v)) for v in set(values)))
        for values, hand in _hands().items()
    )


@cache
def _hole_cards(up: int) -> tuple[tuple[int, int, int], ...]:
    """Every pair of values under this up card, with the strength that it gives the dealer."""
    return tuple(
        (low, high, _hands()[tuple(sorted((up, low, high)))].strength[0])
        for low, high in combinations_with_replacement(sorted(_SAMPLE), 2)
    )


def _against_each_up_card(shape: Shape, decks: int, qualifier: int) -> Iterator[Situation]:
    left = [_PER_DECK[value] * decks for value in range(max(_SAMPLE) + 1)]
    for card in shape.hand.cards:
        left[points(card)] -= 1
    mine = shape.hand.strength[0]
    for up, up_card in _SAMPLE.items():
        left[up] -= 1
        by_strength = [0] * (NATURAL_STRENGTH + 1)
        for low, high, strength in _hole_cards(up):
            ways = left[low] * left[high] if low != high else left[low] * (left[low] - 1) // 2
            by_strength[strength] += ways
        left[up] += 1
        under = [0, *accumulate(by_strength)]
        misses, lower, level = (under[max(qualifier, mark)] for mark in (0, mine, mine + 1))
        standings = (misses, lower - misses, level - lower, under[-1] - level)
        yield Situation(shape.hand, up_card, shape.ways * left[up], standings)


def _face_down(shape: Shape, by_up_card: list[Situation]) -> Situation:
    """With no card showing, any of the up cards may be the dealer's first."""
    misses, lower, ties, higher = (
        sum(each.ways // shape.ways * each.dealer_hands[standing] for each in by_up_card)
        for standing in range(4)
    )
    return Situation(shape.hand, None, shape.ways, (misses, lower, ties, higher))


@lru_cache(maxsize=8)
def situations(decks: int, qualifier: int, up_card_shows: bool) -> tuple[Situation, ...]:
    found: list[Situation] = []
    for shape in shapes(decks):
        by_up_card = list(_against_each_up_card(shape, decks, qualifier))
        found += by_up_card if up_card_shows else [_face_down(shape, by_up_card)]
    return tuple(found)


def situation_key(cards: tuple[Card, ...], up: Card | None) -> tuple[int, ...]:
    return (points(up) if up else 0, *sorted(map(points, cards)))
