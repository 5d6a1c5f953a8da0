"""Steps back and forward through a round that is over."""

from trainer.language import _, pgettext
from trainer.training.model.answers import Gesture
from trainer.training.model.prompt import LookBack, Prompt, RoundMoment
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.text import Text, announce
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.stage import Stage
from trainer.ui.play.verdict_view import TickOrCross


class LookBackView(AnswerView):
    def __init__(self, prompt: Prompt, ask: LookBack, stage: Stage) -> None:
        super().__init__(prompt, stage)
        self._moments = (*ask.moments, RoundMoment(prompt.scene, prompt.text, prompt.hint))
        self._errors = [index for index, each in enumerate(self._moments) if each.is_error]
        self._index = len(ask.moments)
        self._back = Button(
            pgettext("one step earlier", "Back"), "Left", lambda: self._show(self._index - 1)
        )
        self._forward = Button(
            pgettext("one step later", "Forward"), "Right", lambda: self._show(self._index + 1)
        )
        self._back.repeats = self._forward.repeats = True
        to_error = [Button(_("Next error"), "Down", self._show_next_error)] if self._errors else []
        onward = Button(ask.onward, "Space", lambda: self.answered.emit(Gesture.GO_ON), Style.GOLD)
        self._mark, self._place = TickOrCross(right=False), Text("", theme.SMALL, "muted")
        title = row(self._mark, (self._title, 1), self._place, gap=8)
        words = column(title, (self._hint, 1), gap=3)
        self._lay_out(row((words, 1), 8, self._back, self._forward, *to_error, onward, gap=6))
        self._describe()

    def _show_next_error(self) -> None:
        self._show(next((each for each in self._errors if each > self._index), self._errors[0]))

    def _show(self, index: int) -> None:
        self._index = index
        self._felt.show_scene(self._moments[index].scene, motion=self._felt.has_motion)
        self._describe()
        announce(self, f"{self._title.text()} {self._hint.text()}")

    def _describe(self) -> None:
        moment, last = self._moments[self._index], len(self._moments) - 1
        self._mark.setVisible(moment.is_error)
        self._title.restyle(theme.HEADING, "wrong" if moment.is_error else "text", bold=True)
        self._title.setText(moment.headline)
        self._hint.setText(moment.text)
        place = _("Step {number} of {count}").format(number=self._index + 1, count=last)
        self._place.setText(place if self._index < last else "")
        self._back.setEnabled(self._index > 0)
        self._forward.setEnabled(self._index < last)
