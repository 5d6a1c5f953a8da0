"""A line in a list that can be clicked."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.words import with_semicolons
from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.control import Action, Control
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    fill_rounded,
    outline_rounded,
    painting,
    text_width,
    write,
)


class ListRow(Control):
    """A line that can be clicked, with a short note, and its key, at its end."""

    def __init__(self, label: str, note: str, tone: str, action: Action, key: str = "") -> None:
        super().__init__(key)
        note = "  ·  ".join(filter(None, (note, key and _("key {key}").format(key=key))))
        self._note, self._tone = note, tone
        self.set_label(label)
        self.setAccessibleName(with_semicolons((label, note)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        words = text_width(self.label, theme.SMALL) + text_width(self._note, theme.SMALL - 1)
        return QSize(round(words) + 30, 30)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with painting(self) as painter:
            fill_rounded(painter, box, theme.colour("raised" if self.underMouse() else "panel"), 7)
            fill_rounded(painter, QRectF(0, 4, 4, box.height() - 8), theme.colour(self._tone), 2)
            if self.hasFocus():
                outline_rounded(painter, box, theme.colour("text"), 7)
            box.adjust(12, 0, -10, 0)
            write(painter, box, self._note, self._tone, theme.SMALL - 1, align=RIGHT)
            box.adjust(0, 0, -text_width(self._note, theme.SMALL - 1) - 8, 0)
            write(painter, box, self.label, "text", theme.SMALL, align=LEFT)
