"""A hand once it is read, and how two hands stand."""

from enum import IntEnum

from msgspec import Struct

from trainer.engine.cards import Card, Cards

HAND_SIZE = 3


Strength = tuple[int, ...]


class Hand(Struct, frozen=True, gc=False):
    """Three cards, with the kind and the strength of the hand that they make."""

    cards: Cards
    kind: str  # its id: "18", "natural", "flush"
    strength: Strength  # the greater wins; equal strengths tie


class Standing(IntEnum):
    """How two hands stand before any rule about paying is applied."""

    DEALER_MISSES = 0
    PLAYER_HIGHER = 1
    TIE = 2
    DEALER_HIGHER = 3
    MISSES_BUT_NOT_LOWER = 4  # only where hands are compared even after a miss

    @property
    def is_a_miss(self) -> bool:
        return self in (Standing.DEALER_MISSES, Standing.MISSES_BUT_NOT_LOWER)


def compare(player: Hand, dealer: Hand) -> Standing:
    if player.strength == dealer.strength:
        return Standing.TIE
    return Standing.PLAYER_HIGHER if player.strength > dealer.strength else Standing.DEALER_HIGHER


class Shape(Struct, frozen=True, gc=False):
    """One hand standing for all those that the game cannot tell from it."""

    hand: Hand
    ways: int


class Situation(Struct, frozen=True, gc=False):
    """All that a player knows when choosing, and what the dealer can still hold."""

    hand: Hand
    up: Card | None
    ways: int
    dealer_hands: tuple[int, int, int, int, int]  # how many leave each `Standing`


def strength_to_text(strength: Strength) -> str:
    """Returns a strength as ids and the log have it. The text is stored, so it never changes.

    >>> strength_to_text((0, 12, 6, 4))
    '0.12.6.4'
    """
    return ".".join(map(str, strength))


def strength_from_text(text: str) -> Strength:
    return tuple(map(int, text.split(".")))
