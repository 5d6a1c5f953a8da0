"""A skill is one thing to learn, and knows how to deal a fresh example of itself."""

from collections.abc import Callable, Sequence
from random import Random
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from trainer.training.dealing.staking import StakeLevel
from trainer.training.questions.question import Question


class Skill(Struct, frozen=True):
    id: str  # "drill/topic"
    title: str
    lesson: str
    example: Callable[[Random, StakeLevel], Question]
    answer: str = ""  # skills of a drill that share this have the same kind of right answer
    weight: float = 1  # traps come up more often
    share: float = 1  # how often that kind of answer comes up
    family: str = ""  # skills of a drill that share this are asked in just the same way
    depends_on: str = ""  # any rule that decides its answers and that the lesson does not state
    stage: int = 0  # where it is taught, and
    quick_seconds: int = 0  # what counts as quick, if not as for its drill

    def deal(self, rng: Random, level: StakeLevel = StakeLevel.REALISTIC) -> Question:
        return replace(self.example(rng, level), skill=self.id)

    @property
    def facts(self) -> int:
        """Changes when an edit to the rules changes this skill's answers."""
        return crc32(f"{self.answer} {self.lesson} {self.depends_on}".encode())

    @property
    def key(self) -> str:
        """Equal under all rules that agree on this skill's answers."""
        return f"{self.id}#{self.facts:08x}"

    @property
    def drill(self) -> str:
        return self.id.partition("/")[0]


def pick_skill(skills: Sequence[Skill], rng: Random) -> Skill:
    """Picks the answer first, so that no one answer can be given blindly and do well."""
    shares = {skill.answer: skill.share for skill in skills}
    [answer] = rng.choices(list(shares), list(shares.values()))
    having = [skill for skill in skills if skill.answer == answer]
    return rng.choices(having, [skill.weight for skill in having])[0]
