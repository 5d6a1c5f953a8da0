"""The phases of a round, and the orders that they can come in."""

from enum import StrEnum


class Phase(StrEnum):
    BETS = "bets"
    FOLDS = "folds"
    CALL = "call"
    QUALIFY = "qualify"
    SETTLE = "settle"
    OVER = "over"


DECISIONS_FIRST = (Phase.BETS, Phase.FOLDS, Phase.CALL, Phase.QUALIFY, Phase.SETTLE, Phase.OVER)
DEALER_FIRST = (Phase.BETS, Phase.CALL, Phase.QUALIFY, Phase.FOLDS, Phase.SETTLE, Phase.OVER)
