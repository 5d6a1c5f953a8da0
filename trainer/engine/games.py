"""The games on offer."""

from functools import lru_cache

from trainer.engine.blackjack.game import Blackjack
from trainer.engine.blackjack.wording import BlackjackWords
from trainer.engine.game import Game
from trainer.engine.poker.game import Poker
from trainer.engine.poker.wording import PokerWords
from trainer.engine.rules.house import Rules
from trainer.engine.wording import GameWords

GAMES: dict[str, type[Game]] = {"blackjack": Blackjack, "poker": Poker}
GAME_WORDS: dict[str, type[GameWords]] = {"blackjack": BlackjackWords, "poker": PokerWords}


@lru_cache(maxsize=256)
def game_for(rules: Rules) -> Game:
    """Returns the game, the same object for equal rules, so that results can be cached on it."""
    return GAMES[rules.game](rules)


def words_for(game: Game) -> GameWords:
    return GAME_WORDS[game.rules.game](game)
