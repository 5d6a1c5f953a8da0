"""Poker hands in words."""

from trainer.engine.cards import ACE, KING, RANK_WORDS, SUIT_WORDS, Cards, plural_rank, rank_label
from trainer.engine.game import Hand
from trainer.engine.poker.hands import (
    FLUSH,
    HIGH_CARD,
    PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    classify,
)


def kind_name(kind: str) -> str:
    return kind.replace("_", " ")


def spelt(cards: Cards) -> str:
    """
    >>> from trainer.engine.cards import parse_cards
    >>> spelt(parse_cards("4s Qd 6c")), spelt(parse_cards("3s Ad 2c"))
    ('Q-6-4', 'A-2-3')
    """
    kind, ranks = classify(cards)
    in_order = sorted(ranks) if kind in (STRAIGHT, STRAIGHT_FLUSH) else ranks
    return "-".join(map(rank_label, in_order))


def name(hand: Hand) -> str:
    top = hand.strength[1]
    if hand.kind == HIGH_CARD:
        return f"{RANK_WORDS[top]} high"
    if hand.kind == PAIR:
        return f"a pair of {plural_rank(top)}"
    if hand.kind == THREE_OF_A_KIND:
        return f"three {plural_rank(top)}"
    return f"a {kind_name(hand.kind)}"


def explain_hand(hand: Hand) -> str:
    cards, suit = spelt(hand.cards), SUIT_WORDS[hand.cards[0].suit]
    ranks = {card.rank for card in hand.cards}
    sentence = {
        STRAIGHT_FLUSH: f"{cards} run in order and are all {suit}: a straight flush.",
        THREE_OF_A_KIND: f"{cards} are all one rank: three of a kind.",
        STRAIGHT: f"{cards} run in order, in mixed suits: a straight.",
        FLUSH: f"{cards} are all {suit} but do not run in order: a flush.",
        PAIR: f"{cards} holds two of one rank: {name(hand)}.",
        HIGH_CARD: f"{cards} has no pair, straight or flush: {name(hand)}.",
    }[hand.kind]
    if ranks == {ACE, 2, 3}:
        return f"{sentence} The ace plays low, which makes it the lowest one."
    if ranks == {KING, ACE, 2}:
        return f"{sentence} A straight cannot wrap round the ace."
    return sentence


def explain_win(winner: str, high: Hand, loser: str, low: Hand) -> str:
    if high.kind != low.kind:
        beats = f"The {winner} has {name(high)}, which beats the {loser}'s {_bare_name(low)}."
        if (high.kind, low.kind) == (STRAIGHT, FLUSH):
            return f"{beats} With three cards, a straight ranks above a flush."
        return beats
    beats = f"The {winner}'s {spelt(high.cards)} beats the {loser}'s {spelt(low.cards)}"
    place = next(n for n, rank in enumerate(high.strength) if rank != low.strength[n])
    if high.kind == PAIR and place == 1:
        return f"{beats}: the higher pair wins, whatever the odd card."
    if high.kind == PAIR:
        return f"{beats}: the pairs match, so the odd card decides."
    if high.kind in (STRAIGHT, STRAIGHT_FLUSH):
        ace_low = " (in A-2-3 that is the 3)" if low.strength[1] == 3 else ""
        return f"{beats}: the {kind_name(high.kind)} with the higher top card wins{ace_low}."
    if high.kind == THREE_OF_A_KIND:
        return f"{beats}: the higher rank wins."
    deciding = ("the highest card", "the top cards match, so the second", "only the third card")
    return f"{beats}: {deciding[place - 1]} decides."


def _bare_name(hand: Hand) -> str:
    return name(hand).removeprefix("a ")
