"""Shows the narrated hand, a step at a time."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.language import _
from trainer.training.course.tour import narrated_hand
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.text import Fitted, Line
from trainer.ui.play.stage import Stage


class TourView(QWidget):
    ended = Signal()

    def __init__(self, game: Game, motion: bool) -> None:
        super().__init__()
        self._steps = narrated_hand(game)
        self._motion = motion
        self._stage = Stage(game, (_("Skip"), self.ended.emit), None)
        title = Line(
            _("One hand of {game}, step by step").format(game=words_for(game).title),
            theme.TITLE,
            bold=True,
        )
        self.setLayout(column(title, (self._stage, 1), gap=12, margin=18))
        self._show(0)

    def _show(self, index: int) -> None:
        if index == len(self._steps):
            self.ended.emit()
            return
        step, last = self._steps[index], index == len(self._steps) - 1
        self._stage.felt.show_scene(step.scene, motion=self._motion)
        text = Fitted(theme.BODY + 1)
        text.setText(step.text)
        title = _("{number} of {count}  ·  {title}").format(
            number=index + 1, count=len(self._steps), title=step.title
        )
        back = Button(_("Back"), "Backspace", lambda: self._show(index - 1))
        back.setEnabled(index > 0)
        onward = Button(_("Start practising") if last else _("Next"), "Space", look=Look.GOLD)
        onward.clicked.connect(lambda: self._show(index + 1))
        onward.setMinimumWidth(210)
        words = column(Line(title, theme.HEADING, "accent", bold=True), (text, 1), gap=6)
        self.setFocus()
        self._stage.below.put(row((words, 1), back, onward, gap=12, margin=18))
