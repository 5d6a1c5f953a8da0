"""What can become of a wager, and what the dealer and the player can say."""

from enum import IntEnum, StrEnum

from msgspec import Struct


class Outcome(IntEnum):
    """What happens to a wager, as the player's gain on an even-money stake."""

    LOSE = -1
    PUSH = 0
    WIN = 1


class Result(Struct, frozen=True):
    """What a showdown does to the Ante and the Play."""

    ante: Outcome
    play: Outcome
    void: bool = False


BOTH_WIN = Result(Outcome.WIN, Outcome.WIN)
BOTH_PUSH = Result(Outcome.PUSH, Outcome.PUSH)
BOTH_LOSE = Result(Outcome.LOSE, Outcome.LOSE)
ANTE_WINS = Result(Outcome.WIN, Outcome.PUSH)
VOID = Result(Outcome.PUSH, Outcome.PUSH, void=True)


class Call(StrEnum):
    """What a dealer announces at a showdown."""

    PLAYER = "player"
    DEALER = "dealer"
    PUSH = "push"
    NO_QUALIFY = "no_qualify"


class Choice(StrEnum):
    """A player's call. They compare in the order of how much they stake."""

    FOLD = "fold"
    PLAY = "play"
    PLAY_MAX = "play_max"
