"""A few cards and chips that stand for a drill, a unit or a lesson."""

from msgspec import Struct

from trainer.engine.cards import Card
from trainer.engine.chips import Chips


class Illustration(Struct, frozen=True):
    cards: tuple[Card | None, ...] = ()  # None is face down
    chips: Chips = ()
