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
    """Hands of this class that hold these ranks."""
    return lambda hand: hand.kind == kind and {card.rank for card in hand.cards} >= set(ranks)


def _near_straight(hand: Hand) -> bool:
    ranks = [card.rank for card in hand.cards]
    return hand.kind == HIGH_CARD and max(ranks) - min(ranks) == 3


HANDS = (
    HandTopic(
        "high-card",
        N_("High card"),
        N_("With no pair, straight or flush, a hand is called by its highest card. Aces are high."),
        _a(HIGH_CARD),
        kind=HIGH_CARD,
    ),
    HandTopic(
        "pair",
        N_("A pair"),
        N_("Two cards of one rank. Any pair beats any high card."),
        _a(PAIR),
        kind=PAIR,
    ),
    HandTopic(
        "flush",
        N_("A flush"),
        N_(
            "Three cards of one suit, not just one colour. It beats a pair and loses to a straight."
        ),
        _a(FLUSH),
        kind=FLUSH,
    ),
    HandTopic(
        "straight",
        N_("A straight"),
        N_("Three ranks in a row, in whatever order they lie. Here it beats a flush."),
        _a(STRAIGHT),
        kind=STRAIGHT,
    ),
    HandTopic(
        "three-of-a-kind",
        N_("Three of a kind"),
        N_("All three cards of one rank. Only a straight flush beats it."),
        _a(THREE_OF_A_KIND),
        kind=THREE_OF_A_KIND,
    ),
    HandTopic(
        "straight-flush",
        N_("A straight flush"),
        N_("Three ranks in a row, all one suit: the best hand. Check the suits of each straight."),
        _a(STRAIGHT_FLUSH),
        kind=STRAIGHT_FLUSH,
    ),
    HandTopic(
        "near-straight",
        N_("Nearly a straight"),
        N_("One gap, as in 5-6-8, and there is no straight. Call the highest card."),
        _near_straight,
        kind=HIGH_CARD,
        trap=True,
    ),
    HandTopic(
        "court-straight",
        N_("J-Q-K is a straight"),
        N_("Court cards have an order: jack, queen, king. One of each is a straight."),
        _a(STRAIGHT, JACK, QUEEN, KING),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "top-straight",
        N_("Q-K-A is a straight"),
        N_("The ace follows the king, so Q-K-A is the highest straight."),
        _a(STRAIGHT, QUEEN, KING, ACE),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "low-straight",
        N_("A-2-3 is a straight"),
        N_("The ace can also play low. A-2-3 is the lowest straight."),
        _a(STRAIGHT, ACE, 2, 3),
        kind=STRAIGHT,
        trap=True,
    ),
    HandTopic(
        "no-wrap",
        N_("K-A-2 is no straight"),
        N_("A straight cannot wrap round the ace. K-A-2 is ace high."),
        _a(HIGH_CARD, KING, ACE, 2),
        kind=HIGH_CARD,
        trap=True,
    ),
)


def under_the_qualifier(game: Game, hand: Hand) -> bool:
    """Whether every card ranks below the one that would qualify on its own."""
    return isinstance(game, Poker) and all(c.rank < game.qualifying_rank for c in hand.cards)


def _low(kind: str, title: str, lesson: str) -> DealerTopic:
    def fits(game: Game, hand: Hand) -> bool:
        return hand.kind == kind and under_the_qualifier(game, hand)

    return DealerTopic(f"low-{kind}", title, lesson, True, fits, whatever_the_qualifier=True)


DEALERS = (
    _low(
        PAIR,
        N_("A low pair qualifies"),
        N_("Any pair is better than any high card, however low its cards are."),
    ),
    _low(
        FLUSH,
        N_("A low flush qualifies"),
        N_("Any flush is better than any high card, however low its cards are."),
    ),
    _low(
        STRAIGHT,
        N_("A low straight qualifies"),
        N_("Any straight is better than any high card, however low its cards are."),
    ),
    DealerTopic(
        "near-straight",
        N_("Nearly a straight, and too low"),
        N_("A gap leaves only a high card, so check that the three ranks really run."),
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
        N_("With three cards a straight is rarer than a flush, so the straight wins."),
        (_a(STRAIGHT), _a(FLUSH)),
    ),
    *either_way(
        "pair-first",
        (
            N_("The pair before the odd card: player wins"),
            N_("The pair before the odd card: dealer wins"),
        ),
        N_("Compare the pairs first. K-K-4 beats 2-2-A."),
        (_a(PAIR), _a(PAIR)),
        lambda high, low: _ranks(low)[2] > max(_ranks(high)),
    ),
    *either_way(
        "next-card",
        (N_("Equal top cards: player wins"), N_("Equal top cards: dealer wins")),
        N_("When the first cards match, go on to the second, and then the third."),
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
        N_("In A-2-3 the ace is low, so every other straight beats it."),
        (_a(STRAIGHT), _a(STRAIGHT, ACE, 2, 3)),
        lambda high, low: ACE not in _ranks(high),
    ),
    ShowdownTopic(
        "one-rank-tie",
        N_("Only one rank is compared"),
        N_("Under these rules, hands of one class with the same top rank tie."),
        Standing.TIE,
        _high_card,
        lambda player, dealer: _ranks(player) != _ranks(dealer),
        lambda game: not _all_cards_count(game),
        decided_by=("showdown.ties",),
    ),
)

TOPICS = Topics(HANDS, DEALERS, SHOWDOWNS)
