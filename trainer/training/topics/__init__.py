"""The kinds of hand worth teaching in each game, traps included."""

from functools import lru_cache

from trainer.engine.game import Game, Hand, Shape
from trainer.training.topics import blackjack, poker
from trainer.training.topics.topic import HandTopic, Topics

TOPICS: dict[str, Topics] = {"blackjack": blackjack.TOPICS, "poker": poker.TOPICS}


def hand_topic(game: Game, hand: Hand) -> HandTopic:
    """Topics go from the plain to the particular, so the last that fits says most."""
    return next(topic for topic in reversed(TOPICS[game.rules.game].hands) if topic.fits(hand))


@lru_cache(maxsize=8)
def shapes_by_topic(game: Game) -> dict[HandTopic, list[Shape]]:
    grouped: dict[HandTopic, list[Shape]] = {topic: [] for topic in TOPICS[game.rules.game].hands}
    for shape in game.shapes():
        grouped[hand_topic(game, shape.hand)].append(shape)
    return grouped
