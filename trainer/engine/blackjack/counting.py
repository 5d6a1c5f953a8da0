"""Counts the dealer's hands against every player's hand. Only point values matter."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, prod

from trainer.engine.blackjack.hands import NATURAL_STRENGTH, points, read_hand
from trainer.engine.cards import ACE, CARD_OF, DECK, Card, Cards
from trainer.engine.hand import Hand, Shape, Situation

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


class _HoleCards:
    """The pairs that can lie under one up card, counted before the player is dealt.

    `pairs[n]` is how many leave the dealer weaker than strength n, and `pairs_with[v][n]` is how
    many of those hold one given card of value v. Taking the player's cards out of the shoe is
    then a matter of inclusion and exclusion.
    """

    def __init__(self, up: int, decks: int) -> None:
        left = {value: _PER_DECK[value] * decks - (value == up) for value in _SAMPLE}
        self.strength = {
            (a, b): _hands()[tuple(sorted((up, a, b)))].strength[0] for a in left for b in left
        }
        self.pairs_with = {}
        for held in left:
            by_strength = [0] * (NATURAL_STRENGTH + 1)
            for other, cards in left.items():
                by_strength[self.strength[held, other]] += cards - (other == held)
            self.pairs_with[held] = [0, *accumulate(by_strength)]
        self.pairs = [
            sum(left[held] * counts[mark] for held, counts in self.pairs_with.items()) // 2
            for mark in range(NATURAL_STRENGTH + 2)
        ]

    def weaker_than(self, marks: Sequence[int], a: int, b: int, c: int) -> list[int]:
        """Counts, for each mark, the pairs that avoid the player's cards and fall below it."""
        ab, ac, bc = self.strength[a, b], self.strength[a, c], self.strength[b, c]
        with_a, with_b, with_c = self.pairs_with[a], self.pairs_with[b], self.pairs_with[c]
        return [
            self.pairs[n] - with_a[n] - with_b[n] - with_c[n] + (ab < n) + (ac < n) + (bc < n)
            for n in marks
        ]


@cache
def _under(up: int, decks: int) -> _HoleCards:
    return _HoleCards(up, decks)


def _against_each_up_card(shape: Shape, decks: int, qualifier: int) -> Iterator[Situation]:
    values, mine = [points(card) for card in shape.hand.cards], shape.hand.strength[0]
    marks = (qualifier, max(qualifier, mine), max(qualifier, mine + 1), NATURAL_STRENGTH + 1)
    for up, up_card in _SAMPLE.items():
        if up_cards_left := _PER_DECK[up] * decks - values.count(up):
            misses, lower, level, every = _under(up, decks).weaker_than(marks, *values)
            standings = (misses, lower - misses, level - lower, every - level, 0)
            yield Situation(shape.hand, up_card, shape.ways * up_cards_left, standings)


def _face_down(shape: Shape, by_up_card: list[Situation]) -> Situation:
    """Returns the situation with no card showing, where any up card may be the dealer's first."""
    misses, lower, ties, higher = (
        sum(each.ways // shape.ways * each.dealer_hands[standing] for each in by_up_card)
        for standing in range(4)
    )
    return Situation(shape.hand, None, shape.ways, (misses, lower, ties, higher, 0))


@lru_cache(maxsize=8)
def situations(decks: int, qualifier: int, up_card_shows: bool) -> tuple[Situation, ...]:
    found: list[Situation] = []
    for shape in shapes(decks):
        by_up_card = list(_against_each_up_card(shape, decks, qualifier))
        found += by_up_card if up_card_shows else [_face_down(shape, by_up_card)]
    return tuple(found)


def situation(cards: Cards, up: Card | None, decks: int, qualifier: int) -> Situation:
    shape = Shape(read_hand(cards), 1)
    by_up_card = list(_against_each_up_card(shape, decks, qualifier))
    if up is None:
        return _face_down(shape, by_up_card)
    return next(each for each in by_up_card if each.up == _SAMPLE[points(up)])
