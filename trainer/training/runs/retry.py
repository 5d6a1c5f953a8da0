"""Missed questions, asked again until each is answered rightly."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.language import _, ngettext
from trainer.training.catalogue import ALL_DRILLS
from trainer.training.dealing.table import Table
from trainer.training.drills.cut_pays import to_pay_again
from trainer.training.questions.answer_text import answer_to_text
from trainer.training.questions.answers import Answer, Gesture, OpenSeat
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question, question_from_json
from trainer.training.questions.verdict import Verdict
from trainer.training.results.attempt import Attempt, Timing
from trainer.training.results.mode import Mode
from trainer.training.runs.markers import MARKERS
from trainer.training.runs.run import Marked, Run, Summary
from trainer.training.table.chips import without_chips
from trainer.training.table.procedure import shown_at_table
from trainer.training.table.referee import judge_move
from trainer.training.table.restoring import with_chips


class Retry(Run):
    def __init__(self, game: Game, run_id: str, missed: Iterable[Attempt]) -> None:
        super().__init__(game, run_id, Mode.RETRY)
        self._waiting = deque(missed)
        self._table: Table | None = None  # a missed step may take a few moves to come to
        self._is_paying_again = False

    @property
    def title(self) -> str:
        return _("My mistakes")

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

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        question, missed = self.question, self._waiting[0]
        marker = MARKERS[question.drill]
        is_from_a_drill = question.drill in ALL_DRILLS  # which may show a table too
        if is_from_a_drill or question.table is None:
            verdict = marker.mark(self.game, question, answer)
            if self._is_paying_again:  # with the answer just shown, so it clears nothing
                self._move_on(is_cleared=False)
                return Marked((), verdict)
        else:
            table = with_chips(self.game, question.table)
            settled = self._step(table, answer, marker.stored_answer(missed.expected))
            if isinstance(settled, Marked):
                return settled
            verdict = replace(settled, onward="")
            question = replace(question, table=without_chips(table))
        attempt = replace(self._record(question, answer, verdict, timing), retry_of=missed.id)
        if is_from_a_drill and (again := to_pay_again(verdict, answer)):
            self._is_paying_again = True
            return Marked((attempt,), again)
        self._move_on(is_cleared=verdict.grade.is_right)
        return Marked((attempt,), verdict)

    def _move_on(self, *, is_cleared: bool) -> None:
        self._table, self._is_paying_again = None, False
        missed = self._waiting.popleft()
        if not is_cleared:
            self._waiting.append(missed)
        self.round += 1

    def _step(self, table: Table, move: Answer, expected: Answer) -> Verdict | Marked:
        """Nothing is marked while the moves have not yet come to the one that was missed."""
        step = judge_move(self.game, table, move)
        if wrong := [mark for mark in step.judgements if not mark.verdict.grade.is_right]:
            return shown_at_table(self.game, table, wrong)
        moved_on = step.table.phase is not table.phase or not step.table.open_seats
        # After a false alarm, or leaving a seat too soon, any right move is the remedy.
        any_will_do = expected in (Gesture.CARRY_ON, OpenSeat(table.in_hand))
        came_to_it = any_will_do or answer_to_text(move) == answer_to_text(expected)
        if not step.judgements or not (moved_on or came_to_it):
            self._table = step.table
            return Marked(
                (), shown_at_table(self.game, table, [step.remark]) if step.remark else None
            )
        verdict = shown_at_table(self.game, table, [step.judgements[0]])
        return replace(verdict, headline=verdict.headline or _("Right."))

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        left = len(self._waiting)
        told = ngettext("{count} left in this batch", "{count} left in this batch", left)
        return (told.format(count=left),)

    def summary(self) -> Summary:
        figures = (
            (str(self.tally.correct), ngettext("cleared", "cleared", self.tally.correct)),
            (
                str(len(self._waiting)),
                ngettext("left in this batch", "left in this batch", len(self._waiting)),
            ),
        )
        return Summary(_("Mistakes retried"), figures, tuple(self.misses))
