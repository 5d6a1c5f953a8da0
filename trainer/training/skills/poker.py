"""What there is to learn about poker hands."""

from collections.abc import Callable

from trainer.engine.cards import ACE, JACK, KING, QUEEN
from trainer.engine.game import Game, Hand, Standing
from trainer.engine.poker.game import Poker
from trainer.engine.poker.hands import (
    FLUSH,
    HIGH_CARD,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    classify,
)
from trainer.training.skills.topic import DealerTopic, HandTopic, ShowdownTopic, Topics, either_way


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
        kind=HIGH_CARD,
    ),
    HandTopic(
        "pair",
        "A pair",
        "Two cards of one rank. Any pair beats any high card.",
        _a(PAIR),
        kind=PAIR,
    ),
    HandTopic(
        "flush",
        "A flush",
        "Three cards of one suit, not just one colour. It beats a pair and loses to a straight.",
        _a(FLUSH),
        kind=FLUSH,
    ),
    HandTopic(
        "straight",
        "A straight",
        "Three ranks in a row, in whatever order they lie. Here it beats a flush.",
        _a(STRAIGHT),
        kind=STRAIGHT,
    ),
    HandTopic(
        "three-of-a-kind",
        "Three of a kind",
        "All three cards of one rank. Only a straight flush beats it.",
        _a(THREE_OF_A_KIND),
        kind=THREE_OF_A_KIND,
    ),
    HandTopic(
        "straight-flush",
        "A straight flush",
        "Three ranks in a row, all of one suit: the best hand. Check the suits of every straight.",
        _a(STRAIGHT_FLUSH),
        kind=STRAIGHT_FLUSH,
    ),
    HandTopic(
        "near-straight",
        "Nearly a straight",
        "One gap, as in 5-6-8, and there is no straight. Call the highest card.",
        _near_straight,
        kind=HIGH_CARD,
        trap=True,
    ),
    HandTopic(
        "court-straight",
        "J-Q-K is a straight",
        "Court cards have an order: jack, queen, king. One of each is a straight.",
        _a(STRAIGHT, JACK, QUEEN, KING),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "top-straight",
        "Q-K-A is a straight",
        "The ace follows the king, so Q-K-A is the highest straight.",
        _a(STRAIGHT, QUEEN, KING, ACE),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "low-straight",
        "A-2-3 is a straight",
        "The ace can also play low. A-2-3 is the lowest straight.",
        _a(STRAIGHT, ACE, 2, 3),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "no-wrap",
        "K-A-2 is no straight",
        "A straight cannot wrap round the ace. K-A-2 is ace high.",
        _a(HIGH_CARD, KING, ACE, 2),
        kind=HIGH_CARD,
        trap=True,
    ),
)


def under_the_qualifier(game: Game, hand: Hand) -> bool:
    """Whether every card ranks below the one that would qualify on its own."""
    return isinstance(game, Poker) and all(c.rank < game.qualifying_rank for c in hand.cards)


def _low(kind: str) -> DealerTopic:
    return DealerTopic(
        f"low-{kind}",
        f"A low {kind} qualifies",
        f"Any {kind} is better than any high card, however low its cards are.",
        True,
        lambda game, hand: hand.kind == kind and under_the_qualifier(game, hand),
    )


DEALERS = (
    *map(_low, (PAIR, FLUSH, STRAIGHT)),
    DealerTopic(
        "near-straight",
        "Nearly a straight, and too low",
        "A gap leaves only a high card, so check that the three ranks really run.",
        False,
        lambda game, hand: _near_straight(hand),
    ),
)


def _ranks(hand: Hand) -> tuple[int, ...]:
    return classify(hand.cards)[1]


def _all_cards_count(game: Game) -> bool:
    return isinstance(game, Poker) and game.ranks_compared > 1


def _high_card(hand: Hand) -> bool:
    # Ace high, so that the dealer qualifies under any rules.
    return hand.kind == HIGH_CARD and hand.strength[1] == ACE


SHOWDOWNS = (
    *either_way(
        "straight-over-flush",
        "A straight against a flush",
        "With three cards a straight is rarer than a flush, so the straight wins.",
        (_a(STRAIGHT), _a(FLUSH)),
    ),
    *either_way(
        "pair-first",
        "The pair before the odd card",
        "Compare the pairs first. K-K-4 beats 2-2-A.",
        (_a(PAIR), _a(PAIR)),
        lambda high, low: _ranks(low)[2] > max(_ranks(high)),
    ),
    *either_way(
        "next-card",
        "Equal top cards",
        "When the first cards match, go on to the second, and then the third.",
        (lambda hand: _high_card(hand) or hand.kind == PAIR,) * 2,
        lambda high, low: high.strength[:2] == low.strength[:2],
        _all_cards_count,
    ),
    *either_way(
        "lowest-straight",
        "A-2-3 against another straight",
        "In A-2-3 the ace is low, so every other straight beats it.",
        (_a(STRAIGHT), _a(STRAIGHT, ACE, 2, 3)),
        lambda high, low: ACE not in _ranks(high),
    ),
    ShowdownTopic(
        "one-rank-tie",
        "Only one rank is compared",
        "Under these rules, hands of one class with the same top rank tie.",
        Standing.TIE,
        _high_card,
        lambda player, dealer: _ranks(player) != _ranks(dealer),
        lambda game: not _all_cards_count(game),
    ),
)

TOPICS = Topics(HANDS, DEALERS, SHOWDOWNS)
