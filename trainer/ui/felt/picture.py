"""A few cards or chips, small and still, among words."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card
from trainer.engine.chip_work import FULL_STACK
from trainer.engine.chips import Chips
from trainer.engine.words import with_commas
from trainer.ui.felt.looks import CardLook, Look, StackLook, WordsLook, sprite
from trainer.ui.felt.piles import in_stacks
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import spoken_card
from trainer.ui.kit.art.chips import spoken_chips
from trainer.ui.kit.painting import painting

_CARD, _CHIP = 40, 30


class Picture(QWidget):
    def __init__(self, things: list[tuple[Look, QPointF]], name: str) -> None:
        super().__init__()
        self._things, self._box = things, QRectF()
        for look, at in things:
            self._box |= look.box().translated(at)
        self.setFixedSize(self._box.toAlignedRect().size())
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for look, at in self._things:
                corner = (at - self._box.topLeft()).toPoint() + look.box().toAlignedRect().topLeft()
                painter.drawPixmap(corner, sprite(look, self.devicePixelRatioF()))


def cards_picture(cards: tuple[Card | None, ...], label: str = "") -> Picture:
    things: list[tuple[Look, QPointF]] = [
        (CardLook(_CARD, card), QPointF((index - (len(cards) - 1) / 2) * (_CARD + 4), 0))
        for index, card in enumerate(cards)
    ]
    if label:
        things.append((WordsLook(theme.SMALL, label.upper(), "felt_muted"), QPointF(0, _CARD)))
    return Picture(things, with_commas(filter(None, (label, *map(spoken_card, cards)))))


def chips_picture(chips: Chips) -> Picture:
    things: list[tuple[Look, QPointF]] = [
        (StackLook(_CHIP, stack), QPointF(index * _CHIP * 1.1, 0))
        for index, stack in enumerate(in_stacks(chips, FULL_STACK))
    ]
    return Picture(things, spoken_chips(chips))
