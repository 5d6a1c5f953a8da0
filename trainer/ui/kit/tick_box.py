"""A line with a box to tick."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.ui.kit import theme
from trainer.ui.kit.control import Control
from trainer.ui.kit.growing import growth_of
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    draw_mark,
    fill_rounded,
    outline_rounded,
    painting,
    write,
)

_SIDE, _EDGE = 18, 9


class TickBox(Control):
    def __init__(self, label: str, key: str, changed: Callable[[bool], object]) -> None:
        """`changed` hears of clicks and keys, but not of `setChecked`."""
        super().__init__(key)
        self.set_label(label)
        self.setCheckable(True)
        self.clicked.connect(lambda: changed(self.isChecked()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(200, 26) * growth_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, growth = QRectF(self.rect()), growth_of(self)
        side, edge, size = _SIDE * growth, _EDGE * growth, round((theme.BODY - 1) * growth)
        box = QRectF(edge, whole.center().y() - side / 2, side, side)
        with painting(self) as painter:
            fill_rounded(
                painter, whole, theme.colour("raised" if self.underMouse() else "panel"), 7
            )
            if self.isChecked():
                fill_rounded(painter, box, theme.colour("gold"), 4)
                draw_mark(painter, box.adjusted(3, 3, -3, -3), True, theme.colour("on_gold"))
            else:
                outline_rounded(painter, box, theme.colour("muted"), 4, 1.5)
            if self.hasFocus():
                outline_rounded(painter, whole, theme.colour("text"), 7)
            words = whole.adjusted(2 * edge + side, 0, -edge, 0)
            write(painter, words, self.key, "muted", size - 2, align=RIGHT)
            write(
                painter, words.adjusted(0, 0, -1.5 * edge, 0), self.label, "text", size, align=LEFT
            )
