"""The best five-card hand among six cards, in ordinary poker order."""

from collections import Counter
from functools import cache
from itertools import combinations, cycle
from random import Random

from trainer.engine.cards import ACE, CARD_OF, DECK, RANKS, SUITS, TEN, Cards

# Lowest first. With five cards a flush does beat a straight.
FIVE_CARD_KINDS = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
)
_BY_MATCHES: dict[tuple[int, ...], str] = {
    (1, 4): "four_of_a_kind",
    (2, 3): "full_house",
    (1, 1, 3): "three_of_a_kind",
    (1, 2, 2): "two_pair",
    (1, 1, 1, 2): "pair",
}


def five_card_kind(cards: Cards) -> str:
    ranks = sorted(card.rank for card in cards)
    if matched := _BY_MATCHES.get(tuple(sorted(Counter(ranks).values()))):
        return matched
    straight = ranks[-1] - ranks[0] == 4 or ranks == [2, 3, 4, 5, ACE]
    if len({card.suit for card in cards}) > 1:
        return "straight" if straight else "high_card"
    if not straight:
        return "flush"
    return "royal_flush" if ranks[0] == TEN else "straight_flush"


def _in_order(five: Cards) -> Cards:
    """Orders the cards as they are compared: the largest set of one rank first, a low ace last."""
    matches = Counter(card.rank for card in five)
    ordered = sorted(five, key=lambda card: (matches[card.rank], card.rank), reverse=True)
    return (*ordered[1:], ordered[0]) if set(matches) == {ACE, 2, 3, 4, 5} else tuple(ordered)


def best_five(cards: Cards) -> tuple[str, Cards]:
    """Returns the class of the best hand that any five of the cards make, and those five.

    >>> from trainer.engine.cards import parse_cards
    >>> best_five(parse_cards("Ah 2d 3c 4s 5d 6h"))
    ('straight', ('6h', '5d', '4s', '3c', '2d'))
    """
    return max(
        ((five_card_kind(five), _in_order(five)) for five in combinations(cards, 5)),
        key=lambda found: (FIVE_CARD_KINDS.index(found[0]), [card.rank for card in found[1]]),
    )


def best_kind(cards: Cards) -> str:
    """Returns the class that `best_five` finds, quickly enough to try every dealer's hand."""
    suits = [card.suit for card in cards]
    if max(map(suits.count, SUITS)) < 5:
        return _kind_without_a_flush(tuple(sorted(card.rank for card in cards)))
    return max(map(five_card_kind, combinations(cards, 5)), key=FIVE_CARD_KINDS.index)


@cache
def _kind_without_a_flush(ranks: tuple[int, ...]) -> str:
    spread = [CARD_OF[card] for card in zip(ranks, cycle(SUITS))]
    return max(map(five_card_kind, combinations(spread, 5)), key=FIVE_CARD_KINDS.index)


def _five_cards_making(kind: str, rng: Random) -> Cards:
    for matches, matched in _BY_MATCHES.items():
        if kind == matched:
            groups = zip(rng.sample(RANKS, len(matches)), matches, strict=True)
            return tuple(CARD_OF[rank, s] for rank, size in groups for s in rng.sample(SUITS, size))
    if kind == "flush":
        low, *rest = sorted(rng.sample(range(3, ACE + 1), 5))
        ranks = [low - 1 if rest[-1] - low == 4 else low, *rest]
    else:
        top = (
            ACE if kind == "royal_flush" else rng.randint(5, ACE if kind == "straight" else ACE - 1)
        )
        ranks = [rank if rank > 1 else ACE for rank in range(top - 4, top + 1)]
    suits = [rng.choice(SUITS)] * 5
    if kind == "straight":
        suits = rng.sample(SUITS * 3, 5)
    return tuple(CARD_OF[card] for card in zip(ranks, suits, strict=True))


def six_cards_making(kind: str, rng: Random) -> Cards:
    """Deals six cards, unsorted, whose best five are of this class: a pair or better."""
    five = _five_cards_making(kind, rng)
    others = rng.sample([card for card in DECK if card not in five], len(DECK) - 5)
    sixth = next(card for card in others if best_kind((*five, card)) == kind)
    return tuple(rng.sample((*five, sixth), 6))
