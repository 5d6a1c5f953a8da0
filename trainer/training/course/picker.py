"""Chooses the next skill to review: what was missed, is due, is weak, or is new."""

from collections import deque
from collections.abc import Sequence
from random import Random

from trainer.training.skills.learning.record import Learning
from trainer.training.skills.learning.skill_record import STRONG, SkillRecord, Status
from trainer.training.skills.skill import Skill, after_its_lesson, look_alikes

RETURNS_WITHIN = 10
_NOT_AGAIN_FOR = 3


class SkillPicker:
    def __init__(
        self,
        skills: Sequence[Skill],
        learning: Learning,
        rng: Random,
        today: int,
        audition_day: int,
    ) -> None:
        self.today = today
        self._skills, self._learning, self._rng = skills, learning, rng
        self._audition_day = audition_day
        self._asked = 0
        self._booked: dict[int, Skill] = {}  # by question number
        self._owed_by: dict[str, int] = {}  # the question by which a missed skill must be back
        self._last_asked: dict[str, int] = {}
        self._latest: deque[bool] = deque(maxlen=10)
        missed = [s for s in skills if (r := learning.record_of(s)) and r.wrong_running]
        for skill in missed[:RETURNS_WITHIN]:
            self._book(skill, 1, RETURNS_WITHIN)

    def next(self) -> Skill:
        return self._booked.pop(self._asked + 1, None) or self._choose()

    @property
    def has_room_for_a_lesson(self) -> bool:
        """Says whether a lesson and its question fit now without making a missed skill late."""
        booked = self._booked.get(self._asked + 1)
        if booked is None or booked.id not in self._owed_by:
            return True
        in_time = range(self._asked + 2, self._owed_by[booked.id] + 1)
        return any(number not in self._booked for number in in_time)

    def after_its_lesson(self, skill: Skill) -> Skill:
        """Picks the skill to ask after a lesson. Whatever was booked for now waits its turn."""
        if booked := self._booked.pop(self._asked + 1, None):
            self._book(booked, 2, 2)
        return after_its_lesson(skill, self._of_its_drill(skill), self._rng)

    def note(self, skill: Skill, right: bool) -> None:
        self._asked += 1
        self._last_asked[skill.id] = self._asked
        self._latest.append(right)
        if right:
            self._owed_by.pop(skill.id, None)
            return
        self._owed_by[skill.id] = self._asked + RETURNS_WITHIN
        self._book(skill, 4, RETURNS_WITHIN)
        alike = look_alikes(skill, self._of_its_drill(skill))
        if alike and self._rng.random() < 0.5 and len(self._booked) < 4:
            self._book(self._rng.choice(alike), 1, RETURNS_WITHIN - 1)

    def _book(self, skill: Skill, soonest: int, latest: int) -> None:
        """Books a skill for a free question so far ahead, or else the next free one in reach.

        A miss always finds one, since nothing earlier could book the last number within reach.
        """
        if skill in self._booked.values():
            return
        reach = range(self._asked + soonest, self._asked + max(latest, RETURNS_WITHIN) + 1)
        free = [number for number in reach if number not in self._booked]
        wanted = [number for number in free if number <= self._asked + latest] or free[:1]
        if wanted:
            self._booked[self._rng.choice(wanted)] = skill

    def _of_its_drill(self, skill: Skill) -> list[Skill]:
        return [each for each in self._skills if each.drill == skill.drill]

    def _can_gain_today(self, record: SkillRecord) -> bool:
        """Says whether a skill is weak, or a quick answer today would bring it nearer solid."""
        return record.score < STRONG or not (record.is_solid or record.last_quick_day == self.today)

    def _choose(self) -> Skill:
        rng = self._rng
        records = {s.id: record for s in self._skills if (record := self._learning.record_of(s))}
        free = [skill for skill in self._skills if skill not in self._booked.values()]
        new = [skill for skill in free if skill.id not in records]
        rested = [
            skill
            for skill in free
            if skill.id in records
            and self._asked - self._last_asked.get(skill.id, -_NOT_AGAIN_FOR) >= _NOT_AGAIN_FOR
        ]
        if pressing := [
            s for s in rested if records[s.id].is_pressing(self.today, self._audition_day)
        ]:
            return rng.choice(pressing)
        due = [
            s
            for s in rested
            if self._learning.status(s, self.today, self._audition_day) is Status.DUE
        ]
        weak = [skill for skill in rested if self._can_gain_today(records[skill.id])]
        # New skills come quickly while the answers are right, and wait while they are not.
        appetite = 9 / (1 + self._latest.count(False)) ** 2
        shares = {
            "new": appetite * bool(new),
            "due": 3 * bool(due),
            "weak": 1.5 * bool(weak),
            "any": 0.3,
        }
        [kind] = rng.choices(list(shares), list(shares.values()))
        if kind == "new" or not rested:
            return (new or free or list(self._skills))[0]
        if kind == "due":
            oldest = min(records[skill.id].day for skill in due)
            return rng.choice([skill for skill in due if records[skill.id].day == oldest])
        pool = weak if kind == "weak" else rested
        need = [(1.15 - records[s.id].score) / (1 + records[s.id].day_answers) ** 0.5 for s in pool]
        return rng.choices(pool, need)[0]
