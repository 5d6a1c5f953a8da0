"""One trainee's history with one skill, summed up."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from trainer.training.model.attempt import Attempt, Mode
from trainer.training.skills.learning.memory import Memory, Rating, review
from trainer.training.skills.skill import Skill

STRONG = 0.75
DAYS_TO_BE_SOLID = 2
AUDITION_GAP_DAYS = 3
_PRACTICE = Mode.PRACTICE.value
_SLOW_CREDIT = 0.6
_LATEST_WEIGHT = 0.35
_TIME_ZONES_DAYS = 2  # further back than this, it is the clock that was wrong


class Status(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    SOLID = "solid"
    DUE = "due"


class SkillRecord(Struct, array_like=True):
    day: int = 0  # of the latest answer
    answers: int = 0
    score: float = 0.0  # recent answers, from 0 for wrong to 1 for quick and right
    wrong_running: int = 0
    quick_days: int = 0
    last_quick_day: int = 0
    practised: bool = False
    day_answers: int = 0
    day_credit: float = 0.0
    rating: int = 0  # that of the latest day
    before: Memory | None = None  # as that day began
    memory: Memory | None = None

    def note(self, skill: Skill, attempts: Iterable[Attempt]) -> None:
        """Takes in attempts. Each revises its day's one rating, and FSRS gets only the last."""
        quick_ms, is_unrated = 1000 * skill.quick_seconds, False
        for attempt in attempts:
            if (day := attempt.day) != self.day:
                if is_unrated:
                    self._rate()
                self._turn_to(day)
            right = attempt.grade.is_right
            quick = right and attempt.taken_ms <= quick_ms
            credit = 1.0 if quick else _SLOW_CREDIT * right
            self.score += (credit - self.score) * (_LATEST_WEIGHT if self.answers else 1)
            self.answers += 1
            self.practised = self.practised or attempt.mode == _PRACTICE
            self.wrong_running = 0 if right else self.wrong_running + 1
            if self.wrong_running > 1:  # one slip is forgiven
                self.quick_days = self.last_quick_day = 0
            if quick and self.last_quick_day != self.day:
                self.quick_days, self.last_quick_day = self.quick_days + 1, self.day
            self.day_answers += 1
            self.day_credit += credit
            is_unrated = True
        if is_unrated:
            self._rate()

    def _turn_to(self, day: int) -> None:
        if day > self.day:
            self.day, self.before = day, self.memory
            self.day_answers, self.day_credit, self.rating = 0, 0.0, 0
        elif day < self.day - _TIME_ZONES_DAYS:
            # The same day goes on under its true date, so the jump earns nothing.
            self.last_quick_day = day if self.last_quick_day == self.day else 0
            self.day, self.rating = day, 0

    def _rate(self) -> None:
        mean = self.day_credit / self.day_answers
        rating = Rating.GOOD if mean > 0.85 else Rating.HARD if mean > 0.55 else Rating.AGAIN
        if rating != self.rating:
            self.rating, self.memory = int(rating), review(self.before, rating, self.day)

    @property
    def is_solid(self) -> bool:
        steady = self.score >= STRONG and not self.wrong_running
        return steady and self.quick_days >= DAYS_TO_BE_SOLID

    def is_pressing(self, today: int, audition_day: int) -> bool:
        return today <= audition_day and today >= self.day + AUDITION_GAP_DAYS

    def status(self, today: int, audition_day: int) -> Status:
        solid = self.is_solid
        due = self.memory.due if solid and self.memory else self.day + 1
        clock_went_back = today < self.day - _TIME_ZONES_DAYS
        if today >= due or clock_went_back or self.is_pressing(today, audition_day):
            return Status.DUE
        return Status.SOLID if solid else Status.LEARNING
