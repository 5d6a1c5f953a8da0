"""Choose one of a few answers. All look alike, so that none is hinted at."""

from trainer.training.prompt import ChooseOne, Prompt
from trainer.ui.answers.answer_view import AnswerView
from trainer.ui.widgets.layout import STRETCH, row


class ChooseOneView(AnswerView):
    def __init__(self, prompt: Prompt, ask: ChooseOne) -> None:
        super().__init__(prompt)
        buttons = self._buttons(ask.options)
        if len(buttons) < 4:
            for button in buttons:
                button.setMinimumWidth(max(170, button.sizeHint().width()))
        self._lay_out(self._words(row(*buttons, STRETCH, gap=8)))
