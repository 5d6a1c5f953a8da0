"""How an answer was marked."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    CHART = "chart"  # not the exact play, but what the learnable chart says
    WRONG = "wrong"

    def __init__(self, value: str) -> None:
        self.is_right = value != "wrong"  # not a property: a rebuild asks it millions of times

    @staticmethod
    def of(right: bool) -> "Grade":
        return Grade.BEST if right else Grade.WRONG
