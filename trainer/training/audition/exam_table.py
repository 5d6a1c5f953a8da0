"""The audition's tables: full, unguided, and with one irregularity among them."""

from functools import cached_property
from random import Random

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.training.audition.result import TABLES
from trainer.training.audition.wording import title_of
from trainer.training.dealing.players import new_player
from trainer.training.dealing.staking import StakeLevel
from trainer.training.dealing.table import Table
from trainer.training.questions.answers import Gesture
from trainer.training.results.attempt import Attempt
from trainer.training.results.mode import Mode
from trainer.training.runs.options import TableOptions
from trainer.training.runs.table_run import TableRun
from trainer.training.table.faults import Irregularity
from trainer.training.table.rounds import deal_round, spoil
from trainer.training.table.scenes import Level

_MARKED: list[Irregularity] = [
    Irregularity.LIMITS,
    Irregularity.PLAY_AMOUNT,
    Irregularity.CARD_COUNT,
    Irregularity.DUPLICATE,
]
# Getting these right is no achievement, and would pad the score.
_ROUTINE = ("table/bets", "table/order", "table/finish")


class ExamTable(TableRun):
    def __init__(self, game: Game, run_id: str, rng: Random, rounds: int) -> None:
        super().__init__(game, run_id, rng, TableOptions(False, game.rules.seats, rounds))
        self.level, self.mode = Level.EXAM, Mode.AUDITION_TABLE

    @property
    def title(self) -> str:
        return title_of(TABLES)

    @cached_property
    def rounds(self) -> list[Table]:
        game, rng, size = self.game, self._rng, self.game.rules.seats
        _skip_the_opening_draws(game, rng)
        dealt = []
        for _round in range(self._options.rounds):
            players = {number: new_player(game, rng) for number in range(1, size + 1)}
            dealt.append(deal_round(game, rng, players, StakeLevel.REALISTIC, natural=False))
        spoilt = rng.randrange(len(dealt))
        dealt[spoilt] = spoil(game, dealt[spoilt], rng, _MARKED)
        return dealt

    def _new_round(self) -> Table:
        return self.rounds[self.round - 1]

    def unanswered(self) -> int:
        """The wagers and calls still to come."""
        if self.is_over:
            return 0
        tables = [self.table, *self.rounds[self.round :]]
        return self.dealing.envy_to_mark + sum(
            sum(not self.game.precedes(call, table.phase) for call in (Phase.CALL, Phase.QUALIFY))
            + sum(len(seat.waiting) for seat in table.seats)
            for table in tables
        )


def _skip_the_opening_draws(game: Game, rng: Random) -> None:
    """A version 1 code's tables come after these draws, so changing them changes every test."""
    size = game.rules.seats
    seated = sum(size < 3 or rng.random() > 0.15 for _seat in range(size))
    for _player in range(max(seated, 1)):
        new_player(game, rng)


def is_scored(attempt: Attempt) -> bool:
    return not attempt.grade.is_right or (
        attempt.skill not in _ROUTINE and attempt.answer != Gesture.TURN_CARDS.value
    )
