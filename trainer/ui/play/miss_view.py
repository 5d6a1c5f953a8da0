"""Misses, one at a time, on the felt."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.engine.figures import number_text
from trainer.engine.game import Game
from trainer.language import _
from trainer.training.model.scene import TableScene
from trainer.training.model.verdict import Verdict
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import Slot, column, row
from trainer.ui.kit.text import Line
from trainer.ui.play.stage import Stage
from trainer.ui.play.verdict_view import VerdictView


class MissView(QWidget):
    def __init__(
        self,
        count: int,
        miss_at: Callable[[int], tuple[Game, str, Verdict]],
        leave: Action,
        *buttons: Button,
        first: int = 0,
    ) -> None:
        """`miss_at` gives each miss's game, caption and verdict, when it comes to be shown."""
        super().__init__()
        self._count, self._miss_at, self._leave = count, miss_at, leave
        self._which, self._stage = Line("", theme.BODY - 1, "muted"), Slot()
        self._earlier = Button(
            _("Previous miss"), "Backspace", lambda: self._show(self.index - 1), Style.SMALL
        )
        top = row((self._which, 1), self._earlier, *buttons)
        self.setLayout(column(top, (self._stage, 1), gap=8))
        self._show(first)

    def _show(self, index: int) -> None:
        self.index, is_last = index, index == self._count - 1
        game, caption, verdict = self._miss_at(index)
        which = _("Miss {number} of {count}").format(
            number=number_text(index + 1), count=number_text(self._count)
        )
        self._which.setText(f"{which}  ·  {caption}")
        self._earlier.setEnabled(index > 0)
        stage = Stage(game, (_("Back"), self._leave), None)
        stage.make_room_for_reasons(verdict.reasons is not None)
        if isinstance(verdict.scene, TableScene):
            stage.fill_window(_("Back"))
        told = VerdictView(self._leave if is_last else lambda: self._show(index + 1))
        stage.felt.show_scene(verdict.scene, motion=False)
        onward = _("Done") if is_last else _("Next miss")
        told.show_verdict(verdict, onward, is_low=stage.fills_window)
        stage.below.put(told)
        self._stage.put(stage)
