"""Deals hands to order, from the game's shapes, so that no search is ever unbounded."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from msgspec.structs import replace

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.hand import HAND_SIZE, Hand, Shape, Standing, compare
from trainer.engine.phases import Phase

Wanted = Callable[[Hand], bool]


def shuffled_cards(
    game: Game, rng: Random, taken: Sequence[Card] = (), count: int = HAND_SIZE
) -> Cards:
    return tuple(rng.sample(game.shoe_without(taken), count))


def shapes_where(game: Game, wanted: Wanted) -> list[Shape]:
    return [shape for shape in game.shapes() if wanted(shape.hand)]


def dealer_shapes(game: Game, player: Hand, standing: Standing) -> Sequence[Shape]:
    return _dealer_shapes(game, replace(player, cards=()), standing)  # suits do not matter


@lru_cache(maxsize=512)
def _dealer_shapes(game: Game, player: Hand, standing: Standing) -> Sequence[Shape]:
    """Returns the dealer's shapes that give this standing, asking the rule once per case."""
    compared = (Standing.PLAYER_HIGHER, Standing.TIE, Standing.DEALER_HIGHER)
    cases = {
        (each, qualifies)
        for each, qualifies in product(compared, (True, False))
        if game.standing_from(each, qualifies=qualifies) is standing
    }
    return [
        shape
        for shape, qualifies in _whether_each_qualifies(game)
        if (compare(player, shape.hand), qualifies) in cases
    ]


@lru_cache(maxsize=8)
def _whether_each_qualifies(game: Game) -> list[tuple[Shape, bool]]:
    return [(shape, game.qualifies(shape.hand)) for shape in game.shapes()]


def hands_from(
    game: Game,
    rng: Random,
    shapes: Sequence[Shape],
    taken: Sequence[Card] = (),
    *,
    evenly: bool = True,
) -> Iterator[Hand]:
    """Yields a fresh hand of each shape that can still be dealt, in a random order.

    `evenly` gives each kind of hand the same chance of coming first, where a shuffle would not.
    """
    in_kind: Counter[str] = Counter()
    for shape in shapes:
        in_kind[shape.hand.kind] += shape.ways
    left = list(shapes)
    weights = [shape.ways / (in_kind[shape.hand.kind] if evenly else 1) for shape in shapes]
    while left:
        index = rng.choices(range(len(left)), weights)[0]
        weights.pop(index)
        if cards := game.cards_like(left.pop(index).hand.cards, rng, taken):
            yield game.hand(cards)


def find_hand(
    game: Game, rng: Random, shapes: Sequence[Shape], taken: Sequence[Card] = ()
) -> Hand | None:
    return next(hands_from(game, rng, shapes, taken), None)


def deal_hand(game: Game, rng: Random, wanted: Wanted, taken: Sequence[Card] = ()) -> Hand:
    """Deals a wanted hand, each as likely as a shuffle makes it. One must be sure to exist."""
    return next(hands_from(game, rng, shapes_where(game, wanted), taken, evenly=False))


def live_dealer(game: Game, rng: Random, taken: Sequence[Card] = ()) -> Cards:
    """Deals the dealer's cards for a round that is played out, and not redealt."""
    if game.precedes(Phase.QUALIFY, Phase.FOLDS):
        return deal_hand(game, rng, game.qualifies, taken).cards
    return shuffled_cards(game, rng, taken)
