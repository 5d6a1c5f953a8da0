"""What there is to learn about blackjack hands."""

from trainer.engine.blackjack.hands import NATURAL, TWENTY_ONE, best_selections, points, total
from trainer.engine.game import Hand
from trainer.training.topics.topic import HandTopic, Topics


def _holding(hand: Hand, value: int) -> int:
    return sum(points(card) == value for card in hand.cards)


def _uses_three(hand: Hand) -> bool:
    return len(best_selections(hand.cards)[0]) == 3


HANDS = (
    HandTopic(
        "three-cards",
        "Three cards that fit",
        "Add all three cards; a court card is 10. If they make 21 or less, that is the hand.",
        _uses_three,
    ),
    HandTopic(
        "two-cards",
        "Leave one card out",
        "No hand can bust. When three cards pass 21, leave out the lowest.",
        lambda hand: not _uses_three(hand),
    ),
    HandTopic(
        "just-over",
        "Just past 21",
        "22 and 23 are as much too high as 30. Leave out the lowest card.",
        lambda hand: TWENTY_ONE < total(hand.cards) <= TWENTY_ONE + 2,
        trap=True,
    ),
    HandTopic(
        "ace-with-two",
        "An ace as 11",
        "An ace counts 11 when there is room. With two small cards, all three count.",
        lambda hand: _holding(hand, 1) == 1 and _uses_three(hand),
    ),
    HandTopic(
        "ace-with-one",
        "Drop a card to keep the ace at 11",
        "If three cards force the ace down to 1, two cards make more: the ace and the higher one.",
        lambda hand: _holding(hand, 1) == 1 and not _uses_three(hand),
        trap=True,
    ),
    HandTopic(
        "several-aces",
        "Two or three aces",
        "One ace counts 11 and each other ace counts 1.",
        lambda hand: _holding(hand, 1) > 1,
        trap=True,
    ),
    HandTopic(
        "three-card-21",
        "A three-card 21",
        "21 made with three cards is a plain 21. It is not a natural, and it loses to one.",
        lambda hand: hand.strength == (TWENTY_ONE,),
        trap=True,
    ),
    HandTopic(
        "natural",
        "A natural",
        "An ace with any ten-value card is a natural, whatever the third card is.",
        lambda hand: hand.kind == NATURAL,
        trap=True,
    ),
    HandTopic(
        "natural-two-tens",
        "A natural with two tens",
        "In a hand like A-Q-K, the ace and one ten are the natural. All three make a plain 21.",
        lambda hand: hand.kind == NATURAL and _holding(hand, 10) == 2,
        trap=True,
    ),
    HandTopic(
        "natural-two-aces",
        "A natural with two aces",
        "A hand like A-A-K holds a natural: one ace and the ten-value card.",
        lambda hand: hand.kind == NATURAL and _holding(hand, 1) == 2,
        trap=True,
    ),
)

TOPICS = Topics(HANDS)
