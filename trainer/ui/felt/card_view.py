"""One card on the felt."""

from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card
from trainer.language import _
from trainer.ui.art.cards import ASPECT, CORNER, card_pixmap
from trainer.ui.kit import theme
from trainer.ui.kit.control import Control
from trainer.ui.kit.painting import blank_pixmap, fill_rounded, outline_rounded, painting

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


@lru_cache(maxsize=60)
def _as_it_lies(card: Card | None, emphasis: Emphasis, width: int, pixel_ratio: float) -> QPixmap:
    """The card with its shadow and emphasis."""
    box, radius = QRectF(0, 0, width, round(width * ASPECT)), width * CORNER
    pixmap = blank_pixmap(width, box.height() + 2, pixel_ratio)
    with painting(pixmap) as painter:
        painter.setClipRect(QRectF(0, box.bottom() - radius, width, radius + 2))
        fill_rounded(painter, box.translated(0, 2), theme.colour("black_suit", 70), radius)
        painter.setClipping(False)
        painter.drawPixmap(0, 0, card_pixmap(card, width, pixel_ratio))
        if emphasis is Emphasis.DIMMED:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(box, theme.colour("felt_edge", 95))
        elif emphasis is Emphasis.RAISED:
            outline_rounded(painter, box, theme.colour("gold"), radius, max(2, width / 32))
    return pixmap


class CardView(Control):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.card: Card | None = None
        self.emphasis = Emphasis.NONE
        self._turning: QVariantAnimation | None = None
        self._turned = 1.0
        self.set_pointable(False)

    def show_card(self, card: Card | None, emphasis: Emphasis, *, motion: bool = False) -> None:
        if motion and card and card != self.card:
            self._turn_over()
        if (card, emphasis) != (self.card, self.emphasis):
            self.card, self.emphasis = card, emphasis
            self.update()
        self.set_label(card.spoken if card else _("a card face down"))

    def _turn_over(self) -> None:
        if self._turning is None:
            self._turning = QVariantAnimation(self)
            self._turning.setStartValue(-0.6)  # below 0, the back is still showing
            self._turning.setEndValue(1.0)
            self._turning.setDuration(theme.MOTION_MS)
            self._turning.valueChanged.connect(self._turn_to)
        self._turning.stop()
        self._turning.start()
        self._turn_to(self._turning.startValue())

    def _turn_to(self, turned: float) -> None:
        self._turned = turned
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width()
        drop = {Emphasis.RAISED: 0, Emphasis.NONE: 0.5, Emphasis.DIMMED: 1}[self.emphasis]
        top, ratio = round(width * LIFT * drop), self.devicePixelRatioF()
        with painting(self) as painter:
            if self._turned < 1:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
                painter.translate(width * (1 - abs(self._turned)) / 2, 0)
                painter.scale(abs(self._turned), 1)
            face = (self.card, self.emphasis) if self._turned > 0 else (None, Emphasis.NONE)
            painter.drawPixmap(0, top, _as_it_lies(*face, width, ratio))
            if self.hasFocus():
                box = QRectF(0, top, width, width * ASPECT)
                outline_rounded(painter, box, theme.colour("court_blue"), width * CORNER, 3)


theme.forget_on_change(_as_it_lies)
