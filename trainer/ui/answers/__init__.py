"""One widget for each kind of answer."""

from trainer.training.prompt import ChooseOne, Prompt
from trainer.ui.answers.answer_view import AnswerView
from trainer.ui.answers.choose_one import ChooseOneView
from trainer.ui.answers.pick_cards import PickCardsView
from trainer.ui.widgets.stage import Stage


def answer_view(prompt: Prompt, stage: Stage) -> AnswerView:
    ask = prompt.ask
    if isinstance(ask, ChooseOne):
        return ChooseOneView(prompt, ask)
    return PickCardsView(prompt, ask, stage.felt.player)
