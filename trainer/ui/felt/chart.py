"""Lays out the player's chart as a grid, with the strongest hands at the top."""

from collections.abc import Callable
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from trainer.engine.words import with_semicolons
from trainer.training.model.scene import ChartScene, ChartSquare, Shade
from trainer.ui.felt.layout import Backdrop, Handling, Layout, OnSquare, Target
from trainer.ui.felt.looks import Look, WordsLook, around
from trainer.ui.kit import theme
from trainer.ui.kit.painting import draw_mark, fill_rounded, outline_rounded, text_width, write

_HEADINGS, _GAP, _MARGIN = 24, 2, 10
_TALLEST_ROW, _TALLEST_RUNG = 52, 110
_LINE, _OVER_A_RUNG = 16, 36
# Surface, its strength out of 255, and lettering.
_SHADES = {
    Shade.BLANK: ("on_felt", 16, "felt_muted"),
    Shade.FOLD: ("floor", 150, "felt_muted"),
    Shade.PLAY: ("felt_right", 70, "on_felt"),
    Shade.MAXIMUM: ("gold", 255, "on_gold"),
    Shade.LOST: ("meter", 255, "on_gold"),
}


class PlainCloth(Backdrop, frozen=True):
    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.extent().adjusted(0, 0, 2, 2), theme.colour("felt_edge"))


class SquareLook(Look, frozen=True):
    height: int
    square: ChartSquare

    def box(self) -> QRectF:
        return around(self.size, self.height)

    def draw(self, painter: QPainter) -> None:
        square, box = self.square, self.box()
        surface, strength, tone = _SHADES[square.shade]
        if square.shade is Shade.LOST and square.heat < 0.75:  # light lettering then reads better
            strength, tone = round(70 + 100 * square.heat), "on_felt"
        fill_rounded(painter, box, theme.colour(surface, strength), 4)
        side = min(self.height * 0.5, 14)
        if square.is_right is not None:
            middle = QPointF(box.left() + side, 0) if square.text else QPointF()
            draw_mark(
                painter, around(side, side).translated(middle), square.is_right, theme.colour(tone)
            )
            box = box.adjusted(side * 1.3, 0, 0, 0)
        write(painter, box, square.text, tone, theme.SMALL, bold=square.shade is not Shade.FOLD)


class EdgeLook(Look, frozen=True):
    """A gold bar where the choice changes, or a frame round the column in hand."""

    height: int
    is_frame: bool = False

    def box(self) -> QRectF:
        return around(self.size, self.height)

    def draw(self, painter: QPainter) -> None:
        if self.is_frame:
            outline_rounded(painter, self.box(), theme.colour("gold"), 6)
        else:
            painter.fillRect(self.box(), theme.colour("gold"))


def lay_out_chart(
    scene: ChartScene, handling: Handling, width: int, height: int, headroom: int
) -> Layout:
    layout = Layout(PlainCloth(width, height), theme.MOTION_MS)
    whole = QRectF(0, 0, width, height).adjusted(_MARGIN, 6, -_MARGIN, -_MARGIN)
    is_a_grid = bool(scene.heading)
    place_of = (_as_a_grid if is_a_grid else _as_a_ladder)(layout, scene, whole, headroom)
    for column, squares in enumerate(scene.squares):
        for row, square in enumerate(squares):
            box = place_of(column, row)
            unspoken = replace(square, spoken="")  # so that squares that look alike are drawn once
            look: Look = SquareLook(round(box.width()) - _GAP, round(box.height()) - _GAP, unspoken)
            layout.put(("square", column, row), look, box.center())
            if handling.points:
                layout.targets.append(Target(box, square.spoken, OnSquare(column, row)))
        strip = place_of(column, 0) | place_of(column, len(squares) - 1)
        if not handling.points:
            layout.targets.append(Target(strip, with_semicolons(each.spoken for each in squares)))
    for column, row in scene.lines:
        box = place_of(column, row)
        look = (
            EdgeLook(round(box.width()), 3) if is_a_grid else EdgeLook(3, round(box.height()) + 12)
        )
        at = (
            QPointF(box.center().x(), box.bottom())
            if is_a_grid
            else QPointF(box.left(), box.center().y())
        )
        layout.put(("line", column, row), look, at)
    if is_a_grid and handling.column is not None:
        strip = place_of(handling.column, 0) | place_of(handling.column, len(scene.rows) - 1)
        frame = EdgeLook(round(strip.width()) + 4, round(strip.height()) + 4, is_frame=True)
        layout.put(("frame",), frame, strip.center())
    return layout


def _label(layout: Layout, name: tuple[object, ...], text: str, box: QRectF) -> None:
    layout.put(name, WordsLook(theme.SMALL, text, "on_felt", round(box.width())), box.center())


def _as_a_grid(
    layout: Layout, scene: ChartScene, whole: QRectF, headroom: int
) -> Callable[[int, int], QRectF]:
    names = max(text_width(name, theme.SMALL, bold=True) for name in scene.rows) + 16
    names = min(names, whole.width() * 0.3)
    above = max(headroom, 18) + _HEADINGS - 6
    across = (whole.width() - names) / len(scene.columns)
    down = min((whole.height() - above) / len(scene.rows), _TALLEST_ROW)
    left, top = whole.left() + names, whole.top() + above
    top += (whole.bottom() - top - down * len(scene.rows)) / 2

    def place_of(column: int, row: int) -> QRectF:
        return QRectF(
            left + column * across, top + (len(scene.rows) - 1 - row) * down, across, down
        )

    heading = WordsLook(theme.SMALL, scene.heading, "felt_muted")
    layout.put(("heading",), heading, QPointF((left + whole.right()) / 2, top - _HEADINGS - 6))
    for column, name in enumerate(scene.columns):
        _label(
            layout,
            ("column", column),
            name,
            QRectF(left + column * across, top - _HEADINGS, across, _HEADINGS),
        )
    for row, name in enumerate(scene.rows):
        _label(
            layout, ("row", row), name, QRectF(whole.left(), place_of(0, row).top(), names, down)
        )
    return place_of


def _as_a_ladder(
    layout: Layout, scene: ChartScene, whole: QRectF, headroom: int
) -> Callable[[int, int], QRectF]:
    """Lays out a chart of one line in two rows of rungs, from the weakest hand to the strongest."""
    in_a_row = ceil(len(scene.rows) / 2)
    room = whole.adjusted(0, headroom, 0, 0)
    across, down = room.width() / in_a_row, min(room.height() / 2, _TALLEST_RUNG + _OVER_A_RUNG)
    top = room.center().y() - down

    def place_of(_column: int, row: int) -> QRectF:
        line, place = divmod(row, in_a_row)
        return QRectF(
            room.left() + place * across,
            top + line * down + _OVER_A_RUNG,
            across,
            down - _OVER_A_RUNG - 2,
        )

    for row, name in enumerate(scene.rows):
        box = place_of(0, row)
        fits = text_width(name, theme.SMALL, bold=True) <= across
        lines = [name] if fits else name.replace("– ", "–\n").splitlines()
        for up, words in enumerate(reversed(lines), 1):
            above = QRectF(box.left(), box.top() - up * _LINE - 2, across, _LINE)
            _label(layout, ("row", row, up), words, above)
    return place_of
