"""The kinds of run, as the log names them."""

from enum import StrEnum


class Mode(StrEnum):
    DRILL = "drill"
    PRACTICE = "practice"
    RETRY = "retry"
    GUIDED_TABLE = "guided-table"
    UNGUIDED_TABLE = "table"
    AUDITION = "audition"
    AUDITION_TABLE = "audition-table"
