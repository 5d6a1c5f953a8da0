"""A class at a glance, under one rule set."""

from collections.abc import Callable
from datetime import date
from functools import cached_property

from msgspec import Struct

from trainer.engine.rules.house import Rules
from trainer.language import _, ngettext
from trainer.training.model.tally import Tally
from trainer.training.runs.audition.result import AuditionResult


class TraineeReport(Struct, frozen=True, dict=True):
    """One trainee's line. Its slow parts wait until they are asked for."""

    trainee_id: str
    name: str
    rules: Rules
    read_drills: Callable[[], dict[str, Tally]]
    count_requirements: Callable[[], int]
    audition: AuditionResult | None
    last_practice: date | None
    also_practised: tuple[Rules, ...]  # rules whose content differs from that of `rules`

    @cached_property
    def drills(self) -> dict[str, Tally]:
        return self.read_drills()

    @cached_property
    def requirements(self) -> int:
        """Returns how many things stand between the trainee and being ready."""
        return self.count_requirements()

    @property
    def other_rules(self) -> tuple[str, ...]:
        names = (
            _("another version of {rules}").format(rules=each.title)
            if each.id == self.rules.id or each.name == self.rules.name
            else each.title
            for each in self.also_practised
        )
        return tuple(dict.fromkeys(names))

    @property
    def readiness(self) -> str:
        if not self.drills:
            return _("Other rules") if self.also_practised else _("Not started")
        return tasks_left(self.requirements) if self.requirements else _("Ready")


def tasks_left(count: int) -> str:
    return ngettext("{count} task left", "{count} tasks left", count).format(count=count)
