import pytest

from trainer.engine.cards import parse_cards
from trainer.engine.outcomes import Call, Choice
from trainer.training.model.answer_text import AnswerKind, answer_from_text, answer_to_text
from trainer.training.model.answers import (
    Amount,
    FlagBet,
    Gesture,
    HandCall,
    OpenSeat,
    Paid,
    PickedCards,
    PointedAt,
    Qualifies,
    SettleWager,
    Unpaid,
)


@pytest.mark.parametrize(
    ("kind", "text", "answer"),
    [
        (AnswerKind.HAND, "18", HandCall("18")),
        (AnswerKind.AMOUNT, "18", Amount(1800)),
        (AnswerKind.QUALIFIES, "no", Qualifies.NO),
        (AnswerKind.SHOWDOWN, "push", Call.PUSH),
        (AnswerKind.WAGER, "push", Unpaid.PUSH),
        (AnswerKind.WAGER, "pay 7.50", Paid(750)),
        (AnswerKind.CHOICE, "play", Choice.PLAY),
        (AnswerKind.CHECK, "play", PointedAt("play")),
        (AnswerKind.CHECK, "approve", Gesture.APPROVE),
        (AnswerKind.CARDS, "As Kd", PickedCards.of(parse_cards("Kd As"))),
        (AnswerKind.MOVE, "carry on", Gesture.CARRY_ON),
        (AnswerKind.MOVE, "flush", HandCall("flush")),
        (AnswerKind.MOVE, "open 4", OpenSeat(4)),
        (AnswerKind.MOVE, "4 ante flag", FlagBet(4, "ante")),
        (AnswerKind.MOVE, "4 pair_plus pay 1250", SettleWager(4, "pair_plus", Paid(125000))),
    ],
)
def test_answers_are_written_as_the_log_has_always_had_them(kind, text, answer):
    assert (answer_from_text(kind, text), answer_to_text(answer)) == (answer, text)
