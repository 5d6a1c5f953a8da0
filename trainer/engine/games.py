"""The games on offer."""

from functools import lru_cache

from trainer.engine.blackjack.game import Blackjack
from trainer.engine.game import Game
from trainer.engine.poker.game import Poker
from trainer.engine.rules.house import Rules

GAMES: dict[str, type[Game]] = {"blackjack": Blackjack, "poker": Poker}


@lru_cache(maxsize=256)
def game_for(rules: Rules) -> Game:
    """Equal rules give the same object, so what is worked out for a game can be cached on it."""
    return GAMES[rules.game](rules)
