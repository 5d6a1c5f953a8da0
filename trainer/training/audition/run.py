"""An audition: other runs, one after another, against one clock and with verdicts held back."""

from collections import Counter
from datetime import datetime
from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.phases import Phase
from trainer.engine.rules.writing import rules_to_document
from trainer.language import Translated, _
from trainer.training.audition.codes import code_of
from trainer.training.audition.result import (
    SHEET,
    AuditionResult,
    Ending,
    SectionScore,
    WrongAnswer,
)
from trainer.training.audition.sheet import (
    EXCHANGES,
    Sheet,
    Work,
    line_of,
    work_in_a_round,
    work_in_a_service,
)
from trainer.training.audition.shift import AuditionShift
from trainer.training.audition.spec import STRATEGY, AuditionSpec
from trainer.training.audition.warm_up import WarmUp
from trainer.training.audition.wording import clock
from trainer.training.drills import DRILLS
from trainer.training.questions.answers import Answer, CutChips, SettleWager
from trainer.training.questions.prompt import PayAmount, Prompt, TableMove
from trainer.training.questions.question import question_from_json
from trainer.training.results.attempt import Attempt, Timing, stamp
from trainer.training.results.mode import Mode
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

        self.shift = shift = AuditionShift(game, f"{run_id}.table", shuffler("table"), spec.length)
        self._warm_up = [
            WarmUp(game, f"{run_id}.{drill}", shuffler(drill), DRILLS[drill], count)
            for drill, count in spec.questions.items()
        ]
        self.sections: list[Run] = [*self._warm_up, shift]
        self._work = [
            work_in_a_service(),
            *(
                work_in_a_round(game, planned, is_irregular=planned != dealt)
                for planned, dealt in zip(shift.planned, shift.rounds, strict=True)
            ),
            *([work_in_a_service()] if shift.colour_up else []),
        ]
        self._sheet = Sheet()
        self._wrong_answers: list[WrongAnswer] = []

    @property
    def section(self) -> Run:
        return next((section for section in self.sections if not section.is_over), self.shift)

    @property
    def _seconds_left(self) -> float:
        return max(0, self.spec.seconds - self._spent - self._on_this_question)

    @property
    def is_over(self) -> bool:
        return self.shift.is_over or not self._seconds_left

    @property
    def prompt(self) -> Prompt:
        prompt = self.section.prompt
        if isinstance(ask := prompt.ask, PayAmount):  # chips are counted unaided, as at the table
            ask = replace(ask, rack=replace(ask.rack, shows_total=False))
        elif isinstance(ask, TableMove):
            ask = replace(ask, guide=None)
        return replace(prompt, ask=ask, hint="")

    def tick(self, seconds: float) -> None:
        self._on_this_question = seconds

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        self.tick(timing.seconds)
        if self.is_over:
            return Marked((), None)
        self._spent, self._on_this_question = self._spent + timing.seconds, 0
        section, finished = self.section, self.shift.finished
        attempts = section.answer(answer, timing).attempts
        if self._repeat:  # cards seen before are no first try
            attempts = tuple(replace(attempt, retry_of=code_of(self.spec)) for attempt in attempts)
        for attempt in attempts:
            self._mark(attempt, self._untidy_chips(attempt, answer))
        if self.shift.finished > finished:
            self._sheet.close(self._work[finished])
        return Marked(attempts, None)

    def _mark(self, attempt: Attempt, untidy: tuple[int, ...]) -> None:
        at_table = attempt.mode == Mode.AUDITION_TABLE
        self._sheet.mark(attempt, is_untidy=bool(untidy), at_table=at_table)
        if untidy or not attempt.grade.is_right:
            wrong = WrongAnswer(attempt.drill, attempt.question, attempt.answer, chips=untidy)
            if at_table and attempt.drill not in EXCHANGES and not _is_in_a_service(attempt):
                seat = self.shift.seats_of_attempts[attempt.id]
                wrong = replace(wrong, round=attempt.round, seat=seat)
            self._wrong_answers.append(wrong)

    def _untidy_chips(self, attempt: Attempt, answer: Answer) -> tuple[int, ...]:
        """The log holds an untidy cut as a right amount, so the result keeps its chips."""
        cut = answer.action if isinstance(answer, SettleWager) else answer
        if not isinstance(cut, CutChips) or attempt.drill not in ("payout", *EXCHANGES):
            return ()
        verdict = DRILLS[attempt.drill].mark(self.game, question_from_json(attempt.question), cut)
        return tuple(chip.value for chip in cut.chips) if verdict.is_untidy else ()

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        section = self.section
        if isinstance(section, WarmUp):
            text = _("Warm-up: question {number} of {count}")
            number = 1 + sum(each.round - 1 for each in self._warm_up)
            count = sum(each.count for each in self._warm_up)
        else:
            text, count = _("Shift: round {number} of {count}"), self.spec.length.rounds
            number = min(section.round, count)
        return (
            text.format(number=number, count=count),
            _("{time} left").format(time=clock(self._seconds_left)),
        )

    def result(self) -> AuditionResult:
        """As things stand. Until the audition is over, that is an abandoned one."""
        rules, ending = self.game.rules, Ending.ABANDONED
        if self.is_over:
            ending = Ending.FINISHED if self.shift.is_over else Ending.OUT_OF_TIME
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
            sections=self._scores(),
            overpaid=self.shift.overpaid,
            underpaid=self.shift.underpaid,
            stored_notes=(),
            wrong_answers=tuple(self._wrong_answers),
            rules_document=rules_to_document(rules),
        )

    def _scores(self) -> tuple[SectionScore, ...]:
        shift = self.shift
        left: Work = sum(self._work[shift.finished :], Counter())
        for each in self._warm_up:
            left[line_of(each.drill.id)] += each.count - each.tally.attempts
        lines = (*SHEET, STRATEGY) if self.spec.options.strategy else SHEET
        phase = Phase.BETS if shift.is_over else shift.table.phase
        return self._sheet.scores(lines, left, phase, float(shift.rounds_an_hour))


def _is_in_a_service(attempt: Attempt) -> bool:
    table = question_from_json(attempt.question).table
    return table is not None and table.service is not None
