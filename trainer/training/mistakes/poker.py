"""Misreading poker hands."""

from collections.abc import Callable

from msgspec.structs import replace

from trainer.engine.cards import ACE, JACK, KING, QUEEN, Cards
from trainer.engine.game import Game, Hand, Standing, compare
from trainer.engine.poker.hands import (
    FLUSH,
    HIGH_CARD,
    KIND_ORDER,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    classify,
    ranked,
)
from trainer.training.mistakes.belief import Belief, Mistake


def _misreading(id: str, title: str, slip: str, rule: str, see: Callable[[Hand], Hand]) -> Mistake:
    def hand(game: Game, cards: Cards) -> Hand:
        return see(game.hand(cards))

    return Mistake(id, title, slip, rule, (Belief(hand=hand),), "poker")


def _holds(hand: Hand, *ranks: int) -> bool:
    return {card.rank for card in hand.cards} == set(ranks)


def _taken_for(hand: Hand, kinds: dict[str, str], *ranks: int) -> Hand:
    """The hand with these ranks, put in another class."""
    if not _holds(hand, *ranks):
        return hand
    return ranked(hand.cards, kinds[hand.kind], ranks, len(hand.strength) - 1)


_NO_RUN = {STRAIGHT: HIGH_CARD, STRAIGHT_FLUSH: FLUSH}
_A_RUN = {HIGH_CARD: STRAIGHT, FLUSH: STRAIGHT_FLUSH}


def _flush_above_straight(hand: Hand) -> Hand:
    swapped = {FLUSH: STRAIGHT, STRAIGHT: FLUSH}.get(hand.kind, hand.kind)
    return replace(hand, strength=(KIND_ORDER[swapped], *hand.strength[1:]))


def _wrapped(hand: Hand) -> Hand:
    # Led by the 2, so that a suited one is not also taken for a mini royal.
    return _taken_for(hand, _A_RUN, 2, ACE, KING)


def _ace_led(hand: Hand) -> Hand:
    """A-2-3 placed just above J-Q-K."""
    return (
        replace(hand, strength=(hand.strength[0], KING, KING)) if _holds(hand, ACE, 2, 3) else hand
    )


def _odd_card_first(player: Hand, dealer: Hand) -> Standing:
    hands = [player, dealer]
    if player.kind == dealer.kind == PAIR and player.strength[1] != dealer.strength[1]:
        hands = [replace(hand, strength=classify(hand.cards)[1][::-1]) for hand in hands]
    return compare(*hands)


def _top_rank_only(player: Hand, dealer: Hand) -> Standing:
    return compare(*(replace(hand, strength=hand.strength[:2]) for hand in (player, dealer)))


MISTAKES = (
    _misreading(
        "flush-over-straight",
        "Ranking a flush above a straight",
        "You ranked the flush above the straight.",
        "With three cards, the straight is higher.",
        _flush_above_straight,
    ),
    _misreading(
        "court-straight-missed",
        "Missing the straight in J-Q-K",
        "You missed the straight in J-Q-K.",
        "Jack, queen and king run in order.",
        lambda hand: _taken_for(hand, _NO_RUN, KING, QUEEN, JACK),
    ),
    _misreading(
        "low-straight-missed",
        "Missing the straight in A-2-3",
        "You missed the straight in A-2-3.",
        "The ace can play low.",
        lambda hand: _taken_for(hand, _NO_RUN, ACE, 3, 2),
    ),
    _misreading(
        "wrapped-straight",
        "Taking K-A-2 for a straight",
        "You took K-A-2 for a straight.",
        "An ace ends a straight or starts one; it is never in the middle.",
        _wrapped,
    ),
    _misreading(
        "low-straight-high",
        "Ranking A-2-3 as a high straight",
        "You ranked A-2-3 by its ace.",
        "It is the lowest straight.",
        _ace_led,
    ),
    Mistake(
        "odd-card-first",
        "Comparing the odd card before the pair",
        "You compared the odd cards first.",
        "The higher pair wins.",
        (Belief(compare=_odd_card_first),),
        "poker",
    ),
    Mistake(
        "stopped-comparing",
        "Stopping at the first equal card",
        "You stopped at the first equal card.",
        "Go on to the next; it is a tie only when all three match.",
        (Belief(compare=_top_rank_only),),
        "poker",
    ),
)
