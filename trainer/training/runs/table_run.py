"""Rounds at a table, one after another."""

from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.language import _, ngettext
from trainer.training.dealing.players import Player
from trainer.training.dealing.table import Table
from trainer.training.questions.answers import Answer
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question
from trainer.training.results.attempt import Attempt, Timing
from trainer.training.results.mode import Mode
from trainer.training.runs.options import ENDLESS, TableOptions
from trainer.training.runs.run import Marked, Run, Summary
from trainer.training.runs.table_round import TableRound
from trainer.training.table.faults import Irregularity
from trainer.training.table.judgement import Judgement
from trainer.training.table.rounds import deal_round, deal_training_round, seat_players, spoil
from trainer.training.table.scenes import Level


def round_caption(number: int, seat: int) -> str:
    caption = _("Round {number}, seat {seat}") if seat else _("Round {number}")
    return caption.format(number=number, seat=seat)


def _errors(count: int) -> str:
    return ngettext("{count} error", "{count} errors", count).format(count=count)


class TableRun(Run):
    def __init__(self, game: Game, run_id: str, rng: Random, options: TableOptions) -> None:
        super().__init__(game, run_id, Mode.GUIDED_TABLE if options.guided else Mode.UNGUIDED_TABLE)
        self.level = Level.GUIDED if options.guided else Level.UNGUIDED
        self.overpaid = self.underpaid = self.untidy_pays = 0
        self.seats_of_attempts: dict[str, int] = {}  # which the log does not hold
        self._rng, self._options = rng, options
        self._players: dict[int, Player] = {}
        self._dealing: TableRound | None = None
        self._rounds_seconds: list[float] = []  # of those that were finished

    @property
    def title(self) -> str:
        return _("Table")

    @property
    def dealing(self) -> TableRound:
        if self._dealing is None:
            self._dealing = TableRound(self.game, self._new_round(), self.level)
        return self._dealing

    @property
    def table(self) -> Table:
        return self.dealing.table

    @property
    def question(self) -> Question:
        return self.dealing.question

    def _new_round(self) -> Table:
        game, rng, options = self.game, self._rng, self._options
        if not self._players or rng.random() < 0.3:  # players come and go
            self._players = seat_players(game, rng, min(options.seats, game.rules.seats))
        if options.natural:
            table = deal_round(game, rng, self._players, options.stakes, natural=True)
        else:
            table = deal_training_round(game, rng, self._players, options.stakes)
        if rng.randrange(100) < options.irregular:
            return spoil(game, table, rng, list(Irregularity))
        return table

    @property
    def rounds_an_hour(self) -> float:
        seconds = sum(self._rounds_seconds)
        return len(self._rounds_seconds) * 3600 / seconds if seconds else 0

    @property
    def is_over(self) -> bool:
        return self._options.rounds != ENDLESS and self.round > self._options.rounds

    @property
    def prompt(self) -> Prompt:
        if self.dealing.is_over:
            last = self.round == self._options.rounds
            return self.dealing.look_back(self.round, _("Summary") if last else _("Next round"))
        return self.dealing.prompt

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        dealing = self.dealing
        if dealing.is_over:
            self._next_round()
            return Marked((), None)
        judgements, verdict = dealing.play(answer, timing.seconds)
        attempts = [self._log(judged, timing) for judged in judgements]
        self.untidy_pays += bool(verdict and verdict.is_untidy)
        if attempts and dealing.table.phase is Phase.OVER and not dealing.envy_to_mark:
            attempts[-1] = replace(attempts[-1], ends_round=1)
        if dealing.is_over:
            self._rounds_seconds.append(dealing.seconds)
            if self.level is Level.EXAM:
                self._next_round()
        return Marked(tuple(attempts), verdict)

    def _next_round(self) -> None:
        self._dealing = None
        self.round += 1

    def _log(self, judged: Judgement, timing: Timing) -> Attempt:
        verdict, caption = judged.verdict, round_caption(self.round, judged.seat)
        attempt = self._record(judged.question, judged.answer, verdict, timing, caption)
        self.seats_of_attempts[attempt.id] = judged.seat
        self.overpaid += max(verdict.cost, 0)
        self.underpaid -= min(verdict.cost, 0)
        return attempt

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        rounds = self._options.rounds
        reached = _("Round {number}") if rounds == ENDLESS else _("Round {number} of {rounds}")
        return reached.format(number=self.round, rounds=rounds), _errors(len(self.misses))

    def summary(self) -> Summary:
        money, finished = self.game.rules.money, len(self._rounds_seconds)
        pace = f"{self.rounds_an_hour:,.0f}" if self.rounds_an_hour else "–"
        figures = (
            (
                _("{right} of {answers}").format(
                    right=self.tally.correct, answers=self.tally.attempts
                ),
                _("steps right"),
            ),
            (money(self.overpaid), _("overpaid")),
            (money(self.underpaid), _("underpaid")),
            (str(self.untidy_pays), ngettext("untidy pay", "untidy pays", self.untidy_pays)),
            (pace, _("rounds an hour")),
        )
        if not finished:
            headline = _("Part of a round, {errors}")
        elif self._dealing and self._dealing.seconds and not self._dealing.is_over:
            headline = ngettext(
                "{count} round and part of another, {errors}",
                "{count} rounds and part of another, {errors}",
                finished,
            )
        else:
            headline = ngettext("{count} round, {errors}", "{count} rounds, {errors}", finished)
        headline = headline.format(count=finished, errors=_errors(len(self.misses)))
        return Summary(headline, figures, tuple(self.misses))
