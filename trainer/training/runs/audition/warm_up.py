"""The questions before the shift."""

from itertools import cycle, islice
from random import Random

from trainer.engine.game import Game
from trainer.training.drills.drill import Drill
from trainer.training.model.attempt import Mode
from trainer.training.model.question import Question
from trainer.training.runs.audition.result import SectionScore, section_of_drill
from trainer.training.runs.drill_set import DrillSet
from trainer.training.runs.options import DrillOptions
from trainer.training.skills.skill import pick_skill


class WarmUp(DrillSet):
    """One drill's questions before the shift.

    Each kind of answer comes once before any comes twice. Six cards are left to the table.
    """

    def __init__(
        self, game: Game, run_id: str, rng: Random, drill: Drill, count: int, blueprint: Random
    ) -> None:
        """Chooses the skills with `blueprint`, and their order and their cards with `rng`."""
        super().__init__(game, run_id, rng, drill, DrillOptions(count), mode=Mode.AUDITION)
        self.count = count
        skills = [
            each for skill in drill.skills(game) for each in skill.finest if each.family != "six"
        ]
        answers = list(dict.fromkeys(skill.answer for skill in skills))
        blueprint.shuffle(answers)
        self._skills = [
            pick_skill([skill for skill in skills if skill.answer == answer], blueprint)
            for answer in islice(cycle(answers), count)
        ]
        rng.shuffle(self._skills)

    def _deal(self) -> Question:
        return self._skills[self.round - 1].deal(self._rng)

    def score(self) -> SectionScore:
        """Returns its score as a section of its own."""
        tally, section = self.tally, section_of_drill(self.drill.id)
        usual = tally.median_seconds if tally.attempts else 0.0
        return SectionScore(tally.correct, self.count, self.count - tally.attempts, section, usual)
