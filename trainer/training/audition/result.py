"""One sitting of an audition, as it is kept in the history."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from trainer.engine.money import format_money
from trainer.training.results.attempt import Moment, Offset, local_time

CardCodes = Annotated[
    tuple[Annotated[str, Meta(pattern=r"\A[2-9TJQKA][shdc]\Z")], ...], Meta(max_length=4)
]


class Ending(StrEnum):
    FINISHED = "finished"
    OUT_OF_TIME = "out-of-time"
    ABANDONED = "abandoned"


class SectionScore(Struct, frozen=True):
    title: str
    right: int
    asked: int  # unanswered questions included
    unanswered: int
    pace: str

    def meets(self, pass_mark: int) -> bool:
        return self.right * 100 >= pass_mark * self.asked

    @property
    def score(self) -> str:
        # Rounded down, so that a section that just fails never shows the pass mark.
        return f"{self.right} of {self.asked} ({self.right * 100 // max(1, self.asked)}%)"


class MissNote(Struct, frozen=True):
    place: str
    cards: str
    headline: str
    why: str
    player: CardCodes = ()  # the same cards, to be drawn
    dealer: CardCodes = ()


class AuditionResult(Struct, frozen=True):
    id: str
    code: str
    rules_id: str
    rules_name: str
    currency: str
    utc_ms: Moment
    offset_minutes: Offset
    pass_mark: int
    seconds_allowed: int
    seconds: int
    ending: Ending
    sections: tuple[SectionScore, ...]
    overpaid: int
    underpaid: int
    misses: tuple[MissNote, ...]

    @property
    def time(self) -> datetime:
        return local_time(self.utc_ms, self.offset_minutes)

    @property
    def passed(self) -> bool:
        met = all(section.meets(self.pass_mark) for section in self.sections)
        return met and self.ending is not Ending.ABANDONED

    @property
    def outcome(self) -> str:
        if self.ending is Ending.ABANDONED:
            return "Abandoned"
        outcome = "Passed" if self.passed else "Not passed"
        return f"{outcome}, out of time" if self.ending is Ending.OUT_OF_TIME else outcome

    @property
    def figures(self) -> tuple[tuple[str, str], ...]:
        return (
            (f"{clock(self.seconds)} of {clock(self.seconds_allowed)}", "time taken"),
            (format_money(self.overpaid, self.currency), "overpaid"),
            (format_money(self.underpaid, self.currency), "underpaid"),
        )


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def is_repeat(result: AuditionResult, history: list[AuditionResult]) -> bool:
    """`history` is the same trainee's, oldest first."""
    first = next((each for each in history if each.code == result.code), result)
    return first.id != result.id
