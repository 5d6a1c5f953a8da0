"""The games' rules written again, as plainly as possible and with none of the engine."""

from itertools import combinations, product

from pokerkit import RhodeIslandHoldemHand

VALUES = {"A": (1, 11), **dict.fromkeys("TJQK", (10,)), **{str(n): (n,) for n in range(2, 10)}}
NATURAL = 22


def worth(cards):
    """Of exactly these two or three blackjack cards; 0 if they are past 21."""
    totals = [sum(values) for values in product(*(VALUES[card[0]] for card in cards))]
    best = max((total for total in totals if total <= 21), default=0)
    return NATURAL if best == 21 and len(cards) == 2 else best


def blackjack_value(cards):
    return max(worth(some) for size in (2, 3) for some in combinations(cards, size))


def best_positions(cards):
    every = [places for size in (2, 3) for places in combinations(range(3), size)]
    return [p for p in every if worth([cards[n] for n in p]) == blackjack_value(cards)]


def poker_hand(cards):
    """pokerkit's ranking of three cards."""
    return RhodeIslandHoldemHand("".join(cards))


def worth_playing_at_poker(cards):
    return poker_hand(cards) >= poker_hand(["Qs", "6h", "4d"])
