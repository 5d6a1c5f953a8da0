"""A set of questions from one drill."""

from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.drills.cut_pays import to_pay_again
from trainer.training.drills.drill import Drill
from trainer.training.questions.answers import Answer
from trainer.training.questions.prompt import Prompt
from trainer.training.questions.question import Question
from trainer.training.questions.scene import Scene, face_down
from trainer.training.results.attempt import Timing
from trainer.training.results.mode import Mode
from trainer.training.runs.options import ENDLESS, DrillOptions
from trainer.training.runs.run import Marked, Run
from trainer.training.skills.skill import Skill, pick_skill, skill_or_look_alike


class DrillSet(Run):
    def __init__(
        self,
        game: Game,
        run_id: str,
        rng: Random,
        drill: Drill,
        options: DrillOptions,
        *,
        focus: Skill | None = None,
        mode: Mode = Mode.DRILL,
    ) -> None:
        super().__init__(game, run_id, mode)
        self.drill = drill
        self.focus = focus  # one skill to work on, among its look-alikes
        self._rng = rng
        self._options = options
        self._question: Question | None = None
        self._is_paying_again = False

    @property
    def title(self) -> str:
        return self.drill.title

    @property
    def question(self) -> Question:
        """Dealt when first needed, so that the next deal never holds up a verdict."""
        if self._question is None:
            self._question = self._deal()
        return self._question

    def _deal(self) -> Question:
        rng, stakes, skills = self._rng, self._options.stakes, self.drill.skills(self.game)
        if self.focus:
            return skill_or_look_alike(self.focus, skills, rng).deal(rng, stakes)
        if self._options.natural:
            return self.drill.deal_naturally(self.game, rng, stakes)
        return pick_skill(skills, rng).deal(rng, stakes)

    @property
    def is_over(self) -> bool:
        return self._options.length != ENDLESS and self.round > self._options.length

    @property
    def prompt(self) -> Prompt:
        prompt = self.drill.prompt(self.game, self.question)
        if self._options.flash_ms and self.drill.flashes and isinstance(prompt.scene, Scene):
            return replace(prompt, flash=(self._options.flash_ms, face_down(prompt.scene)))
        return prompt

    def answer(self, answer: Answer, timing: Timing) -> Marked:
        verdict = self.drill.mark(self.game, self.question, answer)
        if self._is_paying_again:  # which is not marked
            self._move_on()
            return Marked((), verdict)
        attempt = self._record(self.question, answer, verdict, timing)
        if self.mode is Mode.DRILL and (again := to_pay_again(verdict, answer)):
            self._is_paying_again = True
            return Marked((attempt,), again)
        self._move_on()
        return Marked((attempt,), verdict)

    def _move_on(self) -> None:
        self._question, self._is_paying_again = None, False
        self.round += 1

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        length = self._options.length
        reached = (
            _("Question {number}") if length == ENDLESS else _("Question {number} of {length}")
        )
        number = self.round - (verdict_showing and not self._is_paying_again)
        return reached.format(number=number, length=length), *self._score()
