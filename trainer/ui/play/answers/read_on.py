"""A lesson over its example."""

from trainer.language import _
from trainer.training.model.answers import Gesture
from trainer.training.model.prompt import Prompt, ReadOn
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.text import Fitted, Line
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.stage import Stage


class ReadOnView(AnswerView):
    def __init__(self, prompt: Prompt, ask: ReadOn, stage: Stage) -> None:
        super().__init__(prompt, stage)
        self._hint.restyle(theme.BODY, "text")
        example = Fitted(theme.SMALL, "muted")
        example.setText(ask.example)
        title = Line(prompt.text, theme.HEADING, "accent", bold=True)
        onward = Button(_("Got it"), "Space", lambda: self.answered.emit(Gesture.GO_ON), Look.GOLD)
        onward.setMinimumWidth(150)
        self._lay_out(row((column(title, (self._hint, 1), (example, 1), gap=3), 1), onward, gap=18))
