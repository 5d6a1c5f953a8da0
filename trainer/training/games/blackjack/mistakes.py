"""Misreading blackjack hands."""

from collections.abc import Callable, Sequence

from trainer.engine.blackjack.hands import (
    NATURAL,
    NATURAL_STRENGTH,
    SELECTIONS,
    SOFT_BONUS,
    TWENTY_ONE,
    best_selections,
    hand_worth,
    points,
    read_hand,
    total,
)
from trainer.engine.cards import Card, Cards
from trainer.engine.hand import Hand
from trainer.language import N_
from trainer.training.skills.mistakes.belief import Belief, Mistake, Picks

Sum = Callable[[Sequence[Card]], int]
Reading = tuple[Hand, Picks]
_ALL_THREE: Picks = (SELECTIONS[-1],)
_BUST = (0,)


def _belief(applies: Callable[[Hand], bool], misread: Callable[[Cards], Reading]) -> Belief:
    def reading(cards: Cards) -> Reading:
        hand = read_hand(cards)
        return misread(cards) if applies(hand) else (hand, best_selections(cards))

    return Belief(hand=lambda game, cards: reading(cards)[0], picks=lambda cards: reading(cards)[1])


def _adding_all(add: Sum) -> Callable[[Cards], Reading]:
    def misread(cards: Cards) -> Reading:
        made = add(cards)
        return Hand(cards, str(made), (made,) if made <= TWENTY_ONE else _BUST), _ALL_THREE

    return misread


def _best_of(add: Sum, selections: Picks = SELECTIONS) -> Callable[[Cards], Reading]:
    def misread(cards: Cards) -> Reading:
        sums = {picked: add([cards[index] for index in picked]) for picked in selections}
        best = max((made for made in sums.values() if made <= TWENTY_ONE), default=0)
        return hand_worth(cards, best), tuple(picked for picked in sums if sums[picked] == best)

    return misread


def _taken_for(strength: int) -> Callable[[Cards], Reading]:
    return lambda cards: (hand_worth(cards, strength), best_selections(cards))


def _aces_low(cards: Sequence[Card]) -> int:
    return sum(map(points, cards))


def _aces_high(cards: Sequence[Card]) -> int:
    return sum(value + SOFT_BONUS * (value == 1) for value in map(points, cards))


def _natural(hand: Hand) -> bool:
    return hand.kind == NATURAL


def _other_ace_hand(hand: Hand) -> bool:
    return not _natural(hand) and 1 in map(points, hand.cards)


MISTAKES = (
    Mistake(
        "past-21",
        N_("Adding three cards to more than 21"),
        N_("You added all three cards, and went over 21."),
        N_("A hand never goes over 21: leave one card out."),
        (_belief(lambda hand: total(hand.cards) > TWENTY_ONE, _adding_all(total)),),
        "blackjack",
    ),
    Mistake(
        "two-cards-only",
        N_("Using two cards where three make more"),
        N_("You used two cards where three make more."),
        N_("Use all three when they make a higher total of 21 or less."),
        (_belief(lambda hand: not _natural(hand), _best_of(total, SELECTIONS[:-1])),),
        "blackjack",
    ),
    Mistake(
        "ace-only-11",
        N_("Counting an ace only as 11"),
        N_("You counted every ace as 11."),
        N_("An ace can also count 1, and a card can be left out."),
        (
            _belief(_other_ace_hand, _adding_all(_aces_high)),
            _belief(_other_ace_hand, _best_of(_aces_high)),
        ),
        "blackjack",
    ),
    Mistake(
        "ace-only-1",
        N_("Counting an ace only as 1"),
        N_("You counted the ace as 1."),
        N_("An ace counts 11 when that makes a better hand."),
        (_belief(_other_ace_hand, _best_of(_aces_low)),),
        "blackjack",
    ),
    Mistake(
        "natural-missed",
        N_("Missing a natural"),
        N_("You missed the natural."),
        N_("Look for a natural first: the third card does not matter."),
        (
            _belief(_natural, _adding_all(total)),
            Belief(call=lambda hand: str(TWENTY_ONE) if _natural(hand) else hand.kind),
        ),
        "blackjack",
    ),
    Mistake(
        "21-as-natural",
        N_("Calling a three-card 21 a natural"),
        N_("You treated a three-card 21 as a natural."),
        N_("Only an ace with a 10, J, Q or K is a natural."),
        (_belief(lambda hand: hand.strength == (TWENTY_ONE,), _taken_for(NATURAL_STRENGTH)),),
        "blackjack",
    ),
)
