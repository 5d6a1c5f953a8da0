"""Ten minutes on whatever the trainee most needs."""

from datetime import datetime
from math import ceil
from random import Random

from trainer.engine.game import Game
from trainer.language import Translated, _
from trainer.training.catalogue import ALL_DRILLS
from trainer.training.course.credit import learn
from trainer.training.course.planner import Planner
from trainer.training.dealing.staking import StakeLevel
from trainer.training.learning.record import Learning
from trainer.training.mistakes.belief import TRUTH
from trainer.training.questions.answers import Answer
from trainer.training.questions.prompt import Prompt, ReadOn
from trainer.training.questions.question import Question
from trainer.training.results.attempt import Timing, day_of
from trainer.training.results.mode import Mode
from trainer.training.runs.options import PracticeOptions
from trainer.training.runs.run import Marked, Run
from trainer.training.skills.skill import Skill

SECONDS = 600
_LONGEST_STEP = 45  # a longer gap was a break, not practice


class Practice(Run):
    title = Translated("Practice")

    def __init__(
        self,
        game: Game,
        run_id: str,
        rng: Random,
        learning: Learning,
        options: PracticeOptions,
        now: datetime,
    ) -> None:
        super().__init__(game, run_id, Mode.PRACTICE)
        self.learning = learning
        self._rng, self._options = rng, options
        self._planner = Planner(game, learning, rng, options, day_of(now))
        self._lessons: list[Prompt] = []
        self._current: tuple[Skill, Question] | None = None
        self._last_at, self._spent = now, 0.0

    @property
    def question(self) -> Question:
        return self._planned()[1]

    def _planned(self) -> tuple[Skill, Question]:
        if self._current is None:
            lessons, skill = self._planner.next()
            self._lessons = [self._lesson(each) for each in lessons]
            # Mixed stakes wait until the skill itself is sure.
            level = StakeLevel.REALISTIC
            if self.learning.is_solid(skill) and self._rng.random() < 0.5:
                level = StakeLevel.AWKWARD
            self._current = skill, skill.deal(self._rng, level)
        return self._current

    def _lesson(self, skill: Skill) -> Prompt:
        drill, example = ALL_DRILLS[skill.drill], skill.deal(self._rng)
        shown = drill.judge(self.game, example, drill.answers_of(TRUTH, self.game, example)[0])
        title = _("A reminder: {skill}") if self.learning.record_of(skill) else _("New: {skill}")
        worked = shown.footnote if example.wager and shown.footnote else shown.why
        return Prompt(
            title.format(skill=skill.title),
            shown.scene,
            ReadOn(_("Here: {example}").format(example=worked)),
            skill.lesson,
            bet=example.wager,
        )

    @property
    def is_over(self) -> bool:
        return self._spent >= SECONDS and self._current is None

    @property
    def prompt(self) -> Prompt:
        question = self.question
        return (
            self._lessons[0]
            if self._lessons
            else ALL_DRILLS[question.drill].prompt(self.game, question)
        )

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        skill, question = self._planned()
        gap = (timing.at - self._last_at).total_seconds()
        self._spent += min(max(gap, timing.seconds), _LONGEST_STEP)
        self._last_at, self._planner.today = timing.at, day_of(timing.at)
        if self._lessons:
            del self._lessons[0]
            return Marked((), None)
        verdict = ALL_DRILLS[question.drill].mark(self.game, question, answer)
        attempt = self._record(question, answer, verdict, timing)
        learn(self.learning, self.game, attempt)
        self._planner.note(skill, verdict.grade.is_right)
        self._current = None
        self.round += 1
        return Marked((attempt,), verdict)

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        minutes = ceil(max(0, SECONDS - self._spent) / 60)
        left = _("{minutes} min left").format(minutes=minutes)
        right, asked = self.tally.correct, self.tally.attempts
        score = _("{right} of {asked} right").format(right=right, asked=asked)
        return (left, score) if asked else (left,)
