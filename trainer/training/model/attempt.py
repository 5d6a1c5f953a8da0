"""One answer, as it goes into the log."""

from datetime import date, datetime, timedelta, timezone
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct


class Mode(StrEnum):
    DRILL = "drill"
    PRACTICE = "practice"
    CHECK = "check"
    RETRY = "retry"
    GUIDED_TABLE = "guided-table"
    UNGUIDED_TABLE = "table"
    AUDITION = "audition"
    AUDITION_TABLE = "audition-table"
    SEAT = "play"


AT_THE_TABLE = (Mode.GUIDED_TABLE, Mode.UNGUIDED_TABLE, Mode.AUDITION_TABLE)


class Grade(StrEnum):
    BEST = "best"
    CHART = "chart"  # not the exact play, but what the learnable chart says
    WRONG = "wrong"

    def __init__(self, value: str) -> None:
        self.is_right = value != "wrong"  # not a property: a rebuild asks it millions of times

    @staticmethod
    def of(right: bool) -> "Grade":
        return Grade.BEST if right else Grade.WRONG


DAY_STARTS_AT = timedelta(hours=4)  # practice after midnight belongs to the evening before
_EPOCH = date(1970, 1, 1).toordinal()
_MINUTE_MS = 60_000
_DAY_MS = 24 * 60 * _MINUTE_MS
_DAY_START_MS = DAY_STARTS_AT // timedelta(milliseconds=1)


# The bounds are checked when a progress file is read.
Moment = Annotated[int, Meta(ge=0, lt=200_000_000_000_000)]
Offset = Annotated[int, Meta(gt=-24 * 60, lt=24 * 60)]
Count = Annotated[int, Meta(ge=0, lt=2**53)]


class Timing(Struct, frozen=True):
    at: datetime  # with the local offset
    seconds: float  # how long the question was in view


class Attempt(Struct, frozen=True, gc=False, array_like=True):
    id: str
    run: str
    round: Count
    mode: str  # the kind of run
    utc_ms: Moment
    offset_minutes: Offset
    drill: str
    skill: str
    question: str  # as JSON
    answer: str
    expected: str
    grade: Grade
    cost: Annotated[int, Meta(gt=-(2**62), lt=2**62)]
    taken_ms: Count
    mistake: str = ""
    ends_round: Count = 0  # 1 for the last step of a round at the table
    retry_of: str = ""  # the missed attempt that this one tries again

    @property
    def time(self) -> datetime:
        return local_time(self.utc_ms, self.offset_minutes)

    @property
    def day(self) -> int:
        return _EPOCH + (self.utc_ms + self.offset_minutes * _MINUTE_MS - _DAY_START_MS) // _DAY_MS


def stamp(moment: datetime) -> tuple[int, int]:
    """Returns a moment as the log keeps it: UTC milliseconds, and the local offset in minutes."""
    offset = moment.utcoffset() or timedelta()
    return round(moment.timestamp() * 1000), offset // timedelta(minutes=1)


def local_time(utc_ms: int, offset_minutes: int) -> datetime:
    return datetime.fromtimestamp(utc_ms / 1000, timezone(timedelta(minutes=offset_minutes)))


def day_of(moment: datetime) -> int:
    """Returns the practice day of a moment, as `date.toordinal` numbers it."""
    return (local_time(*stamp(moment)) - DAY_STARTS_AT).toordinal()
