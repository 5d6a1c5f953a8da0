"""Point at a wager on the felt."""

from trainer.training.model.answers import PointedAt
from trainer.training.model.prompt import PointAt, Prompt
from trainer.ui.felt.layout import Handling, OnWager
from trainer.ui.kit.layout import STRETCH
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.stage import Stage


class PointAtView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PointAt, stage: Stage) -> None:
        super().__init__(prompt, stage)
        self._lay_out_over(*self._buttons(ask.options), STRETCH)
        self.handling = Handling(points=True)
        self._felt.touched.connect(self._point)

    def _point(self, touch: OnWager) -> None:
        self.answered.emit(PointedAt(touch.wager))
