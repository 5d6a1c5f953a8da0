"""One betting circle, with its stake and whatever has been paid beside it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.chips import Chips
from trainer.engine.game import Outcome
from trainer.training.scene import Spot
from trainer.ui import theme
from trainer.ui.art.chips import FACE, draw_stack, spoken_chips, widest_chip
from trainer.ui.art.painting import outline_rounded, painting, stroke, write
from trainer.ui.keys import Control

_TONES = {Outcome.WIN: "felt_right", Outcome.LOSE: "felt_wrong"}
_LINE = 18
_WIDEST_CHIP = 84
_TALLEST_PILE = 20


def _piles(chips: Chips) -> list[Chips]:
    return [chips[start : start + _TALLEST_PILE] for start in range(0, len(chips), _TALLEST_PILE)]


class SpotView(Control):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent=parent)
        self.spot = Spot("", "")

    def show_spot(self, spot: Spot) -> None:
        self.spot = spot
        paid = f"paid {spoken_chips(spot.paid)}" if spot.paid else ""
        self.set_label(spot.title)
        seen = (spot.title, spoken_chips(spot.chips), paid, spot.note)
        self.setAccessibleName("; ".join(filter(None, seen)))
        self.setEnabled(False)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        spot, box = self.spot, QRectF(self.rect())
        words = QRectF(0, box.bottom() - 2 * _LINE - 2, box.width(), _LINE)
        with painting(self) as painter:
            self._draw_chips(painter, QRectF(4, 4, box.width() - 8, words.top() - 6))
            write(painter, words, spot.title.upper(), "felt_muted", theme.SMALL - 1, bold=True)
            tone = _TONES.get(spot.outcome or Outcome.PUSH, "on_felt")
            write(painter, words.translated(0, _LINE), spot.note, tone, theme.BODY - 1, bold=True)
            if self.hasFocus():
                outline_rounded(painter, box, theme.colour("on_felt"), 8)

    def _draw_chips(self, painter: QPainter, box: QRectF) -> None:
        piles = [*(_piles(self.spot.chips) or [()]), *_piles(self.spot.paid)]
        tallest = max(3, *map(len, piles))
        step = box.width() / max(2, len(piles))
        width = max(8, int(min(step / 1.32, widest_chip(tallest + 1, box.height()), _WIDEST_CHIP)))
        step = width * 1.25
        floor = box.bottom() - width * 0.12
        first = box.center().x() - step * (len(piles) - 1) / 2
        painter.setPen(stroke(theme.colour("felt_muted", 130), 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        ring = QPointF(first, floor - width * FACE / 2)
        painter.drawEllipse(ring, width * 0.66, width * (FACE / 2 + 0.12))
        painter.setOpacity(0.45 if self.spot.outcome is Outcome.LOSE else 1)
        for place, pile in enumerate(piles):
            draw_stack(painter, pile, first + place * step, floor, width)
        painter.setOpacity(1)
