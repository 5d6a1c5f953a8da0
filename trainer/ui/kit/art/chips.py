"""Chips, seen from a little above, so that a stack can be counted by its edges."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from trainer.engine.chips import Chip, Chips, by_colour
from trainer.engine.money import UNIT, plain_amount
from trainer.engine.words import with_commas
from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.painting import CENTRE, blank_pixmap, fitted_font, painting, stroke

# As shares of a chip's width.
FACE = 0.52
THICKNESS = 0.135


def chip_label(chip: Chip) -> str:
    """Returns the value as it is printed on the chip, in every language.

    >>> [chip_label(Chip(cents, "red")) for cents in (25, 250, 500, 250_000, 2_500_000)]
    ['.25', '2.50', '5', '2500', '25K']
    """
    for size, letter in ((10**9, "B"), (10**6, "M"), (10**3, "K")):
        if chip.value % (size * UNIT) == 0:
            return f"{chip.value // (size * UNIT)}{letter}"
    return plain_amount(chip.value).removeprefix("0")


def spoken_chips(chips: Chips) -> str:
    """Returns words for what can be seen of a stack, without adding it up for the listener."""
    return with_commas(
        # Translators: for a screen reader, as in "3 of $5".
        _("{count} of {chip}").format(count=count, chip=chip_label(chip))
        for chip, count in by_colour(chips)
    )


def seam_colour(body: QColor) -> QColor:
    """Returns a colour for the seam between chips that shows on black as well as on white."""
    return QColor(120, 125, 130) if body.lightness() < 60 else body.darker(260)


@lru_cache(maxsize=200)
def _chip(chip: Chip, width: int, turned: bool, pixel_ratio: float) -> QPixmap:
    body, spots, lettering = map(QColor, theme.CHIP_COLOURS[chip.colour])
    face, thickness = QRectF(0.5, 0.5, width - 1, width * FACE), width * THICKNESS
    edge = QPainterPath()
    edge.arcMoveTo(face, 180)
    edge.arcTo(face.translated(0, thickness), 180, 180)
    edge.arcTo(face, 0, -180)
    seam = seam_colour(body)
    pixmap = blank_pixmap(width, face.height() + thickness + 2, pixel_ratio)
    with painting(pixmap) as painter:
        # A green edge would otherwise be lost against the cloth.
        painter.fillPath(edge, body.lighter(150) if body.lightness() < 100 else body)
        painter.setClipPath(edge)
        for across in (0.24, 0.66) if turned else (0.07, 0.45, 0.83):
            painter.fillRect(QRectF(across * width, 0, 0.1 * width, width), spots)
        painter.setClipping(False)
        painter.strokePath(edge, stroke(seam, max(1, width / 40)))
        painter.setPen(stroke(seam, max(0.6, width / 90)))
        painter.setBrush(body)
        painter.drawEllipse(face)
        _decorate(painter, face, spots, lettering, chip_label(chip))
    return pixmap


def _decorate(
    painter: QPainter, face: QRectF, spots: QColor, lettering: QColor, label: str
) -> None:
    width = face.width()
    painter.save()
    painter.translate(face.center())
    painter.scale(1, FACE)
    dashes = QPen(spots, width * 0.08, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
    dashes.setDashPattern([1.8, 4.09])
    painter.setPen(dashes)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(), width * 0.45, width * 0.45)
    painter.restore()
    painter.setFont(fitted_font(label, round(width * 0.34), width * 0.56))
    painter.setPen(lettering)
    painter.drawText(face, CENTRE, label)


def stack_height(count: float, width: float) -> float:
    return width * (FACE + THICKNESS * count)


def widest_chip(count: float, height: float) -> float:
    """Returns the widest that chips can be for a stack of `count` to stand in this height."""
    return height / stack_height(count, 1)


def draw_stack(painter: QPainter, chips: Chips, centre: float, floor: float, width: int) -> None:
    ratio = painter.device().devicePixelRatioF()
    for level, chip in enumerate(chips, start=1):
        # Each chip sits a hair off the one below, as real ones do, which helps the eye count.
        nudge = (level % 2 - 0.5) * width * 0.03
        corner = QPointF(centre - width / 2 + nudge, floor - stack_height(level, width))
        painter.drawPixmap(corner, _chip(chip, width, level % 2 == 0, ratio))


theme.forget_on_change(_chip)  # its label has the language's decimal mark
