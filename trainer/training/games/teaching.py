"""What the trainer needs to know of a game to teach it, beyond the engine's rules."""

from abc import ABC, abstractmethod
from typing import ClassVar

from trainer.engine.game import Game
from trainer.language import Translated
from trainer.training.model.figures import Group, Section
from trainer.training.skills.topic import Topics


class Teaching(ABC):
    """The topics, examples and words for teaching one game. Cards are written as "As Kh 5c"."""

    topics: ClassVar[Topics]
    blurb: ClassVar[Translated]
    which_rules: ClassVar[Translated]  # the question that its built-in rule sets answer
    emblem: ClassVar[str]  # a hand that stands for the game
    # A dealer who qualifies in every house; then players who win, lose and fold.
    example_round: ClassVar[tuple[str, str, str, str]]
    unit_cards: ClassVar[dict[str, str]]  # for pictures, by the id of a unit of the course
    drill_cards: ClassVar[dict[str, str]]  # likewise, by a drill's

    @abstractmethod
    def short_name(self, game: Game) -> str:
        """Returns how a built-in rule set answers `which_rules`."""

    @abstractmethod
    def hands_chapter(self, game: Game) -> list[Section]: ...

    @abstractmethod
    def hands_at_a_glance(self, game: Game) -> list[Group]:
        """Returns the few groups of cards that fit on the cover of a pocket card."""
