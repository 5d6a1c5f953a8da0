"""Point at a wager on the felt."""

from trainer.training.prompt import PointAt, Prompt
from trainer.ui.answers.answer_view import AnswerView
from trainer.ui.widgets.felt import Felt
from trainer.ui.widgets.layout import STRETCH, row


class PointAtView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PointAt, felt: Felt) -> None:
        super().__init__(prompt)
        self._lay_out(self._words(row(*self._buttons(ask.options), STRETCH)))
        felt.wager_clicked.connect(self.answered)
