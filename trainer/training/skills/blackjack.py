"""What there is to learn about blackjack hands."""

from trainer.engine.blackjack.hands import NATURAL, TWENTY_ONE, best_selections, points, total
from trainer.engine.hand import Hand, Standing
from trainer.language import N_
from trainer.training.skills.topic import (
    WHO_WINS,
    DealerTopic,
    HandTopic,
    ShowdownTopic,
    Topics,
    any_hand,
    either_way,
)


def _holding(hand: Hand, value: int) -> int:
    return sum(points(card) == value for card in hand.cards)


def _uses_three(hand: Hand) -> bool:
    return len(best_selections(hand.cards)[0]) == 3


HANDS = (
    HandTopic(
        "three-cards",
        N_("Three cards that fit"),
        N_("Add all three cards; a court card is 10. If they make 21 or less, that is the hand."),
        _uses_three,
    ),
    HandTopic(
        "two-cards",
        N_("Leave one card out"),
        N_("No hand can bust. When three cards pass 21, leave out the lowest."),
        lambda hand: not _uses_three(hand),
    ),
    HandTopic(
        "just-over",
        N_("Just past 21"),
        N_("22 and 23 are too high, however close. Leave out the lowest card."),
        lambda hand: TWENTY_ONE < total(hand.cards) <= TWENTY_ONE + 2,
        trap=True,
    ),
    HandTopic(
        "ace-with-two",
        N_("An ace as 11"),
        N_("An ace counts 11 when there is room. With two small cards, all three count."),
        lambda hand: _holding(hand, 1) == 1 and _uses_three(hand),
    ),
    HandTopic(
        "ace-with-one",
        N_("Drop a card to keep the ace at 11"),
        N_("If three cards force the ace down to 1, keep only the ace and the higher card."),
        lambda hand: _holding(hand, 1) == 1 and not _uses_three(hand),
        trap=True,
    ),
    HandTopic(
        "several-aces",
        N_("Two or three aces"),
        N_("One ace counts 11 and each other ace counts 1."),
        lambda hand: _holding(hand, 1) > 1,
        trap=True,
    ),
    HandTopic(
        "three-card-21",
        N_("A three-card 21"),
        N_("21 made with three cards is a plain 21. It is not a natural, and it loses to one."),
        lambda hand: hand.strength == (TWENTY_ONE,),
        trap=True,
    ),
    HandTopic(
        "natural",
        N_("A natural"),
        N_("An ace with any ten-value card is a natural, whatever the third card is."),
        lambda hand: hand.kind == NATURAL,
        trap=True,
        kind=NATURAL,
    ),
    HandTopic(
        "natural-two-tens",
        N_("A natural with two tens"),
        N_("In a hand like A-Q-K, the ace and one ten are the natural. All three make a plain 21."),
        lambda hand: hand.kind == NATURAL and _holding(hand, 10) == 2,
        trap=True,
        kind=NATURAL,
    ),
    HandTopic(
        "natural-two-aces",
        N_("A natural with two aces"),
        N_("A hand like A-A-K holds a natural: one ace and the ten-value card."),
        lambda hand: hand.kind == NATURAL and _holding(hand, 1) == 2,
        trap=True,
        kind=NATURAL,
    ),
)

TAKE_ALL_THREE = ("three-cards", "ace-with-two", "several-aces", "three-card-21")

DEALERS = (
    DealerTopic(
        "over-21-yes",
        N_("Past 21, and two cards qualify"),
        N_("A dealer never busts: leave out the lowest card and count again."),
        True,
        lambda game, hand: total(hand.cards) > TWENTY_ONE,
    ),
    DealerTopic(
        "over-21-no",
        N_("Past 21, and two cards fall short"),
        N_("A total past 21 does not count. The best two cards may then be too low."),
        False,
        lambda game, hand: total(hand.cards) > TWENTY_ONE,
    ),
    DealerTopic(
        "ace-yes",
        N_("An ace makes it qualify"),
        N_("Count one ace as 11 before you decide."),
        True,
        lambda game, hand: _holding(hand, 1) > 0,
    ),
)


def _natural(hand: Hand) -> bool:
    return hand.kind == NATURAL


def _plain_21(hand: Hand) -> bool:
    return hand.strength == (TWENTY_ONE,)


SHOWDOWNS = (
    *either_way(
        "one-point",
        (N_("By one point: player wins"), N_("By one point: dealer wins")),
        N_("Make each hand's best total before you compare. One point is enough."),
        (lambda hand: not _natural(hand), any_hand),
        lambda high, low: high.strength[0] - low.strength[0] == 1,
        decided_by=WHO_WINS,
    ),
    *either_way(
        "natural-over-21",
        (N_("A natural against 21: player wins"), N_("A natural against 21: dealer wins")),
        N_("A natural beats a 21 made of three cards. It is not a tie."),
        (_natural, _plain_21),
    ),
    ShowdownTopic(
        "two-naturals",
        N_("A natural against a natural"),
        N_("A player's natural always wins, even against the dealer's."),
        Standing.TIE,
        _natural,
        own_pay_rule=True,
    ),
    ShowdownTopic(
        "natural-miss",
        N_("A natural, and the dealer does not qualify"),
        N_("A player's natural has its own rule when the dealer does not qualify."),
        Standing.DEALER_MISSES,
        _natural,
        decided_by=WHO_WINS,
        own_pay_rule=True,
    ),
)

TOPICS = Topics(HANDS, DEALERS, SHOWDOWNS)
