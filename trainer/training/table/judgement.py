"""What comes of one move at the table."""

from msgspec import Struct

from trainer.training.dealing.table import Table
from trainer.training.questions.answers import Answer
from trainer.training.questions.question import Question
from trainer.training.questions.verdict import Verdict

PROCEDURE = "table"


class Judgement(Struct, frozen=True):
    question: Question
    answer: Answer
    verdict: Verdict
    seat: int = 0  # where to look
    wager: str = ""
    told: bool = False  # shown even though it is right


class Step(Struct, frozen=True):
    table: Table
    judgements: tuple[Judgement, ...] = ()
    remark: Verdict | None = None  # said, but not marked
