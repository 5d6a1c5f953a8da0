"""A wrong payout is taken back and made again. Wrong twice, it is made for the dealer."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from trainer.training.drills.cut_pays import to_be_done_for_you, to_do_again
from trainer.training.model.answers import WagerAction
from trainer.training.model.table_state import Table
from trainer.training.model.verdict import Judgement
from trainer.training.table.judgement import MoveResult


class Fate(Enum):
    STANDS = auto()  # as the dealer made it
    TAKEN_BACK = auto()
    MADE_FOR_YOU = auto()


class Ruling(Struct, frozen=True):
    fate: Fate
    judgements: tuple[Judgement, ...] = ()
    remark: Judgement | None = None

    def step(self, table: Table, *more: Judgement) -> MoveResult:
        return MoveResult(table, (*self.judgements, *more), self.remark)


def rule_on(
    judged: Judgement, action: WagerAction, *, is_second_try: bool, corrects: bool
) -> Ruling:
    """Rules on a try, marking only the first. With `corrects` off, even a wrong first stands."""
    verdict = judged.verdict
    if is_second_try:
        if verdict.grade.is_right:
            return Ruling(Fate.STANDS)
        return Ruling(
            Fate.MADE_FOR_YOU, remark=replace(judged, verdict=to_be_done_for_you(verdict))
        )
    if verdict.grade.is_right or not corrects:
        return Ruling(Fate.STANDS, (judged,))
    return Ruling(Fate.TAKEN_BACK, (replace(judged, verdict=to_do_again(verdict, action)),))
