"""A class at a glance, under one rule set."""

from datetime import date

from msgspec import Struct

from trainer.engine.words import counted
from trainer.training.audition.result import AuditionResult
from trainer.training.results.tally import Tally


class TraineeReport(Struct, frozen=True):
    """One trainee's line."""

    trainee_id: str
    name: str
    rules_id: str  # what the rules are called on their computer
    drills: dict[str, Tally]
    requirements: int  # how many things stand between them and being ready
    audition: AuditionResult | None
    last_practice: date | None
    other_rules: tuple[str, ...]  # the names of different rules that they have practised on

    @property
    def readiness(self) -> str:
        if not self.drills:
            return "Other rules" if self.other_rules else "Not started"
        return f"{counted(self.requirements, 'task')} left" if self.requirements else "Ready"
