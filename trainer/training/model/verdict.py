"""How an answer was marked, and what the trainee is told."""

from fractions import Fraction

from msgspec import Struct

from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.model.answers import Answer
from trainer.training.model.attempt import Grade
from trainer.training.model.question import Question
from trainer.training.model.scene import AnyScene


class ChoiceValue(Struct, frozen=True):
    """What one choice is worth, on average."""

    label: str
    cents: Fraction
    text: str
    best: bool
    mistaken: bool  # chosen, and marked wrong


class Verdict(Struct, frozen=True):
    grade: Grade
    expected: Answer  # a right one
    headline: str
    why: str
    scene: AnyScene
    cost: int = 0  # cents; for a wager, above 0 if the player was overpaid and below if underpaid
    mistake: str = ""  # the id of the one misunderstanding that explains the answer
    diagnosis: str = ""
    values: tuple[ChoiceValue, ...] = ()
    onward: str = ""  # what going on does, if not the next question
    is_untidy: bool = False  # the right money, in chips that a dealer would not choose
    footnote: str = ""  # the line of the chart or pay table
    chart: tuple[ChartLine, Band] | None = None
    pay_lines: tuple[tuple[str, str], ...] = ()  # (bet, line) to light on the placard


class Judgement(Struct, frozen=True):
    """One answer, with its question and its verdict."""

    question: Question
    answer: Answer
    verdict: Verdict
    seat: int = 0  # where to look
    wager: str = ""
    told: bool = False  # shown even though it is right


def praise(finding: str) -> str:
    """Returns the headline for a right answer, from a sentence that says what is true."""
    # Translators: the answer was correct.
    return sentences(_("Right."), finding)
