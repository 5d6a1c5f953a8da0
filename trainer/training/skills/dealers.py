"""The edges of qualifying that every game has."""

from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.language import N_
from trainer.training.skills.topic import DealerTopic
from trainer.training.skills.topics import topics_of

_PLAIN = (
    DealerTopic(
        "yes",
        N_("A hand that qualifies"),
        N_("Read the hand first."),
        True,
        lambda game, hand: True,
    ),
    DealerTopic(
        "no",
        N_("A hand that does not"),
        N_("Anything lower does not qualify."),
        False,
        lambda game, hand: True,
    ),
)
_EDGES = (
    DealerTopic(
        "just-yes",
        N_("Exactly the qualifier"),
        N_("That hand itself is enough."),
        True,
        Game.just_qualifies,
    ),
    DealerTopic(
        "just-no",
        N_("One step short"),
        N_("One step below it is not enough."),
        False,
        Game.just_misses,
    ),
)


def dealer_topics(game: Game) -> tuple[DealerTopic, ...]:
    return (*_PLAIN, *topics_of(game).dealers, *_EDGES)


def is_about(game: Game, topic: DealerTopic, hand: Hand) -> bool:
    return game.qualifies(hand) == topic.qualifies and topic.fits(game, hand)
