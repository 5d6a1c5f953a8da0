"""A lesson's words, above the felt, while the trainee does what they say."""

from trainer.engine.words import as_sentence, sentences
from trainer.training.model.prompt import Guidance
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import Panel, column, row
from trainer.ui.kit.text import Fitted, Line, announce

_HEIGHT, _FOR_LARGE_TEXT = 72, 14


class GuidanceView(Panel):
    def __init__(self, pass_over: Action) -> None:
        self._title = Line("", theme.BODY, "accent", bold=True)
        self._text = Fitted()
        self.way_past = Button("", "?", pass_over, Style.SMALL)
        self.way_past.set_key("?", "/")
        layout = row((column(self._title, (self._text, 1), gap=1), 1), self.way_past, gap=16)
        layout.setContentsMargins(20, 6, 16, 4)
        super().__init__(layout)
        self.setFixedHeight(_HEIGHT + _FOR_LARGE_TEXT * theme.appearance.large_text)
        self.hide()

    def show_guidance(self, guidance: Guidance | None) -> None:
        self.setVisible(guidance is not None)
        if guidance:
            self._title.setText(guidance.title)
            self._text.setText(guidance.text)
            self.way_past.set_label(guidance.way_past)
            self.way_past.updateGeometry()
            self.way_past.setEnabled(True)
            announce(self, sentences(as_sentence(guidance.title), guidance.text))
