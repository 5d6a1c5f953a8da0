"""One betting circle, with its stake and whatever has been paid beside it."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from trainer.engine.chips import Chips
from trainer.engine.game import Outcome
from trainer.training.scene import Spot
from trainer.ui import theme
from trainer.ui.art.chips import FACE, draw_stack, spoken_chips, widest_chip
from trainer.ui.art.painting import blank_pixmap, outline_rounded, painting, stroke, write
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
            size = (self.width(), max(1, int(words.top()) - 2), self.devicePixelRatioF())
            painter.drawPixmap(
                0, 0, _circle(spot.chips, spot.paid, spot.outcome is Outcome.LOSE, *size)
            )
            write(painter, words, spot.title.upper(), "felt_muted", theme.SMALL - 1, bold=True)
            tone = _TONES.get(spot.outcome or Outcome.PUSH, "on_felt")
            write(painter, words.translated(0, _LINE), spot.note, tone, theme.BODY - 1, bold=True)
            if self.hasFocus():
                outline_rounded(painter, box, theme.colour("on_felt"), 8)


@lru_cache(maxsize=120)
def _circle(
    stake: Chips, paid: Chips, lost: bool, across: int, height: int, ratio: float
) -> QPixmap:
    piles = [*(_piles(stake) or [()]), *_piles(paid)]
    tallest = max(3, *map(len, piles))
    room = (across - 8) / max(2, len(piles)) / 1.32
    width = max(8, int(min(room, widest_chip(tallest + 1, height - 4), _WIDEST_CHIP)))
    step, floor = width * 1.25, height - width * 0.12 - 1
    first = (across - step * (len(piles) - 1)) / 2
    pixmap = blank_pixmap(across, height, ratio)
    with painting(pixmap) as painter:
        painter.setPen(stroke(theme.colour("felt_muted", 130), 1.2))
        ring = QPointF(first, floor - width * FACE / 2)
        painter.drawEllipse(ring, width * 0.66, width * (FACE / 2 + 0.12))
        painter.setOpacity(0.45 if lost else 1)
        for place, pile in enumerate(piles):
            draw_stack(painter, pile, first + place * step, floor, width)
    return pixmap
