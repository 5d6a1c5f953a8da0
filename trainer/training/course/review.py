"""Some minutes on whatever the trainee most needs, among the skills that they have met."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from random import Random

from trainer.engine.game import Game
from trainer.language import Translated, _
from trainer.training.course.credit import learn
from trainer.training.course.picker import SkillPicker
from trainer.training.course.skill_run import SkillRun, Turn, Way
from trainer.training.course.time_spent import TimeSpent
from trainer.training.model.answers import Answer
from trainer.training.model.attempt import Attempt, Mode, Timing, day_of
from trainer.training.runs.run import Marked
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.learning.record import Learning
from trainer.training.skills.skill import Skill

_MISSES_BEFORE_A_REMINDER = 2


class ReviewRun(SkillRun):
    # Translators: practice of what was learnt before.
    title = Translated("Review")

    def __init__(
        self,
        game: Game,
        run_id: str,
        rng: Random,
        skills: Sequence[Skill],
        learning: Learning,
        now: datetime,
        *,
        minutes: int,
        audition_day: int = 0,
    ) -> None:
        super().__init__(game, run_id, Mode.PRACTICE, rng)
        self.learning = learning
        self._picker = SkillPicker(skills, learning, rng, day_of(now), audition_day)
        self._time, self._seconds = TimeSpent(now), minutes * 60
        self._to_remind: list[Skill] = []
        self._just_taught: Skill | None = None
        self._reminded: set[str] = set()

    @property
    def _has_more(self) -> bool:
        return self._time.seconds < self._seconds

    def _next_turn(self) -> Turn:
        if skill := self._just_taught:
            self._just_taught = None
            return Turn(Way.ASK, self._picker.after_its_lesson(skill))
        if self._to_remind and self._picker.has_room_for_a_lesson:
            skill = self._just_taught = self._to_remind.pop(0)
            return Turn(Way.TEACH, skill, _("A reminder  ·  {skill}").format(skill=skill.title))
        return Turn(Way.ASK, self._picker.next())

    def _stake_level(self, skill: Skill) -> StakeLevel:
        """Picks how a question is staked. Mixed stakes wait until the skill itself is solid."""
        is_awkward = self.learning.is_solid(skill) and self._rng.random() < 0.5
        return StakeLevel.AWKWARD if is_awkward else StakeLevel.REALISTIC

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        self._time.note(timing.at)
        self._picker.today = day_of(timing.at)
        return super().answer(answer, timing)

    def _note(self, skill: Skill, attempt: Attempt) -> None:
        was_met = self.learning.has_met(skill)
        learn(self.learning, self.game, attempt)
        self._picker.note(skill, attempt.grade.is_right)
        record = self.learning.record_of(skill)
        misses = record.wrong_running if record else 0
        needs_its_lesson = misses >= (_MISSES_BEFORE_A_REMINDER if was_met else 1)
        if needs_its_lesson and skill.id not in self._reminded:
            self._reminded.add(skill.id)
            self._to_remind.append(skill)

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        minutes = ceil(max(0, self._seconds - self._time.seconds) / 60)
        left = _("{minutes} min left").format(minutes=minutes)
        right, asked = self.tally.correct, self.tally.attempts
        score = _("{right} of {asked} right").format(right=right, asked=asked)
        return (left, score) if asked else (left,)
