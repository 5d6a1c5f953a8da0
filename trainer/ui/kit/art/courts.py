"""The jack, queen and king, drawn on a card 100 wide and 140 high."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from trainer.engine.cards import JACK, KING, QUEEN, Card
from trainer.ui.kit.art.suits import draw_suit
from trainer.ui.kit.painting import fill_rounded, outline_rounded, stroke
from trainer.ui.kit.theme import colour

_FRAME = QRectF(23, 13, 54, 114)


def draw_court(painter: QPainter, card: Card, ink: QColor) -> None:
    fill_rounded(painter, _FRAME, colour("court_ground"), 4)
    for angle in (0, 180):
        painter.save()
        painter.translate(50, 70)
        painter.rotate(angle)
        _half_figure(painter, card, ink)
        painter.restore()
    outline_rounded(painter, _FRAME, ink, 4, 0.9)


def _shape(painter: QPainter, fill: QColor, *points: tuple[float, float]) -> None:
    painter.setBrush(fill)
    painter.drawPolygon([QPointF(*point) for point in points])


def _disc(painter: QPainter, fill: QColor, x: float, y: float, wide: float, high: float) -> None:
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(x, y), wide, high)


def _half_figure(painter: QPainter, card: Card, ink: QColor) -> None:
    """Draws half a court figure, from the waist, at the origin, up to the crown."""
    gold, blue, dark = colour("gold"), colour("court_blue"), colour("black_suit")
    painter.setPen(stroke(dark, 0.55))
    _disc(
        painter, gold if card.rank == QUEEN else dark, 0, -29, 11.5, 14 if card.rank == QUEEN else 9
    )
    robe = QPainterPath(QPointF(-25, 0))
    robe.cubicTo(-25, -15, -16, -19, -6, -21)
    robe.lineTo(6, -21)
    robe.cubicTo(16, -19, 25, -15, 25, 0)
    painter.setBrush(ink if card.is_red else blue)
    painter.drawPath(robe)
    _shape(painter, gold, (-13, -19), (-6, -21), (6, -21), (13, -19), (9, 0), (-9, 0))
    _shape(painter, colour("card"), (-8, -20), (8, -20), (6, 0), (-6, 0))
    _disc(painter, colour("skin"), 0, -30, 8, 10)
    _headwear(painter, card.rank, ink if card.is_red else blue)
    painter.setPen(Qt.PenStyle.NoPen)
    for x in (-3.2, 3.2):
        _disc(painter, dark, x, -31, 0.95, 1.1)
    for x in (-18, 18):
        _disc(painter, gold, x, -7, 1.6, 1.6)
    _disc(painter, colour("red_suit"), 0, -24.8, 2.1, 0.8)
    draw_suit(painter, card.suit, 0, -7.5, 10, ink)


def _headwear(painter: QPainter, rank: int, cloth: QColor) -> None:
    gold = colour("gold")
    if rank == KING:
        beard = (
            (-8, -29),
            (-4, -26.5),
            (0, -27.5),
            (4, -26.5),
            (8, -29),
            (6, -20),
            (0, -14),
            (-6, -20),
        )
        _shape(painter, colour("card_edge"), *beard)
        crown = ((-10, -36), (-13, -50), (-6, -43), (0, -53), (6, -43), (13, -50), (10, -36))
        _shape(painter, gold, *crown)
        _disc(painter, cloth, 0, -41, 2, 2)
    elif rank == JACK:
        _shape(painter, gold, (3, -43), (11, -53), (19, -53), (13, -45), (8, -41))
        _shape(painter, cloth, (-10, -36), (-15, -42), (-5, -47), (9, -45), (10, -36))
        _shape(painter, gold, (-10, -35), (-10, -38), (10, -38), (10, -35))
    else:
        _shape(
            painter,
            cloth,
            (-8, -37),
            (-10, -45),
            (-4, -42),
            (0, -48),
            (4, -42),
            (10, -45),
            (8, -37),
        )
        for x, y in ((-10, -46), (0, -49), (10, -46)):
            _disc(painter, gold, x, y, 1.8, 1.8)
