"""Cards, chips and cash for a black-and-white copier: nothing rests on a colour or on a grey.

A red suit is hollow and a black one solid. A pile holds chips of one value, printed on its top.
"""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from trainer.engine.cards import Card, rank_label
from trainer.engine.chips import Chip, Chips, by_colour, in_stacks
from trainer.engine.money import format_money
from trainer.training.model.figures import Group, Row
from trainer.ui.kit import theme
from trainer.ui.kit.art.chips import chip_label
from trainer.ui.kit.art.suits import suit_path
from trainer.ui.kit.painting import stroke
from trainer.ui.paper.blocks import Block, across, down, flowed, scaled, text
from trainer.ui.paper.pages import INK, WHITE

CARD_WIDTH = 36
_CARD = QRectF(0, 0, CARD_WIDTH, 50)
_RED = QColor("#a3000f")  # dark enough to copy as black
_CHIP_FACE = QRectF(0, 0, 40, 22)
_CHIP_EDGE = 7
_TALLEST_PILE = 5
_WIDEST_LABEL = 180  # room for a bet's English name, and its meaning
_NOTE = QRectF(0, 0, 56, 27)


def card_block(card: Card | None, width: float = CARD_WIDTH) -> Block:
    """Returns a block that draws a card, face down for None."""
    block = Block(_CARD.width(), _CARD.height(), partial(_draw_card, card, CARD_WIDTH / width))
    return scaled(block, width / CARD_WIDTH)


def _draw_card(card: Card | None, weight: float, painter: QPainter) -> None:
    """Draws a card. `weight` thickens a small card's lines, which would be too fine to copy."""
    painter.setPen(stroke(INK, max(1.2, 0.8 * weight)))
    painter.setBrush(WHITE)
    painter.drawRoundedRect(_CARD, 4, 4)
    if card is None:
        for inset in (4, 9, 14):
            painter.drawRoundedRect(_CARD.adjusted(inset, inset, -inset, -inset), 2, 2)
        return
    ink, size = _RED if card.is_red else INK, 20
    _letter(painter, QRectF(2, 1, 32, 24), rank_label(card.rank), 21, ink)
    painter.translate(_CARD.center().x(), 36)
    painter.scale(size, size)
    if card.is_red:
        painter.strokePath(suit_path(card.suit), stroke(ink, max(1.7, weight) / size))
    else:
        painter.fillPath(suit_path(card.suit), ink)


def _letter(painter: QPainter, box: QRectF, words: str, size: int, ink: QColor = INK) -> None:
    """Writes the words in the middle of the box, narrowed to fit it."""
    font = theme.exact_font(size, bold=True)
    painter.save()
    painter.setFont(font)
    painter.setPen(ink)
    painter.translate(box.center())
    painter.scale(min(1, box.width() / QFontMetricsF(font).horizontalAdvance(words)), 1)
    painter.drawText(QRectF(-200, -50, 400, 100), Qt.AlignmentFlag.AlignCenter, words)
    painter.restore()


def piles_of(chips: Chips) -> list[Chips]:
    colours = ((chip,) * count for chip, count in by_colour(chips))
    return [pile for same in colours for pile in in_stacks(same, _TALLEST_PILE)]


def _pile(chips: Chips) -> Block:
    height = _CHIP_FACE.height() + _CHIP_EDGE * len(chips)
    return Block(_CHIP_FACE.width() + 2, height, partial(_draw_pile, chips[0], len(chips)))


def _draw_pile(chip: Chip, count: int, painter: QPainter) -> None:
    colour = QColor(theme.CHIP_COLOURS[chip.colour][0])
    for level in reversed(range(count)):
        # Each chip sits a little off the one below, which helps the eye count.
        face = _CHIP_FACE.translated(level % 2 * 2, level * _CHIP_EDGE)
        edge = QPainterPath()
        edge.arcMoveTo(face, 180)
        edge.arcTo(face.translated(0, _CHIP_EDGE), 180, 180)
        edge.arcTo(face, 0, 180)
        painter.setPen(stroke(INK, 1.15))
        painter.setBrush(_tint(colour))
        painter.drawPath(edge)
        painter.drawEllipse(face)
    rim = QPen(colour, 2.2, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
    rim.setDashPattern([2.4, 2.8])
    painter.strokePath(_ellipse(_CHIP_FACE.adjusted(1.6, 1.6, -1.6, -1.6)), rim)
    _letter(painter, _CHIP_FACE.adjusted(6, 0, -6, 0), chip_label(chip), 13)


def _ellipse(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(box)
    return path


def _tint(colour: QColor) -> QColor:
    """Returns the colour made pale enough to copy as white."""
    return QColor(
        *(255 - (255 - part) // 7 for part in (colour.red(), colour.green(), colour.blue()))
    )


def _draw_note(value: str, painter: QPainter) -> None:
    painter.setPen(stroke(INK, 1.15))
    painter.setBrush(WHITE)
    painter.drawRect(_NOTE)
    painter.drawRoundedRect(_NOTE.adjusted(3, 3, -3, -3), 6, 6)
    _letter(painter, _NOTE.adjusted(6, 0, -6, 0), value, 13)


def _group(group: Group, width: float, card_width: float) -> Block:
    notes = (format_money(value, group.currency) for column in group.notes for value in column)
    things = [
        *(card_block(card, card_width) for card in group.cards),
        *(_pile(pile) for chips in group.piles for pile in piles_of(chips)),
        *(Block(_NOTE.width(), _NOTE.height(), partial(_draw_note, note)) for note in notes),
    ]
    drawn = flowed(things, width, gap=3, align=1)
    return down([text(group.label, 11, max(drawn.width, _WIDEST_LABEL)), drawn], gap=3)


def picture(groups: Row, width: float, card_width: float = CARD_WIDTH) -> Block:
    return flowed((_group(group, width, card_width) for group in groups), width, gap=14)


def hand(cards: tuple[Card | None, ...], card_width: float) -> Block:
    return across((card_block(card, card_width) for card in cards), gap=1.5)
