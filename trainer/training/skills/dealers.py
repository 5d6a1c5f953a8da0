"""The edges of qualifying that every game has."""

from functools import lru_cache

from trainer.engine.game import Game, Hand
from trainer.training.skills.topic import DealerTopic
from trainer.training.skills.topics import topics_of


@lru_cache(maxsize=8)
def _best_miss(game: Game) -> str:
    misses = (shape.hand for shape in game.shapes() if not game.qualifies(shape.hand))
    return game.name(max(misses, key=lambda hand: hand.strength))


def just_qualifies(game: Game, hand: Hand) -> bool:
    return game.name(hand) == game.qualifier


def just_misses(game: Game, hand: Hand) -> bool:
    return game.name(hand) == _best_miss(game)


_PLAIN = (
    DealerTopic("yes", "A hand that qualifies", "Read the hand first.", True, lambda *_: True),
    DealerTopic("no", "A hand that does not", "Anything lower does not.", False, lambda *_: True),
)
_EDGES = (
    DealerTopic(
        "just-yes", "Exactly the qualifier", "That hand itself is enough.", True, just_qualifies
    ),
    DealerTopic(
        "just-no", "One step short", "One step below it is not enough.", False, just_misses
    ),
)


def dealer_topics(game: Game) -> tuple[DealerTopic, ...]:
    return (*_PLAIN, *topics_of(game).dealers, *_EDGES)


def is_about(game: Game, topic: DealerTopic, hand: Hand) -> bool:
    return game.qualifies(hand) == topic.qualifies and topic.fits(game, hand)
