"""An audition: other runs, one after another, against one clock and with verdicts held back."""

from datetime import datetime
from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.rules.writing import rules_to_document
from trainer.language import Translated, _
from trainer.training.audition.codes import code_of
from trainer.training.audition.exam_table import ExamTable, is_scored
from trainer.training.audition.result import (
    TABLES,
    AuditionResult,
    Ending,
    SectionScore,
    WrongAnswer,
)
from trainer.training.audition.spec import AuditionSpec
from trainer.training.audition.wording import clock
from trainer.training.drills import DRILLS
from trainer.training.questions.answers import Answer
from trainer.training.questions.prompt import PayAmount, Prompt
from trainer.training.results.attempt import Attempt, Timing, stamp
from trainer.training.results.mode import Mode
from trainer.training.runs.drill_set import DrillSet
from trainer.training.runs.options import DrillOptions
from trainer.training.runs.run import Marked, Run


class Audition(Run):
    title = Translated("Audition")
    is_exam = True

    def __init__(
        self, game: Game, run_id: str, spec: AuditionSpec, now: datetime, *, repeat: bool = False
    ) -> None:
        super().__init__(game, run_id, Mode.AUDITION)
        self.spec = spec
        self._started, self._repeat = now, repeat
        self._spent = self._on_this_question = 0.0

        def shuffler(name: str) -> Random:
            return Random(f"{spec.seed}/{name}")

        self._tables = ExamTable(game, f"{run_id}.table", shuffler("table"), spec.length.tables)
        self.sections: list[Run] = [
            *(
                DrillSet(
                    game,
                    f"{run_id}.{drill}",
                    shuffler(drill),
                    DRILLS[drill],
                    DrillOptions(count),
                    mode=self.mode,
                )
                for drill, count in spec.questions.items()
            ),
            self._tables,
        ]
        self._attempts: dict[str, list[Attempt]] = {section.id: [] for section in self.sections}

    @property
    def section(self) -> Run:
        return next((section for section in self.sections if not section.is_over), self._tables)

    @property
    def _seconds_left(self) -> float:
        return max(0, self.spec.seconds - self._spent - self._on_this_question)

    @property
    def is_over(self) -> bool:
        return self._tables.is_over or not self._seconds_left

    @property
    def prompt(self) -> Prompt:
        prompt = self.section.prompt
        if isinstance(ask := prompt.ask, PayAmount):  # chips are counted unaided, as at the table
            ask = replace(ask, rack=replace(ask.rack, shows_total=False))
        return replace(prompt, ask=ask, hint="")

    def tick(self, seconds: float) -> None:
        self._on_this_question = seconds

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        self.tick(timing.seconds)
        if self.is_over:
            return Marked((), None)
        self._spent, self._on_this_question = self._spent + timing.seconds, 0
        section = self.section
        attempts = section.answer(answer, timing).attempts
        if self._repeat:  # cards seen before are no first try
            attempts = tuple(replace(attempt, retry_of=code_of(self.spec)) for attempt in attempts)
        self._attempts[section.id] += attempts
        return Marked(attempts, None)

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        section = self.section
        if isinstance(section, DrillSet):
            text = _("{section}: hand {number} of {count}")
            count = self.spec.questions[section.drill.id]
        else:
            text, count = _("{section}: round {number} of {count}"), self.spec.length.tables
        return (
            text.format(section=section.title, number=section.round, count=count),
            _("{time} left").format(time=clock(self._seconds_left)),
        )

    def result(self) -> AuditionResult:
        """As things stand. Until the audition is over, that is an abandoned one."""
        rules, ending = self.game.rules, Ending.ABANDONED
        if self.is_over:
            ending = Ending.FINISHED if self._tables.is_over else Ending.OUT_OF_TIME
        every = [attempt for attempts in self._attempts.values() for attempt in attempts]
        costs = [attempt.cost for attempt in every if attempt.drill != "play-fold"]
        return AuditionResult(
            self.id,
            code_of(self.spec),
            rules.id,
            rules.name,
            rules.currency,
            *stamp(self._started),
            pass_mark=self.spec.options.pass_mark,
            seconds_allowed=self.spec.seconds,
            seconds=round(self.spec.seconds - self._seconds_left),
            ending=ending,
            sections=tuple(map(self._score_of, self.sections)),
            overpaid=sum(cost for cost in costs if cost > 0),
            underpaid=-sum(cost for cost in costs if cost < 0),
            stored_notes=(),
            wrong_answers=tuple(self._wrong_answer(a) for a in every if not a.grade.is_right),
            rules_document=rules_to_document(rules),
        )

    def _score_of(self, run: Run) -> SectionScore:
        scored = list(filter(is_scored, self._attempts[run.id]))
        right = sum(attempt.grade.is_right for attempt in scored)
        if isinstance(run, DrillSet):
            asked = self.spec.questions[run.drill.id]
            median = run.tally.median_seconds
            return SectionScore(right, asked, asked - len(scored), run.drill.id, median)
        unanswered, hourly = self._tables.unanswered(), float(self._tables.rounds_an_hour)
        return SectionScore(
            right, len(scored) + unanswered, unanswered, TABLES, rounds_an_hour=hourly
        )

    def _wrong_answer(self, attempt: Attempt) -> WrongAnswer:
        if attempt.mode != Mode.AUDITION_TABLE:
            return WrongAnswer(attempt.drill, attempt.question, attempt.answer)
        seat = self._tables.seats_of_attempts[attempt.id]
        return WrongAnswer(TABLES, attempt.question, attempt.answer, attempt.round, seat)
