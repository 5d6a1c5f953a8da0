"""A skill is one thing to learn, and knows how to deal a fresh example of itself."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from trainer.training.question import Question


class Skill(Struct, frozen=True):
    id: str  # "drill/topic"
    title: str
    lesson: str
    deal: Callable[[Random], Question]
    answer: str = ""  # skills of a drill that share this have the same kind of right answer
    weight: float = 1  # traps come up more often

    @property
    def drill(self) -> str:
        return self.id.partition("/")[0]


def pick_skill(skills: Sequence[Skill], rng: Random) -> Skill:
    """Picks the answer first, so that no one answer can be given blindly and do well."""
    answer = rng.choice(list(dict.fromkeys(skill.answer for skill in skills)))
    having = [skill for skill in skills if skill.answer == answer]
    return rng.choices(having, [skill.weight for skill in having])[0]
