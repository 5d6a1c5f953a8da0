"""What a chapter of the handbook is made of. The window draws it and decides nothing."""

from msgspec import Struct

from trainer.engine.cards import Card, Cards
from trainer.engine.cash import Notes
from trainer.engine.chips import Chips
from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.engine.outcomes import Outcome
from trainer.training.model.scene import read_row


class Group(Struct, frozen=True):
    """Cards, chips or cash that lie together, over a few words."""

    label: str = ""
    cards: tuple[Card | None, ...] = ()  # None is face down
    counting: tuple[int, ...] | None = None  # the cards that make the hand, if not all do
    piles: tuple[Chips, ...] = ()
    notes: tuple[Notes, ...] = ()  # in columns
    currency: str = ""
    outcome: Outcome | None = None  # it colours the label, which must say it too


Row = tuple[Group, ...]


class Figure(Struct, frozen=True):
    title: str
    text: str
    rows: tuple[Row, ...]
    badge: str = ""  # set beside the title: a pay, or a place in an order
    differs: str = ""  # what may be otherwise in another house


class Section(Struct, frozen=True):
    title: str
    intro: str
    figures: tuple[Figure, ...]
    across: int = 3  # the most figures side by side
    differs: str = ""


def high_first(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: card.rank, reverse=True))


def hand_group(game: Game, hand: Hand, label: str = "", outcome: Outcome | None = None) -> Group:
    return Group(label, hand.cards, read_row(game, label, hand).counting, outcome=outcome)
