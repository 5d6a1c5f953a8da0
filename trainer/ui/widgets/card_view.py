"""One card on the felt."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card
from trainer.ui import theme
from trainer.ui.art.cards import ASPECT, CORNER, card_pixmap
from trainer.ui.art.painting import fill_rounded, outline_rounded, painting
from trainer.ui.keys import Control

LIFT = 0.1  # of the width: the room in which a card rises or sinks


class Emphasis(Enum):
    NONE = auto()
    RAISED = auto()
    DIMMED = auto()


def card_height(width: float) -> int:
    """Of the widget, which is a little taller than the card."""
    return round(width * (ASPECT + LIFT)) + 2


def card_width_for(height: float) -> int:
    return int((height - 2) / (ASPECT + LIFT))


class CardView(Control):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.card: Card | None = None
        self.emphasis = Emphasis.NONE
        self._turning: QVariantAnimation | None = None
        self._turned = 1.0
        self.set_pickable(False)

    def set_pickable(self, pickable: bool) -> None:
        self.setEnabled(pickable)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not pickable)

    def show_card(self, card: Card | None, emphasis: Emphasis, *, motion: bool = False) -> None:
        if motion and card and card != self.card:
            self._turn_over()
        self.card, self.emphasis = card, emphasis
        self.set_label(card.spoken if card else "a card face down")
        self.update()

    def _turn_over(self) -> None:
        if self._turning is None:
            self._turning = QVariantAnimation(self)
            self._turning.setStartValue(0.3)
            self._turning.setEndValue(1.0)
            self._turning.setDuration(theme.MOTION_MS)
            self._turning.valueChanged.connect(self._turn_to)
        self._turning.stop()
        self._turning.start()

    def _turn_to(self, turned: float) -> None:
        self._turned = turned
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width()
        drop = {Emphasis.RAISED: 0, Emphasis.NONE: 0.5, Emphasis.DIMMED: 1}[self.emphasis]
        shown = width * self._turned
        box = QRectF((width - shown) / 2, round(width * LIFT * drop), shown, round(width * ASPECT))
        radius = width * CORNER
        with painting(self) as painter:
            fill_rounded(painter, box.translated(0, 2), theme.colour("black_suit", 70), radius)
            pixmap = card_pixmap(self.card, width, self.devicePixelRatioF())
            painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))
            if self.emphasis is Emphasis.DIMMED:
                fill_rounded(painter, box, theme.colour("felt_edge", 95), radius)
            elif self.emphasis is Emphasis.RAISED:
                outline_rounded(painter, box, theme.colour("gold"), radius, max(2, width / 32))
            if self.hasFocus():
                outline_rounded(painter, box, theme.colour("court_blue"), radius, 3)
