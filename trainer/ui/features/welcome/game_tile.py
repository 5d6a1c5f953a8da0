"""A game to choose, with a hand of it."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent

from trainer.engine.cards import Cards
from trainer.ui.art.cards import ASPECT, card_pixmap
from trainer.ui.kit.control import Action
from trainer.ui.kit.painting import painting
from trainer.ui.kit.tile import TILE_MARGIN, Tile

_CARD_WIDTH, _CARD_STEP = 44, 32


class GameTile(Tile):
    def __init__(self, title: str, blurb: str, key: str, action: Action, cards: Cards) -> None:
        fan = _CARD_WIDTH + _CARD_STEP * (len(cards) - 1)
        super().__init__(title, blurb, key, action, indent=fan + TILE_MARGIN)
        self._cards = cards
        self.setMinimumHeight(round(_CARD_WIDTH * ASPECT) + 2 * TILE_MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        top = (self.height() - _CARD_WIDTH * ASPECT) / 2
        with painting(self) as painter:
            for index, card in enumerate(self._cards):
                pixmap = card_pixmap(card, _CARD_WIDTH, self.devicePixelRatioF())
                painter.drawPixmap(QPointF(TILE_MARGIN + index * _CARD_STEP, top), pixmap)
