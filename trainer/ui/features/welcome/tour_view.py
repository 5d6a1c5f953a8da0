"""Shows the first hand, a step at a time."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.language import _
from trainer.training.course.tour import TourMove, narrated_hand
from trainer.ui.felt.felt import Felt
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import Panel, Slot, column, row
from trainer.ui.kit.text import Fitted, Line, Text, announce, heading


class TourView(QWidget):
    ended = Signal()

    def __init__(self, game: Game, motion: bool) -> None:
        super().__init__()
        self._steps, self._index = narrated_hand(game), 0
        self._motion = motion
        self._felt, self._words = Felt(), Slot()
        title = _("Your first hand of {game}").format(game=words_for(game).title)
        self._back = Button(
            _("Back"), "Backspace", lambda: self._show(self._index - 1), Style.SMALL
        )
        skip = Button(_("Skip"), "Esc", self.ended.emit, Style.SMALL)
        header = row((Line(title, theme.TITLE, bold=True), 1), self._back, skip)
        body = row((self._felt, 2), (Panel(column(self._words)), 1), gap=theme.GAP)
        self.setLayout(column(header, (body, 1), gap=12, margin=18))
        self._show(0)

    def _show(self, index: int) -> None:
        self._index, step = index, self._steps[index]
        self._felt.show_scene(step.scene, motion=self._motion)
        reached = _("Step {number} of {count}").format(number=index + 1, count=len(self._steps))
        self._back.setEnabled(index > 0)
        text = Fitted(theme.HEADING)
        text.setText(step.text)
        self._correction = Text("", theme.BODY, "wrong", bold=True, wrap=True)
        title = Text(step.title, theme.TITLE, bold=True, wrap=True)
        words = column(heading(reached), title, (text, 1), self._correction, gap=10)
        self.setFocus()
        self._words.put(column((words, 1), *self._buttons(step.moves), gap=8, margin=20))
        announce(self, f"{step.title}\n{step.text}")

    def _buttons(self, moves: tuple[TourMove, ...]) -> list[Button]:
        if len(moves) == 1:
            return [Button(moves[0].label, "Space", partial(self._make, moves[0]), Style.GOLD)]
        return [
            Button(move.label, number_key(index), partial(self._make, move))
            for index, move in enumerate(moves)
        ]

    def _make(self, move: TourMove) -> None:
        if move.correction:
            self._correction.setText(_("Not quite. {reason}").format(reason=move.correction))
            announce(self, self._correction.text())
        elif self._index + 1 < len(self._steps):
            self._show(self._index + 1)
        else:
            self.ended.emit()
