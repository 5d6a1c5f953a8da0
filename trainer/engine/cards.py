"""Playing cards, and the ways people type them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Self

from trainer.engine.errors import InputError, quoted
from trainer.language import N_, _, ngettext

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
SUITS = "shdc"
_RANK_NAMES = (
    # Translators: two to ace are the ranks of cards, not numbers.
    *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
    *(N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")),
)
_PLURAL_RANK_NAMES = (
    # Translators: as in "a pair of twos" and "three twos".
    *(N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens"), N_("eights")),
    *(N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings"), N_("aces")),
)
# Translators: as in "ten of spades" and "all spades".
_SUIT_NAMES = {"s": N_("spades"), "h": N_("hearts"), "d": N_("diamonds"), "c": N_("clubs")}

_RANK_OF_LETTER = {letter: rank for rank, letter in RANK_LETTERS.items()}
# The last two entries drop the invisible marks that follow a suit pasted as an emoji.
_SUIT_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "sshhddcc", "\ufe0e\ufe0f")


class Card(str):
    """A card is its own two-letter code, so it compares, sorts and stores as text.

    >>> Card("Th").rank, Card("Th").spoken
    (10, 'ten of hearts')
    """

    rank: int
    suit: str

    def __new__(cls, code: str) -> Self:
        if len(code) != 2 or code[0] not in _RANK_OF_LETTER or code[1] not in SUITS:
            raise InputError(_("unknown card {card}").format(card=quoted(code)))
        card = super().__new__(cls, code)
        card.rank, card.suit = _RANK_OF_LETTER[code[0]], code[1]
        return card

    @property
    def is_red(self) -> bool:
        return self.suit in "hd"

    @property
    def printed(self) -> str:
        return rank_label(self.rank) + self.suit

    @property
    def spoken(self) -> str:
        # Translators: a card, as in "ten of hearts".
        return _("{rank} of {suit}").format(rank=rank_name(self.rank), suit=suit_name(self.suit))


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(RANK_LETTERS[rank] + suit) for rank in RANKS for suit in SUITS)
CARD_OF = {(card.rank, card.suit): card for card in DECK}


def rank_label(rank: int) -> str:
    """Returns the rank as printed in a card's corner. An ace played low has rank 1."""
    return {1: "A", TEN: "10"}.get(rank) or RANK_LETTERS[rank]


def rank_name(rank: int) -> str:
    return _(_RANK_NAMES[RANKS.index(rank)])


def plural_rank(rank: int) -> str:
    return _(_PLURAL_RANK_NAMES[RANKS.index(rank)])


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def parse_card(text: str) -> Card:
    code = re.sub("^10", "T", text.strip().translate(_SUIT_SYMBOLS))
    try:
        return Card(code.capitalize())
    except InputError:
        problem = _(
            "unknown card {card}: write a rank (2-10, J, Q, K, A) "
            "then a suit (s, h, d, c), as in Th or 10h"
        )
        raise InputError(problem.format(card=quoted(text))) from None


def parse_cards(text: str) -> Cards:
    """Reads typed cards that are separated by spaces or commas.

    >>> parse_cards("10♥, 6D as")
    ('Th', '6d', 'As')
    """
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def check_dealt(cards: Iterable[Card], decks: int) -> None:
    """Refuses cards that could not all have come out of the shoe."""
    for card, times in Counter(cards).items():
        if times > decks:
            problem = ngettext(
                "{card} is dealt {times} times, but the game uses {decks} deck",
                "{card} is dealt {times} times, but the game uses {decks} decks",
                decks,
            )
            if times == 2:
                problem = _("{card} is dealt twice, but the game uses one deck")
            raise InputError(problem.format(card=card, times=times, decks=decks))
