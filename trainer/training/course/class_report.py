"""A class at a glance, under one rule set."""

from datetime import date

from msgspec import Struct

from trainer.engine.rules.house import Rules
from trainer.language import _, ngettext
from trainer.training.audition.result import AuditionResult
from trainer.training.results.tally import Tally


class TraineeReport(Struct, frozen=True):
    """One trainee's line."""

    trainee_id: str
    name: str
    rules: Rules
    drills: dict[str, Tally]
    requirements: int  # how many things stand between them and being ready
    audition: AuditionResult | None
    last_practice: date | None
    also_practised: tuple[Rules, ...]  # rules whose content differs from that of `rules`

    @property
    def other_rules(self) -> tuple[str, ...]:
        names = (
            _("another version of {rules}").format(rules=each.name)
            if each.id == self.rules.id or each.name == self.rules.name
            else each.name
            for each in self.also_practised
        )
        return tuple(dict.fromkeys(names))

    @property
    def readiness(self) -> str:
        if not self.drills:
            return _("Other rules") if self.also_practised else _("Not started")
        if not self.requirements:
            return _("Ready")
        text = ngettext("{count} task left", "{count} tasks left", self.requirements)
        return text.format(count=self.requirements)
