"""Point at a wager on the felt."""

from trainer.training.questions.answers import PointedAt
from trainer.training.questions.prompt import PointAt, Prompt
from trainer.ui.felt.felt import Felt
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.play.answers.answer_view import AnswerView


class PointAtView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PointAt, felt: Felt) -> None:
        super().__init__(prompt)
        self._lay_out(self._words(row(*self._buttons(ask.options), STRETCH)))
        felt.wager_clicked.connect(self._point)

    def _point(self, wager: str) -> None:
        self.answered.emit(PointedAt(wager))
