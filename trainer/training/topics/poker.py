"""What there is to learn about poker hands."""

from collections.abc import Callable

from trainer.engine.cards import ACE, JACK, KING, QUEEN
from trainer.engine.game import Hand
from trainer.engine.poker.hands import (
    FLUSH,
    HIGH_CARD,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
)
from trainer.training.topics.topic import HandTopic, Topics


def _a(kind: str, *ranks: int) -> Callable[[Hand], bool]:
    """Hands of this class that hold these ranks."""
    return lambda hand: hand.kind == kind and {card.rank for card in hand.cards} >= set(ranks)


def _near_straight(hand: Hand) -> bool:
    ranks = [card.rank for card in hand.cards]
    return hand.kind == HIGH_CARD and max(ranks) - min(ranks) == 3


HANDS = (
    HandTopic(
        "high-card",
        "High card",
        "With no pair, straight or flush, a hand is called by its highest card. Aces are high.",
        _a(HIGH_CARD),
    ),
    HandTopic("pair", "A pair", "Two cards of one rank. Any pair beats any high card.", _a(PAIR)),
    HandTopic(
        "flush",
        "A flush",
        "Three cards of one suit, not just one colour. It beats a pair and loses to a straight.",
        _a(FLUSH),
    ),
    HandTopic(
        "straight",
        "A straight",
        "Three ranks in a row, in whatever order they lie. Here it beats a flush.",
        _a(STRAIGHT),
    ),
    HandTopic(
        "three-of-a-kind",
        "Three of a kind",
        "All three cards of one rank. Only a straight flush beats it.",
        _a(THREE_OF_A_KIND),
    ),
    HandTopic(
        "straight-flush",
        "A straight flush",
        "Three ranks in a row, all of one suit: the best hand. Check the suits of every straight.",
        _a(STRAIGHT_FLUSH),
    ),
    HandTopic(
        "near-straight",
        "Nearly a straight",
        "One gap, as in 5-6-8, and there is no straight. Call the highest card.",
        _near_straight,
        trap=True,
    ),
    HandTopic(
        "court-straight",
        "J-Q-K is a straight",
        "Court cards have an order: jack, queen, king. One of each is a straight.",
        _a(STRAIGHT, JACK, QUEEN, KING),
        trap=True,
    ),
    HandTopic(
        "top-straight",
        "Q-K-A is a straight",
        "The ace follows the king, so Q-K-A is the highest straight.",
        _a(STRAIGHT, QUEEN, KING, ACE),
        trap=True,
    ),
    HandTopic(
        "low-straight",
        "A-2-3 is a straight",
        "The ace can also play low. A-2-3 is the lowest straight.",
        _a(STRAIGHT, ACE, 2, 3),
        trap=True,
    ),
    HandTopic(
        "no-wrap",
        "K-A-2 is no straight",
        "A straight cannot wrap round the ace. K-A-2 is ace high.",
        _a(HIGH_CARD, KING, ACE, 2),
        trap=True,
    ),
)

TOPICS = Topics(HANDS)
