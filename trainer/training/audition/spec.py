"""What an audition asks."""

from msgspec import Struct

from trainer.language import N_, _
from trainer.training.runs.options import AuditionOptions


class Length(Struct, frozen=True):
    label: str
    minutes: int
    questions: dict[str, int]  # by drill
    tables: int

    @property
    def name(self) -> str:
        return _(self.label)


LENGTHS = (
    Length(N_("Short"), 7, {"read": 10, "qualify": 5, "payout": 10}, 1),
    Length(N_("Standard"), 15, {"read": 20, "qualify": 10, "payout": 20}, 3),
    Length(N_("Long"), 30, {"read": 40, "qualify": 20, "payout": 40}, 6),
)
PASS_MARKS = (70, 75, 80, 85, 90, 95, 100)
SEEDS = 1 << 20
STRATEGY_SECONDS = 6  # added to the time for each play-or-fold question


class AuditionSpec(Struct, frozen=True):
    options: AuditionOptions
    seed: int
    rules_mark: int

    @property
    def length(self) -> Length:
        return LENGTHS[self.options.length]

    @property
    def questions(self) -> dict[str, int]:
        asked = self.length.questions
        return asked | ({"play-fold": asked["qualify"]} if self.options.strategy else {})

    @property
    def seconds(self) -> int:
        return self.length.minutes * 60 + self.questions.get("play-fold", 0) * STRATEGY_SECONDS
