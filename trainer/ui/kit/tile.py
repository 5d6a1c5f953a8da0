"""A large button with a title, a line or two about it, and perhaps some cards."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.cards import Cards
from trainer.ui.art.cards import ASPECT, card_pixmap
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Action
from trainer.ui.kit.keys import Control
from trainer.ui.kit.layout import STRETCH, column, extend, row
from trainer.ui.kit.painting import fill_rounded, outline_rounded, painting
from trainer.ui.kit.text import Line, Text

_MARGIN = 14
_CARD_WIDTH = 44
_CARD_STEP = 32


class Tile(Control):
    def __init__(
        self, title: str, blurb: str, key: str, action: Action, *, note: str = "", cards: Cards = ()
    ) -> None:
        super().__init__(key)
        self.set_label(title)
        self.setAccessibleDescription(f"{blurb} {note}")
        self.clicked.connect(lambda: action())
        self._cards = cards
        self._title = Line(title, theme.BODY + 1, bold=True)
        words = column(
            row((self._title, 1), Text(key, theme.SMALL, "muted")),
            Text(blurb, theme.SMALL, "muted", wrap=True),
            STRETCH,
            gap=3,
        )
        if note:
            extend(words, Line(note, theme.SMALL))
        art = _CARD_WIDTH + _CARD_STEP * (len(cards) - 1) + _MARGIN if cards else 0
        words.setContentsMargins(_MARGIN + art, _MARGIN - 3, _MARGIN, _MARGIN - 5)
        self.setLayout(words)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        if cards:
            self.setMinimumHeight(round(_CARD_WIDTH * ASPECT) + 2 * _MARGIN)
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
            top = (self.height() - _CARD_WIDTH * ASPECT) / 2
            for place, card in enumerate(self._cards):
                pixmap = card_pixmap(card, _CARD_WIDTH, self.devicePixelRatioF())
                painter.drawPixmap(QPointF(_MARGIN + place * _CARD_STEP, top), pixmap)
