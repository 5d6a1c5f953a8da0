"""How long an answer took, against the target of the skill that it counts toward."""

from collections.abc import Iterable
from math import ceil

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.words import seconds_text
from trainer.language import _
from trainer.training.course.credit import skill_shown
from trainer.training.model.attempt import Attempt


class Pace(Struct, frozen=True):
    seconds: float  # rounded up, so that a time just over the target never reads as equal to it
    target: int
    is_right: bool

    @property
    def is_quick(self) -> bool:
        """Says whether it was right and in time. A wrong answer is never praised for speed."""
        return self.is_right and self.seconds <= self.target

    @property
    def taken_text(self) -> str:
        text = _("Quick: {time}") if self.is_quick else _("You took {time}")
        return text.format(time=seconds_text(self.seconds))

    @property
    def target_text(self) -> str:
        return _("The target is {time}").format(time=seconds_text(self.target, trimmed=True))


def pace_of(game: Game, attempts: Iterable[Attempt]) -> Pace | None:
    """Returns the pace of one answer's attempts, or None if they count toward no skill."""
    first_tries = [attempt for attempt in attempts if not attempt.retry_of]
    is_right = all(attempt.grade.is_right for attempt in first_tries)
    for attempt in first_tries:
        if skill := skill_shown(game, attempt):
            return Pace(ceil(attempt.taken_ms / 100) / 10, skill.quick_seconds, is_right)
    return None
