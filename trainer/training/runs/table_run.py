"""Rounds at a table, one after another."""

from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.language import _, ngettext
from trainer.training.dealing.table import Table
from trainer.training.drills import DRILLS
from trainer.training.questions.answers import Answer, Gesture
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.verdict import Verdict
from trainer.training.results.attempt import Timing
from trainer.training.results.grade import Grade
from trainer.training.results.mode import Mode
from trainer.training.runs.options import ENDLESS, TableOptions
from trainer.training.runs.run import Marked, Run, Summary
from trainer.training.table.envy import envy_questions
from trainer.training.table.faults import Irregularity
from trainer.training.table.judgement import Judgement, Step
from trainer.training.table.procedure import shown_at_table
from trainer.training.table.rounds import deal_round, seat_players, spoil
from trainer.training.table.steps import Referee
from trainer.training.table.view import Level, table_prompt, table_scene


def round_caption(number: int, seat: int) -> str:
    caption = _("Round {number}, seat {seat}") if seat else _("Round {number}")
    return caption.format(number=number, seat=seat)


def _errors(count: int) -> str:
    return ngettext("{count} error", "{count} errors", count).format(count=count)


class TableRun(Run):
    def __init__(self, game: Game, run_id: str, rng: Random, options: TableOptions) -> None:
        super().__init__(game, run_id, Mode.GUIDED_TABLE if options.guided else Mode.UNGUIDED_TABLE)
        self.level = Level.GUIDED if options.guided else Level.UNGUIDED
        self.overpaid = self.underpaid = 0
        self._rng, self._options = rng, options
        self._size = min(options.seats, game.rules.seats)
        self._players = seat_players(game, rng, self._size)
        self._table: Table | None = None
        self._envy: list[tuple[int, Question]] = []
        self.seats_of_attempts: dict[str, int] = {}  # which the log does not hold
        self._errors_before = 0
        self._seconds = self._seconds_in_whole_rounds = 0.0

    @property
    def title(self) -> str:
        return _("Table")

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = self._new_round()
        return self._table

    def _new_round(self) -> Table:
        rng, options = self._rng, self._options
        if self.round > 1 and rng.random() < 0.3:  # players come and go
            self._players = seat_players(self.game, rng, self._size)
        table = deal_round(
            self.game, rng, self._size, self._players, options.stakes, natural=options.natural
        )
        if rng.randrange(100) < options.irregular:
            return spoil(self.game, table, rng, list(Irregularity))
        return table

    @property
    def rounds_an_hour(self) -> float:
        seconds = self._seconds_in_whole_rounds
        return (self.round - 1) * 3600 / seconds if seconds else 0

    @property
    def is_over(self) -> bool:
        return self._options.rounds != ENDLESS and self.round > self._options.rounds

    @property
    def question(self) -> Question:
        """While envy is being paid."""
        return self._envy[0][1]

    @property
    def prompt(self) -> Prompt:
        if self._envy:
            return DRILLS["payout"].prompt(self.game, self.question)
        return table_prompt(self.game, self.table, self.level)

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        before = self.table
        step = self._step(answer)
        over = step.table.phase is Phase.OVER and not self._envy
        self._seconds += timing.seconds
        attempts = [
            self._record(
                mark.question,
                mark.answer,
                mark.verdict,
                timing,
                round_caption(self.round, mark.seat),
            )
            for mark in step.judgements
        ]
        for attempt, mark in zip(attempts, step.judgements, strict=True):
            self.seats_of_attempts[attempt.id] = mark.seat
            self.overpaid += max(mark.verdict.cost, 0)
            self.underpaid -= min(mark.verdict.cost, 0)
        verdict = self._verdict(before, step)
        self._table = self._with_next_seat(step.table)
        if over:
            attempts[-1] = replace(attempts[-1], ends_round=1)
            verdict = verdict or self._round_verdict(step.table)
            self._seconds_in_whole_rounds, self._errors_before = self._seconds, len(self.misses)
            self._table = None
            self.round += 1
        return Marked(tuple(attempts), verdict)

    def _step(self, answer: Answer) -> Step:
        if self._envy:
            seat, question = self._envy.pop(0)
            verdict = DRILLS["payout"].mark(self.game, question, answer)
            return Step(self.table, (Judgement(question, answer, verdict, seat),))
        step = Referee(self.game, self.table, answer, corrects=self.level is not Level.EXAM).step()
        if step.table.phase is Phase.OVER:
            self._envy = envy_questions(self.game, step.table)
        return step

    def _with_next_seat(self, table: Table) -> Table:
        """The guided level picks up each seat in turn."""
        if self.level is Level.GUIDED and table.phase is Phase.SETTLE and not table.in_hand:
            return replace(table, in_hand=table.open_seats[0].number)
        return table

    def _verdict(self, before: Table, step: Step) -> Verdict | None:
        """A right step passes without a word, so that the round keeps its pace."""
        if step.remark:
            return replace(step.remark, scene=table_scene(self.game, before, self.level))
        wrong = [mark for mark in step.judgements if not mark.verdict.grade.is_right]
        told = wrong or [mark for mark in step.judgements if mark.told]
        if not told:
            return None
        return (
            told[0].verdict
            if before.phase is Phase.OVER
            else shown_at_table(self.game, before, told)
        )

    def _round_verdict(self, table: Table) -> Verdict:
        errors = len(self.misses) - self._errors_before
        seconds = round(self._seconds - self._seconds_in_whole_rounds)
        headline = ngettext(
            "Round {number} is over, with {count} error.",
            "Round {number} is over, with {count} errors.",
            errors,
        )
        why = _("It took {seconds} s. A table runs at 30 to 52 rounds an hour, shuffling included.")
        return Verdict(
            Grade.of(not errors),
            Gesture.GO_ON,
            headline.format(number=self.round, count=errors),
            why.format(seconds=seconds),
            table_scene(self.game, table, self.level),
        )

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        number = self.round - (verdict_showing and self._table is None)
        rounds = self._options.rounds
        reached = _("Round {number}") if rounds == ENDLESS else _("Round {number} of {rounds}")
        return reached.format(number=number, rounds=rounds), _errors(len(self.misses))

    def summary(self) -> Summary:
        money, finished = self.game.rules.money, self.round - 1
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
            (pace, _("rounds an hour")),
        )
        if not finished:
            headline = _("Part of a round, {errors}")
        elif self._seconds > self._seconds_in_whole_rounds:
            headline = ngettext(
                "{count} round and part of another, {errors}",
                "{count} rounds and part of another, {errors}",
                finished,
            )
        else:
            headline = ngettext("{count} round, {errors}", "{count} rounds, {errors}", finished)
        headline = headline.format(count=finished, errors=_errors(len(self.misses)))
        return Summary(headline, figures, tuple(self.misses))
