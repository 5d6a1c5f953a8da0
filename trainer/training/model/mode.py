"""The kinds of run, as the log names them."""

from enum import StrEnum


class Mode(StrEnum):
    DRILL = "drill"
    PRACTICE = "practice"
    CHECK = "check"
    RETRY = "retry"
    GUIDED_TABLE = "guided-table"
    UNGUIDED_TABLE = "table"
    AUDITION = "audition"
    AUDITION_TABLE = "audition-table"


AT_THE_TABLE = (Mode.GUIDED_TABLE, Mode.UNGUIDED_TABLE, Mode.AUDITION_TABLE)
