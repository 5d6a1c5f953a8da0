"""Missed questions, asked again until each is answered rightly."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.training.dealing.table import Table
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question, question_from_json
from trainer.training.questions.verdict import Verdict
from trainer.training.results.attempt import Attempt, Timing
from trainer.training.results.mode import Mode
from trainer.training.runs.markers import MARKERS
from trainer.training.runs.run import Marked, Run, Summary
from trainer.training.table.procedure import shown_at_table
from trainer.training.table.steps import CARRY_ON, Referee


class Retry(Run):
    title = "My mistakes"

    def __init__(self, game: Game, run_id: str, missed: Iterable[Attempt]) -> None:
        super().__init__(game, run_id, Mode.RETRY)
        self._waiting = deque(missed)
        self._table: Table | None = None  # a missed step may take a few moves to come to

    @property
    def question(self) -> Question:
        question = question_from_json(self._waiting[0].question)
        return replace(question, table=self._table) if self._table else question

    @property
    def is_over(self) -> bool:
        return not self._waiting

    @property
    def prompt(self) -> Prompt:
        return MARKERS[self.question.drill].prompt(self.game, self.question)

    def answer(self, answer: str, timing: Timing) -> Marked:
        question, missed = self.question, self._waiting[0]
        if question.table is None:
            verdict = MARKERS[question.drill].mark(self.game, question, answer)
        elif (settled := self._step(question.table, answer, missed.expected)) is None:
            return Marked((), None)
        else:
            verdict = settled
        attempt = replace(self._record(question, answer, verdict, timing), retry_of=missed.id)
        self._table = None
        self._waiting.popleft()
        if not verdict.grade.is_right:
            self._waiting.append(missed)
        self.round += 1
        return Marked((attempt,), verdict)

    def _step(self, table: Table, move: str, expected: str) -> Verdict | None:
        """None while the moves are right but have not yet come to the one that was missed."""
        step = Referee(self.game, table, move).step()
        if wrong := [mark for mark in step.marks if not mark.verdict.grade.is_right]:
            return shown_at_table(self.game, table, wrong)
        moved_on = step.table.phase is not table.phase or not step.table.open_seats
        if not step.marks or not (moved_on or expected in (move, CARRY_ON)):
            self._table = step.table
            return None
        verdict = shown_at_table(self.game, table, [step.marks[0]])
        return replace(verdict, headline=verdict.headline or "Right.")

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        return (f"{len(self._waiting)} left in this batch",)

    def summary(self) -> Summary:
        figures = (
            (str(self.tally.correct), "cleared"),
            (str(len(self._waiting)), "left in this batch"),
        )
        return Summary("Mistakes retried", figures, tuple(self.misses))
