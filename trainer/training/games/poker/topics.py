"""What there is to learn about poker hands."""

from collections.abc import Callable

from trainer.engine.cards import ACE, JACK, KING, QUEEN
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Standing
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
from trainer.language import N_
from trainer.training.skills.topic import DealerTopic, HandTopic, ShowdownTopic, Topics, either_way


def _a(kind: str, *ranks: int) -> Callable[[Hand], bool]:
    """Returns a test for hands of this class that hold these ranks."""
    return lambda hand: hand.kind == kind and {card.rank for card in hand.cards} >= set(ranks)


def _near_straight(hand: Hand) -> bool:
    ranks = [card.rank for card in hand.cards]
    return hand.kind == HIGH_CARD and max(ranks) - min(ranks) == 3


HANDS = (
    HandTopic(
        "high-card",
        N_("High card"),
        N_(
            "A high-card hand has no pair, straight or flush. Call it by its highest card, "
            "such as “king high”. The ace is the highest card of all."
        ),
        _a(HIGH_CARD),
        kind=HIGH_CARD,
    ),
    HandTopic(
        "pair",
        N_("A pair"),
        N_(
            "A pair is two cards of the same rank, such as 9-9-4. Any pair beats any "
            "high-card hand."
        ),
        _a(PAIR),
        kind=PAIR,
    ),
    HandTopic(
        "flush",
        N_("A flush"),
        N_(
            "A flush is three cards of the same suit, such as three hearts. The same colour "
            "is not enough. A flush beats a pair and loses to a straight."
        ),
        _a(FLUSH),
        kind=FLUSH,
    ),
    HandTopic(
        "straight",
        N_("A straight"),
        N_(
            "A straight is three ranks in a row, such as 5-6-7. The cards can lie in any "
            "order. In this game, a straight beats a flush."
        ),
        _a(STRAIGHT),
        kind=STRAIGHT,
    ),
    HandTopic(
        "three-of-a-kind",
        N_("Three of a kind"),
        N_(
            "Three of a kind is three cards of the same rank, such as 7-7-7. Only a straight "
            "flush ranks above it."
        ),
        _a(THREE_OF_A_KIND),
        kind=THREE_OF_A_KIND,
    ),
    HandTopic(
        "straight-flush",
        N_("A straight flush"),
        N_(
            "A straight flush is three ranks in a row, all of the same suit. It is the best "
            "hand. Whenever you see a straight, check its suits."
        ),
        _a(STRAIGHT_FLUSH),
        kind=STRAIGHT_FLUSH,
    ),
    HandTopic(
        "near-straight",
        N_("Nearly a straight"),
        N_(
            "A straight needs three ranks in a row with no gap. 5-6-8 has no 7, so it is not "
            "a straight. In mixed suits, it is only a high-card hand."
        ),
        _near_straight,
        kind=HIGH_CARD,
        trap=True,
    ),
    HandTopic(
        "court-straight",
        N_("J-Q-K is a straight"),
        N_(
            "The picture cards go in this order: jack, queen, king. That is three ranks in a "
            "row, so J-Q-K is a straight."
        ),
        _a(STRAIGHT, JACK, QUEEN, KING),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "top-straight",
        N_("Q-K-A is a straight"),
        N_(
            "The ace comes next after the king. So Q-K-A is three ranks in a row, and it is "
            "the highest straight."
        ),
        _a(STRAIGHT, QUEEN, KING, ACE),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "low-straight",
        N_("A-2-3 is a straight"),
        N_(
            "The ace can also count as 1. So A-2-3 is three ranks in a row, and it is the "
            "lowest straight."
        ),
        _a(STRAIGHT, ACE, 2, 3),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "no-wrap",
        N_("K-A-2 is not a straight"),
        N_(
            "An ace can start a straight or end one, but it cannot be in the middle. So K-A-2 "
            "is not a straight. In mixed suits, it is only ace high."
        ),
        _a(HIGH_CARD, KING, ACE, 2),
        kind=HIGH_CARD,
        trap=True,
    ),
)


def under_the_qualifier(game: Game, hand: Hand) -> bool:
    """Says whether every card ranks below the one that would qualify on its own."""
    return isinstance(game, Poker) and all(c.rank < game.qualifying_rank for c in hand.cards)


def _low(kind: str, title: str, lesson: str) -> DealerTopic:
    def fits(game: Game, hand: Hand) -> bool:
        return hand.kind == kind and under_the_qualifier(game, hand)

    return DealerTopic(f"low-{kind}", title, lesson, True, fits, whatever_the_qualifier=True)


DEALERS = (
    _low(
        PAIR,
        N_("A low pair qualifies"),
        N_(
            "Any pair qualifies, even a pair of twos. The dealer needs only {qualifier}, and "
            "every pair is better than that."
        ),
    ),
    _low(
        FLUSH,
        N_("A low flush qualifies"),
        N_(
            "Any flush qualifies, even with three low cards. The dealer needs only "
            "{qualifier}, and every flush is better than that."
        ),
    ),
    _low(
        STRAIGHT,
        N_("A low straight qualifies"),
        N_(
            "Any straight qualifies, even 2-3-4. The dealer needs only {qualifier}, and every "
            "straight is better than that."
        ),
    ),
    DealerTopic(
        "near-straight",
        N_("Nearly a straight, and too low"),
        N_(
            "Ranks with a gap, such as 5-6-8, are not a straight. With no pair or flush "
            "either, the dealer needs {qualifier} or better to qualify."
        ),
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
        (
            N_("A straight against a flush: player wins"),
            N_("A straight against a flush: dealer wins"),
        ),
        N_(
            "In this game, a straight beats a flush. That is the opposite of five-card poker, "
            "because a straight is harder to get with three cards."
        ),
        (_a(STRAIGHT), _a(FLUSH)),
    ),
    *either_way(
        "pair-first",
        (
            N_("A pair against a pair: player wins"),
            N_("A pair against a pair: dealer wins"),
        ),
        N_(
            "When both hands have a pair, compare the pairs first. K-K-4 beats 2-2-A, because "
            "kings beat twos."
        ),
        (_a(PAIR), _a(PAIR)),
        lambda high, low: _ranks(low)[2] > max(_ranks(high)),
    ),
    *either_way(
        "next-card",
        (N_("Equal top cards: player wins"), N_("Equal top cards: dealer wins")),
        N_(
            "When two hands have the same highest card, compare the second cards, and then "
            "the third. When they have the same pair, compare the cards that are left."
        ),
        (lambda hand: _high_card(hand) or hand.kind == PAIR,) * 2,
        lambda high, low: high.strength[:2] == low.strength[:2],
        _all_cards_count,
    ),
    *either_way(
        "lowest-straight",
        (
            N_("A-2-3 against another straight: player wins"),
            N_("A-2-3 against another straight: dealer wins"),
        ),
        N_(
            "In A-2-3 the ace counts as 1, so it is the lowest straight. Every other straight "
            "beats it, even 2-3-4."
        ),
        (_a(STRAIGHT), _a(STRAIGHT, ACE, 2, 3)),
        lambda high, low: ACE not in _ranks(high),
    ),
    ShowdownTopic(
        "one-rank-tie",
        N_("Only one rank is compared"),
        N_(
            "At this table, two hands of the same kind are compared by one rank only. So "
            "A-9-4 and A-7-2 tie: both are ace high."
        ),
        Standing.TIE,
        _high_card,
        lambda player, dealer: _ranks(player) != _ranks(dealer),
        lambda game: not _all_cards_count(game),
        decided_by=("showdown.ties",),
    ),
)

TOPICS = Topics(HANDS, DEALERS, SHOWDOWNS)
