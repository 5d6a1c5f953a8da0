"""What three cards are worth."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from trainer.engine.cards import ACE, Card, Cards
from trainer.engine.hand import Hand

TWENTY_ONE = 21
NATURAL = "natural"
NATURAL_STRENGTH = TWENTY_ONE + 1
SOFT_BONUS = 10  # what an ace gains by counting 11 and not 1

SELECTIONS = (*combinations(range(3), 2), (0, 1, 2))


def points(card: Card) -> int:
    """Returns a card's value. An ace is 1 here; `counted_as` raises it where that helps."""
    return 1 if card.rank == ACE else min(card.rank, 10)


def counted_as(cards: Sequence[Card]) -> list[int]:
    """Returns what each card counts for in the best total of just these cards."""
    values = [points(card) for card in cards]
    if 1 in values and sum(values) + SOFT_BONUS <= TWENTY_ONE:
        values[values.index(1)] += SOFT_BONUS
    return values


def total(cards: Sequence[Card]) -> int:
    return sum(counted_as(cards))


def selection_strength(cards: Sequence[Card]) -> int:
    """Returns the strength of these two or three cards together, which is 0 past 21."""
    value = total(cards)
    if value == TWENTY_ONE and len(cards) == 2:
        return NATURAL_STRENGTH
    return value if value <= TWENTY_ONE else 0


def _strengths(cards: Cards) -> list[int]:
    return [selection_strength([cards[index] for index in picked]) for picked in SELECTIONS]


def best_selections(cards: Cards) -> tuple[tuple[int, ...], ...]:
    """Returns every way to pick the best hand, as positions, fewest cards first.

    >>> from trainer.engine.cards import parse_cards
    >>> best_selections(parse_cards("As Qd Kh"))
    ((0, 1), (0, 2))
    """
    strengths = _strengths(cards)
    best = max(strengths)
    return tuple(
        picked for picked, strength in zip(SELECTIONS, strengths, strict=True) if strength == best
    )


def hand_worth(cards: Cards, strength: int) -> Hand:
    return Hand(cards, NATURAL if strength == NATURAL_STRENGTH else str(strength), (strength,))


@lru_cache(maxsize=256)  # marking reads the same cards under every belief
def read_hand(cards: Cards) -> Hand:
    return hand_worth(cards, max(_strengths(cards)))
