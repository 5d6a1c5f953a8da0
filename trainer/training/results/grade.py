"""How an answer was marked."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    CHART = "chart"  # not the exact play, but what the learnable chart says
    WRONG = "wrong"

    @property
    def is_right(self) -> bool:
        return self is not Grade.WRONG

    @staticmethod
    def of(right: bool) -> "Grade":
        return Grade.BEST if right else Grade.WRONG
