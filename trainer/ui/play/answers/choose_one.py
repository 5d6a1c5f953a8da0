"""Choose one of a few answers. All look alike, so that none is hinted at."""

from trainer.training.model.prompt import ChooseOne, Prompt
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.stage import Stage

_IN_A_ROW = 4


class ChooseOneView(AnswerView):
    def __init__(self, prompt: Prompt, ask: ChooseOne, stage: Stage) -> None:
        super().__init__(prompt, stage)
        if len(ask.options) <= _IN_A_ROW:
            buttons = self._buttons(ask.options)
            for button in buttons:
                button.setMinimumWidth(max(160, button.sizeHint().width()))
            self._lay_out_over(*buttons, STRETCH)
            return
        if stage.fills_window:
            tight = self._buttons(ask.options, Look.TIGHT)
            self._lay_out_over(*((button, button.sizeHint().width()) for button in tight))
            return
        shared = [(button, 1) for button in self._buttons(ask.options, Look.SHORT)]
        half = (len(shared) + 1) // 2
        self._lay_out((self._words(), 1), row(*shared[:half], gap=6), row(*shared[half:], gap=6))
