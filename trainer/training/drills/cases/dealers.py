"""The edges of qualifying that every game has."""

from trainer.engine.game import Game
from trainer.engine.hand import Hand
from trainer.language import N_
from trainer.training.games import topics_of
from trainer.training.skills.topic import DealerTopic

_PLAIN = (
    DealerTopic(
        "yes",
        N_("A hand that qualifies"),
        N_(
            "To qualify is to have a hand that is good enough to play. The dealer needs "
            "{qualifier} or better. Only a dealer who qualifies can win."
        ),
        True,
        lambda game, hand: True,
    ),
    DealerTopic(
        "no",
        N_("A hand that does not qualify"),
        N_(
            "A dealer with less than {qualifier} does not qualify. That hand cannot win, even "
            "against a lower one."
        ),
        False,
        lambda game, hand: True,
    ),
)
_EDGES = (
    DealerTopic(
        "just-yes",
        N_("The lowest hand that qualifies"),
        N_(
            "The lowest hand that qualifies is {qualifier}. The dealer does not need to beat "
            "it: exactly {qualifier} is enough."
        ),
        True,
        Game.just_qualifies,
    ),
    DealerTopic(
        "just-no",
        N_("Just too low to qualify"),
        N_(
            "To qualify, the dealer needs at least {qualifier}. A hand just below that does "
            "not qualify, however close it is."
        ),
        False,
        Game.just_misses,
    ),
)


def dealer_topics(game: Game) -> tuple[DealerTopic, ...]:
    return (*_PLAIN, *topics_of(game).dealers, *_EDGES)


def is_about(game: Game, topic: DealerTopic, hand: Hand) -> bool:
    return game.qualifies(hand) == topic.qualifies and topic.fits(game, hand)
