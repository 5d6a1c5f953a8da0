"""One widget for each kind of answer."""

from trainer.training.prompt import (
    ChooseOne,
    PayAmount,
    PickCards,
    PointAt,
    Prompt,
    ReadOn,
    TableMove,
    TypeNumber,
)
from trainer.ui.answers.answer_view import AnswerView
from trainer.ui.answers.choose_one import ChooseOneView
from trainer.ui.answers.pay_amount import PayAmountView
from trainer.ui.answers.pick_cards import PickCardsView
from trainer.ui.answers.point_at import PointAtView
from trainer.ui.answers.read_on import ReadOnView
from trainer.ui.answers.table_move import TableMoveView
from trainer.ui.answers.type_number import TypeNumberView
from trainer.ui.widgets.stage import Stage


def answer_view(prompt: Prompt, stage: Stage) -> AnswerView:
    match ask := prompt.ask:
        case ReadOn():
            return ReadOnView(prompt, ask)
        case ChooseOne():
            return ChooseOneView(prompt, ask)
        case PickCards():
            return PickCardsView(prompt, ask, stage.felt.player)
        case TypeNumber():
            return TypeNumberView(prompt, ask)
        case PayAmount():
            return PayAmountView(prompt, ask)
        case PointAt():
            return PointAtView(prompt, ask, stage.felt)
        case TableMove():
            assert stage.table is not None
            return TableMoveView(prompt, ask, stage.table)
