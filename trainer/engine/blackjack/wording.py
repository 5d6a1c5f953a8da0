"""Blackjack hands in words."""

from collections.abc import Sequence

from trainer.engine.blackjack.hands import (
    NATURAL,
    TWENTY_ONE,
    best_selections,
    counted_as,
    total,
)
from trainer.engine.cards import ACE, Card, Cards, rank_label
from trainer.engine.game import Hand


def written_sum(cards: Sequence[Card]) -> str:
    """
    >>> from trainer.engine.cards import parse_cards
    >>> written_sum(parse_cards("As Ad 7c")), written_sum(parse_cards("Ks 9d"))
    ('A (11) + A (1) + 7 = 19', 'K + 9 = 19')
    """
    values = counted_as(cards)
    terms = (
        f"A ({value})" if card.rank == ACE else rank_label(card.rank)
        for card, value in zip(cards, values, strict=True)
    )
    return f"{' + '.join(terms)} = {sum(values)}"


def best_cards(hand: Hand) -> Cards:
    return tuple(hand.cards[place] for place in best_selections(hand.cards)[0])


def explain_hand(hand: Hand) -> str:
    used = best_cards(hand)
    working = written_sum(used)
    if hand.kind == NATURAL:
        return (
            f"{working}. An ace with a ten-value card is a natural, "
            "which ranks above any three-card 21."
        )
    if len(used) == 2:
        return f"{working}. {_why_not_three(hand.cards)}"
    sentences = [f"{working}, with all three cards."]
    if sum(card.rank == ACE for card in used) > 1:
        sentences.append("Only one ace can count 11; any other counts 1.")
    if total(used) == TWENTY_ONE:
        sentences.append("It takes three cards, so it is not a natural.")
    return " ".join(sentences)


def _why_not_three(cards: Cards) -> str:
    if total(cards) > TWENTY_ONE:
        return f"All three cards would make {total(cards)}, which is past 21."
    return f"With all three cards the ace would have to count 1, making only {total(cards)}."
