"""One widget for each kind of answer, imported when first needed to keep start-up short."""

from trainer.training.questions.prompt import (
    ChooseOne,
    PayAmount,
    PickCards,
    PointAt,
    Prompt,
    ReadOn,
    TableMove,
    TypeNumber,
)
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.answers.choose_one import ChooseOneView
from trainer.ui.play.stage import Stage


def answer_view(prompt: Prompt, stage: Stage) -> AnswerView:
    match ask := prompt.ask:
        case ReadOn():
            from trainer.ui.play.answers.read_on import ReadOnView

            return ReadOnView(prompt, ask)
        case ChooseOne():
            return ChooseOneView(prompt, ask)
        case PickCards():
            from trainer.ui.play.answers.pick_cards import PickCardsView

            return PickCardsView(prompt, ask, stage.felt.player)
        case TypeNumber():
            from trainer.ui.play.answers.type_number import TypeNumberView

            return TypeNumberView(prompt, ask)
        case PayAmount():
            from trainer.ui.play.answers.pay_amount import PayAmountView

            return PayAmountView(prompt, ask)
        case PointAt():
            from trainer.ui.play.answers.point_at import PointAtView

            return PointAtView(prompt, ask, stage.felt)
        case TableMove():
            from trainer.ui.play.answers.table_move import TableMoveView

            assert stage.table is not None
            return TableMoveView(prompt, ask, stage.table)
