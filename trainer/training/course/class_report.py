"""A class at a glance, under one rule set."""

from datetime import date

from msgspec import Struct

from trainer.engine.words import counted
from trainer.training.audition.result import Sitting
from trainer.training.results.tally import Tally


class Standing(Struct, frozen=True):
    """One trainee's line."""

    trainee_id: str
    name: str
    rules_id: str  # what the rules are called on their computer
    drills: dict[str, Tally]
    hurdles: int  # how many things stand between them and being ready
    audition: Sitting | None
    last_practice: date | None
    other_rules: tuple[str, ...]  # the names of different rules that they have practised on

    @property
    def readiness(self) -> str:
        if not self.drills:
            return "Other rules" if self.other_rules else "Not started"
        return f"{counted(self.hurdles, 'task')} left" if self.hurdles else "Ready"
