"""The mix of an audition's rounds. A seed chooses the cards, the stakes and the order."""

from collections.abc import Iterator
from itertools import cycle, islice

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.outcomes import Call
from trainer.engine.rules.house import BetRules
from trainer.training.runs.audition.spec import Length


class Part(Struct, frozen=True):
    """What one seat does in one round."""

    call: Call | None  # how its showdown goes; None for a fold
    side_bet_wins: bool = False
    earns_bonus: bool = False
    is_large: bool = False  # its side bet's pay needs the floor


class SeatPlan(Struct, frozen=True):
    part: Part
    bets: tuple[BetRules, ...]


class RoundPlan(Struct, frozen=True):
    qualifies: bool
    seats: tuple[SeatPlan, ...]


_FOLDS, _LOSES, _WINS = Part(None), Part(Call.DEALER), Part(Call.PLAYER)
_WINS_BOTH = Part(Call.PLAYER, side_bet_wins=True)
_BONUS = Part(Call.PLAYER, side_bet_wins=True, earns_bonus=True)
_LARGE = Part(Call.PLAYER, side_bet_wins=True, earns_bonus=True, is_large=True)
_UNOPPOSED, _UNOPPOSED_BOTH = Part(Call.NO_QUALIFY), Part(Call.NO_QUALIFY, side_bet_wins=True)

# Taken in turn. A smaller table has the first seats of each.
_ROUNDS = (
    (_WINS_BOTH, _LOSES, _FOLDS, _WINS, _LOSES),
    (_UNOPPOSED, _UNOPPOSED_BOTH, _FOLDS, _UNOPPOSED, _UNOPPOSED_BOTH),
    (_BONUS, _LOSES, _WINS, _FOLDS, _WINS_BOTH),
    (_LOSES, _WINS_BOTH, _FOLDS, _LOSES, _WINS_BOTH),
)
_LARGE_PAY_IN = 3  # which of the rounds, counted from 0


def blueprint(game: Game, length: Length) -> list[RoundPlan]:
    """Every seat has one side bet, where the house has any, and they take turns."""
    staked = game.rules.staked_bets
    bonuses = tuple(terms for terms in staked if terms.follows_ante)
    plain = [terms for terms in staked if not terms.follows_ante and not terms.collected]
    winners, losers = cycle(plain), cycle(staked)

    def seats(parts: tuple[Part, ...]) -> Iterator[SeatPlan]:
        for part in parts[: min(length.players, game.rules.seats)]:
            if part.earns_bonus:
                yield SeatPlan(part, (*bonuses, *plain[:1]))
            else:
                yield SeatPlan(part, tuple(islice(winners if part.side_bet_wins else losers, 1)))

    rounds: list[tuple[Part, ...]] = list(islice(cycle(_ROUNDS), length.rounds))
    if length.is_whole_job:
        rounds[_LARGE_PAY_IN] = (_LARGE, *rounds[_LARGE_PAY_IN][1:])
    return [RoundPlan(p[0].call is not Call.NO_QUALIFY, tuple(seats(p))) for p in rounds]
