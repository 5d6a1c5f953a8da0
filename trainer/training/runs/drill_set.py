"""A set of questions from one drill."""

from random import Random

from msgspec import Struct

from trainer.engine.game import Game
from trainer.training.attempt import Timing
from trainer.training.drills.drill import Drill
from trainer.training.prompt import Prompt
from trainer.training.question import Question
from trainer.training.runs.run import Marked, Run
from trainer.training.skill import pick_skill

ENDLESS = 0


class DrillOptions(Struct, frozen=True):
    length: int = 20
    natural: bool = False  # an honest shuffle, where deals otherwise lean toward what teaches


class DrillSet(Run):
    mode = "drill"

    def __init__(
        self, game: Game, run_id: str, rng: Random, drill: Drill, options: DrillOptions
    ) -> None:
        super().__init__(game, run_id)
        self.title = drill.title
        self.drill = drill
        self._rng = rng
        self._options = options
        self._question: Question | None = None

    @property
    def question(self) -> Question:
        """Dealt when first needed, so that the next deal never holds up a verdict."""
        if self._question is None:
            if self._options.natural:
                self._question = self.drill.deal_naturally(self.game, self._rng)
            else:
                self._question = pick_skill(self.drill.skills(self.game), self._rng).deal(self._rng)
        return self._question

    @property
    def is_over(self) -> bool:
        return self._options.length != ENDLESS and self.round > self._options.length

    @property
    def prompt(self) -> Prompt:
        return self.drill.prompt(self.game, self.question)

    def answer(self, answer: str, timing: Timing) -> Marked:
        verdict = self.drill.judge(self.game, self.question, answer)
        attempt = self._record(self.question, answer, verdict, timing)
        self._question = None
        self.round += 1
        return Marked((attempt,), verdict)

    def status(self, *, verdict_showing: bool) -> tuple[str, ...]:
        length = self._options.length
        place = f"Hand {self.round - verdict_showing:,}"
        return (place if length == ENDLESS else f"{place} of {length}", *self._score())
