"""An audition's misses, one at a time, on the felt."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.model.scene import TableScene
from trainer.training.runs.audition.result import WrongAnswer
from trainer.training.runs.audition.wording import caption_of, verdict_on
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import Slot, column, row
from trainer.ui.kit.text import Line
from trainer.ui.play.stage import Stage
from trainer.ui.play.verdict_view import VerdictView


class MissView(QWidget):
    def __init__(
        self, game: Game, misses: Sequence[WrongAnswer], index: int, leave: Action
    ) -> None:
        super().__init__()
        self._game, self._misses, self._leave = game, misses, leave
        self._which, self._stage = Line("", theme.BODY - 1, "muted"), Slot()
        self._earlier = Button(
            _("Previous miss"), "Backspace", lambda: self._show(self._index - 1), Style.SMALL
        )
        self.setLayout(column(row((self._which, 1), self._earlier), (self._stage, 1), gap=8))
        self._show(index)

    def _show(self, index: int) -> None:
        self._index, count = index, len(self._misses)
        wrong, is_last = self._misses[index], index == count - 1
        which = _("Miss {number} of {count}").format(number=index + 1, count=count)
        self._which.setText(f"{which}  ·  {caption_of(wrong)}")
        self._earlier.setEnabled(index > 0)
        verdict = verdict_on(self._game, wrong)
        stage = Stage(self._game, (_("Back"), self._leave), None)
        if isinstance(verdict.scene, TableScene):
            stage.fill_window(_("Back"))
        told = VerdictView(self._leave if is_last else lambda: self._show(index + 1))
        stage.felt.show_scene(verdict.scene, motion=False)
        told.show_verdict(
            verdict, _("Result") if is_last else _("Next miss"), is_low=stage.fills_window
        )
        stage.below.put(told)
        self._stage.put(stage)
