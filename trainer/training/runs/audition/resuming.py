"""What is kept of a sitting under way, so that it can go on after a crash.

A sitting is dealt from its seed, so giving it the same answers again brings it to the same place.
"""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.outcomes import Call, Choice
from trainer.engine.tray import chip_worth
from trainer.training.model.answer_text import AnswerKind, answer_from_text, answer_to_text
from trainer.training.model.answers import (
    Amount,
    Answer,
    CutChips,
    NextStep,
    Paid,
    PickedCards,
    PointedAt,
    SettleWager,
    Unpaid,
)
from trainer.training.model.attempt import Timing
from trainer.training.runs.audition.spec import AuditionSpec, ClassTestSpec

_KINDS: dict[type, AnswerKind] = {  # any other answer is a move at the table
    Call: AnswerKind.SHOWDOWN,
    Choice: AnswerKind.CHOICE,
    PickedCards: AnswerKind.CARDS,
    Amount: AnswerKind.AMOUNT,
    PointedAt: AnswerKind.CHECK,
    NextStep: AnswerKind.STEP,
    **dict.fromkeys((Unpaid, Paid, CutChips), AnswerKind.WAGER),
}


class GivenAnswer(Struct, frozen=True, array_like=True):
    """An answer exactly as it was given. The log leaves out which chips made a pay."""

    kind: str
    text: str
    chips: tuple[int, ...] | None
    at: datetime
    seconds: float

    @staticmethod
    def of(answer: Answer, timing: Timing) -> "GivenAnswer":
        action = answer.action if isinstance(answer, SettleWager) else answer
        chips = tuple(chip.value for chip in action.chips) if isinstance(action, CutChips) else None
        kind = _KINDS.get(type(answer), AnswerKind.MOVE)
        return GivenAnswer(kind.name, answer_to_text(answer), chips, timing.at, timing.seconds)

    def answer(self, game: Game) -> Answer:
        answer = answer_from_text(AnswerKind[self.kind], self.text)
        if self.chips is None:
            return answer
        cut = CutChips(tuple(chip_worth(game.rules, value) for value in self.chips))
        return replace(answer, action=cut) if isinstance(answer, SettleWager) else cut


class PlaceReached(Struct, frozen=True):
    """How far a sitting has got. With its result as it stood, it is enough to go on from."""

    spec: AuditionSpec | ClassTestSpec
    answers: tuple[GivenAnswer, ...]
    seconds_on_question: float
    is_repeat: bool
