"""Playing cards, and the ways people type them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Self

from trainer.engine.errors import InputError, quoted

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = range(2, ACE + 1)
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_WORDS = dict(zip(RANKS, _WORDS.split(), strict=True))
SUITS = "shdc"
SUIT_WORDS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}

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
            raise InputError(f"unknown card {quoted(code)}")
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
        return f"{RANK_WORDS[self.rank]} of {SUIT_WORDS[self.suit]}"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(RANK_LETTERS[rank] + suit) for rank in RANKS for suit in SUITS)
CARD_OF = {(card.rank, card.suit): card for card in DECK}


def rank_label(rank: int) -> str:
    """The rank as printed in a card's corner. An ace played low has rank 1."""
    return {1: "A", TEN: "10"}.get(rank) or RANK_LETTERS[rank]


def plural_rank(rank: int) -> str:
    return "sixes" if rank == 6 else f"{RANK_WORDS[rank]}s"


def parse_card(text: str) -> Card:
    code = re.sub("^10", "T", text.strip().translate(_SUIT_SYMBOLS))
    try:
        return Card(code.capitalize())
    except InputError:
        raise InputError(
            f"unknown card {quoted(text)}: write a rank (2-10, J, Q, K, A) "
            "then a suit (s, h, d, c), as in Th or 10h"
        ) from None


def parse_cards(text: str) -> Cards:
    """
    >>> parse_cards("10♥, 6D as")
    ('Th', '6d', 'As')
    """
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def check_dealt(cards: Iterable[Card], decks: int) -> None:
    """Refuses cards that could not all have come out of the shoe."""
    for card, times in Counter(cards).items():
        if times > decks:
            how_often = "twice" if times == 2 else f"{times} times"
            shoe = "one deck" if decks == 1 else f"{decks} decks"
            raise InputError(f"{card} is dealt {how_often}, but the game uses {shoe}")
