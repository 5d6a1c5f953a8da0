"""The four suits as paths, one unit high and centred on the origin."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath


def _mirrored(start: tuple[float, float], *curves: tuple[float, ...]) -> QPainterPath:
    """Returns a shape, given its right half as cubic curves from top centre to bottom centre."""
    path = QPainterPath(QPointF(*start))
    points = [start]
    for x1, y1, x2, y2, x, y in curves:
        path.cubicTo(x1, y1, x2, y2, x, y)
        points += [(x1, y1), (x2, y2), (x, y)]
    back = [QPointF(-x, y) for x, y in reversed(points[:-1])]
    for index in range(0, len(back), 3):
        path.cubicTo(*back[index : index + 3])
    path.closeSubpath()
    return path


def _stem() -> QPainterPath:
    return _mirrored((0, 0), (0.03, 0.2, 0.04, 0.42, 0.19, 0.5), (0.1, 0.5, 0.05, 0.5, 0, 0.5))


@cache
def suit_path(suit: str) -> QPainterPath:
    if suit == "d":
        return _mirrored(
            (0, -0.52), (0.1, -0.33, 0.24, -0.15, 0.39, 0), (0.24, 0.15, 0.1, 0.33, 0, 0.52)
        )
    if suit == "h":
        return _mirrored(
            (0, -0.24), (0.07, -0.55, 0.47, -0.53, 0.47, -0.19), (0.47, 0.07, 0.14, 0.24, 0, 0.48)
        )
    if suit == "s":
        body = _mirrored(
            (0, -0.5), (0.13, -0.27, 0.44, -0.12, 0.44, 0.11), (0.44, 0.38, 0.1, 0.41, 0, 0.15)
        )
    else:
        body = QPainterPath()
        body.setFillRule(Qt.FillRule.WindingFill)
        for x, y, radius in (
            (0, -0.27, 0.225),
            (-0.25, 0.1, 0.225),
            (0.25, 0.1, 0.225),
            (0, 0, 0.12),
        ):
            body.addEllipse(QPointF(x, y), radius, radius)
    return _joined(body, _stem())


def _joined(body: QPainterPath, stem: QPainterPath) -> QPainterPath:
    # `united` would flatten curves this small into a few straight lines.
    body.setFillRule(Qt.FillRule.WindingFill)
    body.addPath(stem)
    return body


def draw_suit(
    painter: QPainter,
    suit: str,
    x: float,
    y: float,
    size: float,
    colour: QColor,
    flip: bool = False,
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.scale(size, -size if flip else size)
    painter.fillPath(suit_path(suit), colour)
    painter.restore()
