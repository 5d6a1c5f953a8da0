"""Misreading poker hands."""

from collections.abc import Callable

from msgspec.structs import replace

from trainer.engine.cards import ACE, JACK, KING, QUEEN, Cards
from trainer.engine.game import Game
from trainer.engine.hand import Hand, Standing, compare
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
from trainer.language import N_
from trainer.training.skills.mistakes.belief import Belief, Mistake


def _misreading(id: str, title: str, slip: str, rule: str, see: Callable[[Hand], Hand]) -> Mistake:
    def hand(game: Game, cards: Cards) -> Hand:
        return see(game.hand(cards))

    return Mistake(id, title, slip, rule, (Belief(hand=hand),), "poker")


def _holds(hand: Hand, *ranks: int) -> bool:
    return {card.rank for card in hand.cards} == set(ranks)


def _taken_for(hand: Hand, kinds: dict[str, str], *ranks: int) -> Hand:
    """Returns the hand put in another class if it has these ranks, and otherwise as it is."""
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
    """Returns the hand, with A-2-3 ranked just above J-Q-K."""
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
        N_("Ranking a flush above a straight"),
        N_("You ranked the flush above the straight."),
        N_("That is the order in five-card poker, but not in this game."),
        _flush_above_straight,
    ),
    _misreading(
        "court-straight-missed",
        N_("Missing the straight in J-Q-K"),
        N_("You missed the straight in J-Q-K."),
        N_("Jack, queen and king are three ranks in a row."),
        lambda hand: _taken_for(hand, _NO_RUN, KING, QUEEN, JACK),
    ),
    _misreading(
        "low-straight-missed",
        N_("Missing the straight in A-2-3"),
        N_("You missed the straight in A-2-3."),
        N_("An ace can be high or low."),
        lambda hand: _taken_for(hand, _NO_RUN, ACE, 3, 2),
    ),
    _misreading(
        "wrapped-straight",
        N_("Calling K-A-2 a straight"),
        N_("You treated K-A-2 as a straight."),
        N_("An ace can only start a straight or end one."),
        _wrapped,
    ),
    _misreading(
        "low-straight-high",
        N_("Ranking A-2-3 as a high straight"),
        N_("You counted the ace in A-2-3 as high."),
        N_("A-2-3 is the lowest straight."),
        _ace_led,
    ),
    Mistake(
        "odd-card-first",
        N_("Comparing the third card before the pair"),
        N_("You compared the third cards before the pairs."),
        N_("The higher pair wins."),
        (Belief(compare=_odd_card_first),),
        "poker",
    ),
    Mistake(
        "stopped-comparing",
        N_("Stopping at the first equal card"),
        N_("You stopped at the first equal card."),
        N_("Compare the next card too. It is a tie only when all three ranks are equal."),
        (Belief(compare=_top_rank_only),),
        "poker",
    ),
)
