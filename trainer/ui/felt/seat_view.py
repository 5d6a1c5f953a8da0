"""One seat of a whole table, drawn small."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.language import _, ngettext
from trainer.training.questions.scene import Circles, SeatScene, Spot
from trainer.ui.art.cards import ASPECT, card_pixmap
from trainer.ui.felt.spot_view import SpotView
from trainer.ui.kit import theme
from trainer.ui.kit.control import Control
from trainer.ui.kit.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    fill_rounded,
    outline_rounded,
    painting,
    write,
)

_HEADER = 20
_PADDING = 3


class SeatView(Control):
    wager_clicked = Signal(str)

    def __init__(self, number: int, circles: Circles, parent: QWidget) -> None:
        super().__init__(parent=parent)
        self.seat = SeatScene(number)
        self._circles = circles
        self._lit = False
        self.spots = {wager: SpotView(self, small=True) for row in circles for wager, _title in row}
        for wager, view in self.spots.items():
            view.clicked.connect(partial(self._clicked, wager))

    def _clicked(self, wager: str, _checked: bool = False) -> None:
        self.wager_clicked.emit(wager)

    def show_seat(self, seat: SeatScene, *, lit: bool) -> None:
        if (seat, lit) != (self.seat, self._lit):
            self.seat, self._lit = seat, lit
            self._arrange()
            self.update()
        count = len(seat.cards)
        cards = (
            ngettext("{count} card", "{count} cards", count).format(count=count) if count else ""
        )
        cards += "".join(f", {card.spoken}" for card in seat.cards if card)
        self.set_label(
            ", ".join(
                filter(None, (_("Seat {number}").format(number=seat.number), seat.note, cards))
            )
        )
        waiting = {spot.wager: spot for spot in seat.spots if spot.key}
        for wager, title in (circle for row in self._circles for circle in row):
            spot = waiting.get(wager)
            view = self.spots[wager]
            view.show_spot(
                replace(spot, title=title, key="", note="") if spot else Spot(wager, title),
                of=_("Seat {number}").format(number=seat.number),
            )
            view.set_pointable(spot is not None)
            view.setVisible(bool(seat.spots))
        self.setEnabled(bool(seat.spots))

    def _card_width(self) -> int:
        return int(min(self.width() / 3.4, self.height() * 0.24 / ASPECT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        top = _HEADER + 2 + (round(self._card_width() * ASPECT) if self.seat.cards else 0)
        height = (self.height() - top - _PADDING) // len(self._circles)
        height = min(height, self.width() * 3 // 4)
        for down, row in enumerate(self._circles):
            width = (self.width() - 2 * _PADDING) // max(2, len(row))
            left = (self.width() - width * len(row)) // 2
            for across, (wager, _title) in enumerate(row):
                self.spots[wager].setGeometry(
                    left + across * width, top + down * height, width, height
                )

    def paintEvent(self, event: QPaintEvent) -> None:
        seat, box = self.seat, QRectF(self.rect())
        keyed = bool(self.key and seat.spots)
        header = QRectF(7, 2, box.width() - 14, _HEADER - 2)
        with painting(self) as painter:
            if seat.spots:  # so that one seat's bets are not taken for its neighbour's
                edge = theme.colour("felt_muted", 60)
                outline_rounded(painter, box.adjusted(1, 0, -1, 0), edge, 10, 1)
            if self._lit or (self.underMouse() and self.isEnabled()):
                fill_rounded(painter, box, theme.colour("on_felt", 16), 10)
            if self._lit or self.hasFocus():
                tone = "on_felt" if self.hasFocus() else "felt_gold"
                outline_rounded(painter, box, theme.colour(tone), 10, 1.5)
            write(
                painter,
                header,
                _("Seat {number}").format(number=seat.number),
                "on_felt",
                theme.SMALL,
                bold=True,
                align=LEFT if keyed else CENTRE,
            )
            if keyed:
                write(painter, header, self.key, "felt_muted", theme.SMALLEST, align=RIGHT)
            width = self._card_width()
            cards = QRectF(0, _HEADER, box.width(), width * ASPECT)
            step = min(width + 1, (box.width() - 10 - width) / max(1, len(seat.cards) - 1))
            left = (box.width() - width - step * (len(seat.cards) - 1)) / 2
            for index, card in enumerate(seat.cards):
                pixmap = card_pixmap(card, width, self.devicePixelRatioF())
                painter.drawPixmap(QPointF(round(left + index * step), _HEADER), pixmap)
            if seat.note:
                band = QRectF(14, cards.bottom() - 18, box.width() - 28, 18)
                if seat.cards:
                    fill_rounded(painter, band, theme.colour("felt_edge"), 6)
                write(painter, band, seat.note, "felt_muted", theme.SMALL)
