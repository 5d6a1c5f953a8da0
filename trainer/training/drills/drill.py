"""What a drill must do: deal a question, put it, and mark the answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import ClassVar

from trainer.engine.game import Game
from trainer.training.prompt import Prompt
from trainer.training.question import Question
from trainer.training.skill import Skill
from trainer.training.verdict import Verdict


class Drill(ABC):
    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]

    def applies_to(self, game: Game) -> bool:
        return True

    def skills(self, game: Game) -> tuple[Skill, ...]:
        """Everything that this drill can ask under these rules, in teaching order."""
        return _cached_skills(self, game)

    def skill_of(self, game: Game, question: Question) -> str:
        return f"{self.id}/{self.topic_of(game, question)}"

    @abstractmethod
    def list_skills(self, game: Game) -> Iterable[Skill]: ...

    @abstractmethod
    def topic_of(self, game: Game, question: Question) -> str: ...

    @abstractmethod
    def deal_naturally(self, game: Game, rng: Random) -> Question: ...

    @abstractmethod
    def prompt(self, game: Game, question: Question) -> Prompt: ...

    @abstractmethod
    def judge(self, game: Game, question: Question, answer: str) -> Verdict: ...


@lru_cache(maxsize=64)
def _cached_skills(drill: Drill, game: Game) -> tuple[Skill, ...]:
    return tuple(drill.list_skills(game))
