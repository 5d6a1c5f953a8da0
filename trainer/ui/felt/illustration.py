"""Draws a few cards and chips as large as a box allows."""

from itertools import groupby
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.chips import Chips
from trainer.engine.words import with_commas
from trainer.training.model.scene import Illustration
from trainer.ui.felt.looks import CardLook, Look, StackLook, sprite
from trainer.ui.felt.piles import in_stacks
from trainer.ui.kit.art.cards import ASPECT, spoken_card
from trainer.ui.kit.art.chips import FACE, spoken_chips
from trainer.ui.kit.painting import painting

Placed = list[tuple[Look, QPointF]]

_TALLEST_STACK = 5
_TRIAL_CARD = 200  # laid out once at this width, to learn the picture's shape
# In cards' widths.
_CARD_STEP, _CHIP_BESIDE, _CHIP_BELOW, _FAN_RADIUS = 1.07, 0.78, 0.52, 3.6
_FAN_DEGREES = 10  # between one card and the next


def _stacks(chips: Chips, width: int, left: float, floor: float) -> Placed:
    stacks = [
        stack for _chip, same in groupby(chips) for stack in in_stacks(tuple(same), _TALLEST_STACK)
    ]
    return [
        (StackLook(width, stack), QPointF(left + (index + 0.5) * width * 1.1, floor))
        for index, stack in enumerate(stacks)
    ]


def _in_a_row(illustration: Illustration, card_width: int) -> Placed:
    step, chip_width = round(card_width * _CARD_STEP), round(card_width * _CHIP_BESIDE)
    cards: Placed = [
        (CardLook(card_width, card), QPointF(index * step, 0))
        for index, card in enumerate(illustration.cards)
    ]
    floor = (card_width * ASPECT - chip_width * FACE) / 2
    return cards + _stacks(illustration.chips, chip_width, (len(cards) - 0.4) * step, floor)


def _in_a_fan(illustration: Illustration, card_width: int) -> Placed:
    count, radius = len(illustration.cards), card_width * _FAN_RADIUS
    cards: Placed = []
    for index, card in enumerate(illustration.cards):
        tilt = round((index - (count - 1) / 2) * min(_FAN_DEGREES, 40 / count))
        at = QPointF(sin(radians(tilt)), 1 - cos(radians(tilt))) * radius
        cards.append((CardLook(card_width, card, tilt=tilt), at))
    chips = _stacks(illustration.chips, round(card_width * _CHIP_BELOW), 0, 0)
    below = QPointF(-extent(chips).center().x(), card_width * ASPECT * 0.46 - extent(chips).top())
    return cards + [(look, at + below) for look, at in chips]


def extent(things: Placed) -> QRectF:
    box = QRectF()
    for look, at in things:
        box |= look.box().translated(at)
    return box


def paint_illustration(
    painter: QPainter,
    box: QRectF,
    illustration: Illustration,
    pixel_ratio: float,
    *,
    fanned: bool = False,
) -> None:
    """In the middle of the box. Each piece is drawn at its final size, so nothing blurs."""
    lay_out = _in_a_fan if fanned and illustration.cards else _in_a_row
    trial = extent(lay_out(illustration, _TRIAL_CARD))
    if trial.isEmpty():
        return
    # A lone chip is no larger than it would be beside a card.
    scale = min(
        box.width() / trial.width(), box.height() / max(trial.height(), _TRIAL_CARD * ASPECT * 0.8)
    )
    things = lay_out(illustration, max(8, int(_TRIAL_CARD * scale)))
    shift = box.center() - extent(things).center()
    for look, at in things:
        corner = (at + shift).toPoint() + look.box().toAlignedRect().topLeft()
        painter.drawPixmap(corner, sprite(look, pixel_ratio))


class IllustrationView(QWidget):
    """Takes whatever room it is given, and lets what is behind it show."""

    def __init__(self, illustration: Illustration, *, fanned: bool = False) -> None:
        super().__init__()
        self.illustration, self._fanned = illustration, fanned
        spoken = (*map(spoken_card, illustration.cards), spoken_chips(illustration.chips))
        self.setAccessibleName(with_commas(filter(None, spoken)))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(120, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            box, ratio = QRectF(self.rect()), self.devicePixelRatioF()
            paint_illustration(painter, box, self.illustration, ratio, fanned=self._fanned)
