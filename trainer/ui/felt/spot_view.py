"""One betting circle, with its stake and whatever has been paid beside it."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from trainer.engine.chips import Chips
from trainer.engine.outcomes import Outcome
from trainer.language import _
from trainer.training.questions.scene import Spot
from trainer.ui.art.chips import FACE, draw_stack, spoken_chips, widest_chip
from trainer.ui.kit import theme
from trainer.ui.kit.control import Control
from trainer.ui.kit.painting import (
    blank_pixmap,
    fill_rounded,
    outline_rounded,
    painting,
    stroke,
    write,
)

_TONES = {Outcome.WIN: "felt_right", Outcome.LOSE: "felt_wrong"}
_LINE = 17
_WIDEST_CHIP = 96
_TALLEST_PILE = 20


class SpotView(Control):
    def __init__(self, parent: QWidget | None = None, *, small: bool = False) -> None:
        super().__init__(parent=parent)
        self.spot = Spot("", "")
        self._small = small
        self._lit = False
        if small:  # its enlarged twin takes the keyboard
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_spot(self, spot: Spot, *, lit: bool = False, of: str = "") -> None:
        if (spot, lit) != (self.spot, self._lit):
            self.spot, self._lit = spot, lit
            self.update()
        paid = _("paid {chips}").format(chips=spoken_chips(spot.paid)) if spot.paid else ""
        name = " ".join((of, spot.title or _("A stack"))).strip()
        self.set_label("; ".join(filter(None, (name, spoken_chips(spot.chips), paid, spot.note))))
        self.set_key(spot.key)
        if not self._small:
            self.set_pointable(bool(spot.key))

    def paintEvent(self, event: QPaintEvent) -> None:
        spot, box = self.spot, QRectF(self.rect())
        lines = _LINE - 4 if self._small else (2 + bool(spot.key and spot.note)) * _LINE + 3
        words = QRectF(0, box.bottom() - lines, box.width(), min(lines, _LINE))
        room = (self.width(), max(1, int(words.top())), self.devicePixelRatioF())
        with painting(self) as painter:
            if self._lit or (self.underMouse() and self.isEnabled()):
                fill_rounded(painter, box, theme.colour("on_felt", 22), 8)
            lost = spot.outcome is Outcome.LOSE
            painter.drawPixmap(0, 0, _circle(spot.chips, spot.paid, lost, *room))
            if spot.lit and not spot.paid:
                painter.setBrush(theme.colour("sensor"))
                radius = min(box.width() * 0.2, 18)
                painter.drawEllipse(
                    QPointF(box.center().x(), words.top() - radius * 0.8), radius, radius / 2
                )
            if self._small:
                write(painter, words, spot.title, "felt_muted", theme.SMALLEST)
                return
            write(painter, words, spot.title, "felt_muted", theme.SMALL, bold=True)
            below = words.translated(0, _LINE)
            tone = _TONES.get(spot.outcome or Outcome.PUSH, "on_felt")
            write(painter, below, spot.note, tone, theme.BODY - 1, bold=True)
            if spot.key:
                cap = QRectF(box.center().x() - 10, below.top() + _LINE * bool(spot.note), 20, 17)
                fill_rounded(painter, cap, theme.colour("felt_edge"), 5)
                write(painter, cap, spot.key, "on_felt", theme.SMALL - 1, bold=True)
            if self.hasFocus() or self._lit:
                outline_rounded(
                    painter, box, theme.colour("on_felt" if self.hasFocus() else "felt_gold"), 8
                )


def _piles(chips: Chips) -> list[Chips]:
    return [chips[start : start + _TALLEST_PILE] for start in range(0, len(chips), _TALLEST_PILE)]


@lru_cache(maxsize=160)
def _circle(
    stake: Chips, paid: Chips, lost: bool, across: int, height: int, ratio: float
) -> QPixmap:
    piles = [*(_piles(stake) or [()]), *_piles(paid)]
    tallest = max(3, *map(len, piles))
    room = across / len(piles) / (1.36 if across > 50 else 1.22)
    width = max(8, int(min(room, widest_chip(tallest + 0.7, height - 1), _WIDEST_CHIP)))
    step, floor = width * 1.25, height - width * 0.12 - 1
    first = (across - step * (len(piles) - 1)) / 2
    pixmap = blank_pixmap(across, height, ratio)
    with painting(pixmap) as painter:
        painter.setPen(stroke(theme.colour("felt_muted", 130), 1.2))
        ring = QPointF(first, floor - width * FACE / 2)
        painter.drawEllipse(ring, width * 0.6, width * (FACE / 2 + 0.1))
        for index, pile in enumerate(piles):
            draw_stack(painter, pile, first + index * step, floor, width)
        if lost:  # faded as a whole, so that no chip shows through another
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(0, 0, across, height, theme.colour("felt", 130))
    return pixmap
