"""A large button with a title, a line or two about it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.ui.kit import theme
from trainer.ui.kit.control import Action, Control
from trainer.ui.kit.layout import STRETCH, column, extend, row
from trainer.ui.kit.painting import fill_rounded, outline_rounded, painting
from trainer.ui.kit.text import Line, Text

TILE_MARGIN = 14


class Tile(Control):
    def __init__(
        self, title: str, blurb: str, key: str, action: Action, *, note: str = "", indent: int = 0
    ) -> None:
        super().__init__(key)
        self.set_label(title)
        self.setAccessibleDescription(f"{blurb} {note}")
        self.clicked.connect(lambda: action())
        self._title = Line(title, theme.BODY + 1, bold=True)
        words = column(
            row((self._title, 1), Text(key, theme.SMALL, "muted")),
            Text(blurb, theme.SMALL, "muted", wrap=True),
            STRETCH,
            gap=3,
        )
        if note:
            extend(words, Line(note, theme.SMALL))
        words.setContentsMargins(
            TILE_MARGIN + indent, TILE_MARGIN - 3, TILE_MARGIN, TILE_MARGIN - 5
        )
        self.setLayout(words)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for label in self.findChildren(Text):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(240, 60)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with painting(self) as painter:
            lit = self.underMouse() or self.isChecked()
            fill_rounded(painter, box, theme.colour("raised" if lit else "panel"), theme.RADIUS)
            if self.hasFocus() or self.isChecked():
                tone = "text" if self.hasFocus() else "accent"
                outline_rounded(painter, box, theme.colour(tone), theme.RADIUS)
