"""The short check that ends a unit, and the placement that checks them all."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.language import Translated, _, ngettext
from trainer.training.course.durations import PLACEMENT_SECONDS, TABLE_CHECK, check_length, is_slow
from trainer.training.course.skill_run import SkillRun, Turn, Way
from trainer.training.course.units import Unit
from trainer.training.course.wording import check_title, unit_title
from trainer.training.model.answers import Answer, Gesture
from trainer.training.model.attempt import Attempt, Mode, Timing
from trainer.training.model.prompt import Guidance, Prompt
from trainer.training.runs.run import Marked, Summary
from trainer.training.runs.table_run import TableRun
from trainer.training.skills.skill import Skill

_ONE_MISS_ALLOWED_FROM = 8
_SLIPS_ALLOWED_AT_THE_TABLE = 2


class Examining(ABC):
    @property
    @abstractmethod
    def units_passed(self) -> list[Unit]: ...


def _spread(unit: Unit, count: int, rng: Random) -> list[Skill]:
    """Picks a check's skills from each lesson in turn, starting with the last, the hardest."""
    chosen: list[Skill] = []
    while len(chosen) < count:
        shuffled = (rng.sample(lesson, len(lesson)) for lesson in reversed(unit.lessons))
        chosen += [skill for turn in zip_longest(*shuffled) for skill in turn if skill]
    return rng.sample(chosen[:count], count)


def _with_outcome(summary: Summary, is_over: bool, passed: bool) -> Summary:
    if not is_over:
        headline = _("Not finished: {score}").format(score=summary.headline)
        return replace(summary, headline=headline, remark=_("Finish the check to pass."))
    text = _("Passed: {score}") if passed else _("Not yet: {score}")
    return replace(summary, headline=text.format(score=summary.headline))


class CheckRun(SkillRun, Examining):
    def __init__(self, game: Game, run_id: str, rng: Random, unit: Unit) -> None:
        super().__init__(game, run_id, Mode.CHECK, rng)
        self._unit, self._length = unit, check_length(unit)
        self._waiting = _spread(unit, self._length, rng)
        self._needed = self._length - (self._length >= _ONE_MISS_ALLOWED_FROM)

    @property
    def title(self) -> str:
        return check_title(self.game, self._unit.id)

    @property
    def _has_more(self) -> bool:
        return bool(self._waiting)

    def _next_turn(self) -> Turn:
        return Turn(Way.ASK, self._waiting.pop())

    @property
    def units_passed(self) -> list[Unit]:
        return [self._unit] if self.is_over and self.tally.correct >= self._needed else []

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        number = min(self.round - verdict_showing, self._length)
        return (
            _("Question {number} of {count}").format(number=number, count=self._length),
            ngettext("{needed} right to pass", "{needed} right to pass", self._needed).format(
                needed=self._needed
            ),
        )

    def summary(self) -> Summary:
        return _with_outcome(super().summary(), self.is_over, bool(self.units_passed))


class TableCheck(TableRun, Examining):
    """A unit's check at the table, passed with no money error and few other slips."""

    def __init__(self, game: Game, run_id: str, rng: Random, unit: Unit) -> None:
        super().__init__(game, run_id, rng, TABLE_CHECK)
        self._unit = unit

    @property
    def units_passed(self) -> list[Unit]:
        is_clean = not (self.overpaid or self.underpaid)
        is_steady = len(self.misses) <= _SLIPS_ALLOWED_AT_THE_TABLE
        return [self._unit] if self.is_over and is_clean and is_steady else []

    def summary(self) -> Summary:
        return _with_outcome(super().summary(), self.is_over, bool(self.units_passed))


class PlacementRun(SkillRun, Examining):
    """Asks a few questions from each unit. All must be right, so a miss moves on to the next."""

    title = Translated("What do you know already?")

    def __init__(self, game: Game, run_id: str, rng: Random, units: Sequence[Unit]) -> None:
        super().__init__(game, run_id, Mode.CHECK, rng)
        self._units = deque(unit for unit in units if unit.skills)
        self._count = len(self._units)
        self._waiting: list[Skill] = []
        self._passed: list[Unit] = []
        self._spent = 0.0

    @property
    def _has_more(self) -> bool:
        # The unit in hand is finished even after the time is up.
        return bool(self._waiting) or (bool(self._units) and self._spent < PLACEMENT_SECONDS)

    def _next_turn(self) -> Turn:
        if not self._waiting:
            unit = self._units[0]
            self._waiting = _spread(unit, 2 if is_slow(unit) else 3, self._rng)
        return Turn(Way.ASK, self._waiting.pop())

    @property
    def prompt(self) -> Prompt:
        prompt = super().prompt
        text = _("Answer only if you are sure. The course will teach you the rest.")
        title = unit_title(self.game, self._units[0].id)
        return replace(prompt, guidance=Guidance(title, text, _("I do not know")))

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        self._spent += timing.seconds
        if answer is Gesture.GO_ON:
            self._leave_unit()
            return Marked((), None)
        return Marked(super().answer(answer, timing).attempts, None)

    def _note(self, skill: Skill, attempt: Attempt) -> None:
        if not attempt.grade.is_right:
            self._leave_unit()
        elif not self._waiting:
            self._passed.append(self._leave_unit())

    def _leave_unit(self) -> Unit:
        self._turn, self._question, self._waiting = None, None, []
        return self._units.popleft()

    @property
    def units_passed(self) -> list[Unit]:
        return self._passed

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        number = min(self._count - len(self._units) + 1, self._count)
        return (_("Unit {number} of {count}").format(number=number, count=self._count),)

    def summary(self) -> Summary:
        known, left = len(self._passed), self._count - len(self._passed)
        text = ngettext("You can skip {count} unit", "You can skip {count} units", known)
        figures = (
            (str(known), ngettext("unit known", "units known", known)),
            (str(left), ngettext("unit to learn", "units to learn", left)),
        )
        return Summary(
            text.format(count=known) if known else _("No unit is skipped"),
            figures,
            tuple(self.misses),
            _("Your plan teaches the rest.") if left else "",
        )
