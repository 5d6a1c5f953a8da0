"""Deals hands to order, from the game's shapes, so that no search is ever unbounded."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import HAND_SIZE, Game, Hand, Shape

Wanted = Callable[[Hand], bool]


def shuffled_cards(
    game: Game, rng: Random, taken: Sequence[Card] = (), count: int = HAND_SIZE
) -> Cards:
    return tuple(rng.sample(game.shoe_without(taken), count))


def shapes_where(game: Game, wanted: Wanted) -> list[Shape]:
    return [shape for shape in game.shapes() if wanted(shape.hand)]


def hands_from(
    game: Game, rng: Random, shapes: Sequence[Shape], taken: Sequence[Card] = ()
) -> Iterator[Hand]:
    """A fresh hand of each shape that can still be dealt, the likelier shapes tending first."""
    left, ways = list(shapes), [shape.ways for shape in shapes]
    while left:
        place = rng.choices(range(len(left)), ways)[0]
        ways.pop(place)
        if cards := game.cards_like(left.pop(place).hand.cards, rng, taken):
            yield game.hand(cards)


def deal_hand(game: Game, rng: Random, wanted: Wanted, taken: Sequence[Card] = ()) -> Hand:
    return next(hands_from(game, rng, shapes_where(game, wanted), taken))


def live_dealer(game: Game, rng: Random, taken: Sequence[Card] = ()) -> Cards:
    """The dealer's cards in a round that is played out, and not redealt."""
    if game.redeals:
        return deal_hand(game, rng, game.qualifies, taken).cards
    return shuffled_cards(game, rng, taken)
