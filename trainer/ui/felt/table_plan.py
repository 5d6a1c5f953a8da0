"""Where everything is on a whole table.

Lengths in the constants are in chips' widths. Down is from the player towards the dealer.
"""

from functools import cached_property
from itertools import chain, count
from math import copysign, degrees

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath

from trainer.training.model.scene import ClothPrint, Marking
from trainer.ui.felt.cloth import SQUARENESS, draw_table
from trainer.ui.felt.layout import Backdrop, Camera
from trainer.ui.kit import theme
from trainer.ui.kit.painting import fitted_font

CARD = 1.32
CARDS_DOWN = 1.4  # from the player's own chips
_FIRST_ROW, _ROW = 3.72, 1.6
_SIDE_COLUMN = -2.05
_SEAT_WIDTH = 5.05
_ELBOW_ROOM = 10.6  # from the seat in hand to the next, so that its pays have cloth to lie on
_RAIL = 0.62
_BEHIND_CHIPS = 1.15  # from the rail to the player's chips
ON_THE_RAIL = -_BEHIND_CHIPS - _RAIL / 2
_DEALERS_ROOM = 3.35  # for the printed rule and the dealer's cards
_OVERHANG = 0.15  # of the window's width: how far the table goes on at each side


class SeatFrame(Struct, frozen=True):
    """A seat's place on the table. Its things lie in a line that leans towards the dealer."""

    x: float
    y: float
    chip: float
    side: float  # from -1, at the dealer's left, to 1

    def at(self, across: float, down: float) -> QPointF:
        slant = -self.side * 0.1 * down
        return QPointF(self.x + (across + slant) * self.chip, self.y + down * self.chip)

    def seen_by(self, camera: Camera) -> "SeatFrame":
        top = camera.show(QPointF(self.x, self.y))
        return SeatFrame(top.x(), top.y(), self.chip * camera.zoom, self.side)


class TablePlan(Backdrop, frozen=True, dict=True):
    cloth: ClothPrint

    @cached_property
    def offsets(self) -> dict[str, QPointF]:
        """Returns each wager's place in a seat. The Play, Ante and one side bet make a line."""
        rows = ((column, row) for row in count(3) for column in (0, 1))
        circles = chain([(0, 0), (0, 1), (0, 2), (1, 2), (1, 0)], rows)
        beside_ante = iter([(1, 1)])
        places: dict[str, tuple[float, float]] = {}
        for spot in self.cloth.spots:
            if spot.mark is Marking.CIRCLE:
                places[spot.wager] = next(circles)
            elif spot.mark is Marking.NONE:
                places[spot.wager] = next(beside_ante, None) or next(circles)
        last_row = max(row for _column, row in places.values())
        for index, spot in enumerate(s for s in self.cloth.spots if s.mark is Marking.SENSOR):
            places[spot.wager] = (0.49, last_row + 0.6 * (index + 1))
        return {
            wager: QPointF(column * _SIDE_COLUMN, _FIRST_ROW + row * _ROW)
            for wager, (column, row) in places.items()
        }

    @cached_property
    def depth(self) -> float:
        return max(offset.y() for offset in self.offsets.values()) + 0.5

    @cached_property
    def strip(self) -> QRectF:
        """Returns the box of the dealer's edge, with the tray."""
        height = max(88, round(min(self.height * 0.185, self.width * 0.1)))
        return QRectF(0, self.height - height, self.width, height)

    @cached_property
    def chip(self) -> int:
        across = self.width / (_SEAT_WIDTH * max(self.cloth.seats, 6) + 1.2)
        down = self.strip.top() / (self.depth + _RAIL + _BEHIND_CHIPS + _DEALERS_ROOM)
        return max(8, int(min(across, down)))

    @cached_property
    def lean(self) -> float:
        """Returns the closest zoom that shows a seat and its pays, with chips in whole pixels."""
        chip = min(self.strip.top() / (self.depth + 0.1), self.width / 21)
        return max(int(chip), self.chip) / self.chip

    @cached_property
    def _curve(self) -> QRectF:
        # A window that is tall for its width has floor above the table.
        needed = self.chip * (self.depth + _RAIL + _BEHIND_CHIPS + _DEALERS_ROOM)
        top = self.chip * _RAIL + max(0, self.strip.top() - needed) * 0.55
        return QRectF(-0.12 * self.width, top, 1.24 * self.width, (self.height - top) * 0.9)

    def _rail_at(self, x: float) -> float:
        curve = self._curve
        out = min(1, abs(x - curve.center().x()) / (curve.width() / 2))
        return curve.bottom() - curve.height() * float((1 - out**SQUARENESS) ** (1 / SQUARENESS))

    def _from_middle(self, seat: int) -> float:
        """Returns how far a seat is from the middle: from -1, at the dealer's left, to 1."""
        return (seat - (self.cloth.seats + 1) / 2) / ((max(self.cloth.seats, 6) - 1) / 2)

    def frame(self, seat: int, near: int = 0) -> SeatFrame:
        """Returns a seat's frame. The other seats move along to leave room for `near`."""
        side = self._from_middle(seat)
        middle = self.width / 2 + side * (self.width / 2 - 3.1 * self.chip)
        outermost = side * 0.8
        if near and seat != near:
            outermost = side * 2.4  # where the rail is steeper
            apart = self.width / self.chip / max(self.cloth.seats, 6)
            middle += copysign(max(0, _ELBOW_ROOM - apart) * self.chip, seat - near)
        top = self._rail_at(middle + outermost * self.chip) + _BEHIND_CHIPS * self.chip
        return SeatFrame(middle + 0.35 * self.chip, top, self.chip, side)

    @property
    def dealers_cards(self) -> QPointF:
        return QPointF(self.width / 2, self.strip.top() - 1.2 * self.chip)

    def camera(self, seat: int) -> Camera:
        if not seat:
            return Camera()
        zoom, extent = self.lean, self.extent()
        foot = self.frame(seat).at(-0.6, self.depth)
        x = self.width / 2 - foot.x() * zoom
        x = min(-extent.left() * zoom, max(x, self.width - extent.right() * zoom))
        return Camera(zoom, round(x), round(min(0, self.strip.top() - 4 - foot.y() * zoom)))

    def extent(self) -> QRectF:
        overhang = round(self.width * _OVERHANG)
        return QRectF(-overhang, 0, self.width + 2 * overhang, self.height)

    def zooms(self) -> tuple[float, ...]:
        return (1, self.lean)

    def draw(self, painter: QPainter) -> None:
        light = QRectF(0, 0, self.width, self.height)
        draw_table(painter, self._curve, self.height, self.chip * _RAIL, light)
        self._print_motto(painter)

    def _print_motto(self, painter: QPainter) -> None:
        """Prints the motto letter by letter, along an arc in front of the dealer's cards."""
        font = fitted_font(self.cloth.motto, 44, 1050)
        widths = [QFontMetricsF(font).horizontalAdvance(each) * 1.14 for each in self.cloth.motto]
        radius, along = 5200, -sum(widths) / 2
        painter.translate(self.dealers_cards - QPointF(0, self.chip * 1.38))
        painter.scale(self.chip / 100, self.chip / 100)
        painter.translate(0, radius)
        for letter, width in zip(self.cloth.motto, widths, strict=True):
            painter.save()
            painter.rotate(degrees(along / radius))
            shape = QPainterPath()  # text would be nudged to whole pixels, and spaced unevenly
            shape.addText(0, -radius, font, letter)
            painter.fillPath(shape, theme.colour("felt_gold", 225))
            painter.restore()
            along += width
