"""Laying out a printed page: things of a known size, set beside and below each other."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QTextLayout, QTextOption

from trainer.ui.kit.painting import stroke
from trainer.ui.paper.pages import INK, paper_font

UNLIMITED = 10_000
_LINE_BREAK = "\u2028"
_NO_BREAK_SPACE, _WORD_JOINER = "\u00a0", "\u2060"
_BETWEEN_FIGURES = re.compile(r"(?<=\d) (?:×|[^\W\d]{1,3}) (?=[$£€]?\d)")
_WITHIN_ODDS_OR_A_HAND = re.compile(r"(?<=\d)[\u4e00-\u9fff](?=\d)|(?<=[\dJQKA])-(?=[\dJQKA])")


class Block(Struct, frozen=True):
    width: float
    height: float
    paint: Callable[[QPainter], object] = lambda painter: None
    heading: "Block | None" = None  # set above it again if it starts a page

    def draw(self, painter: QPainter, x: float = 0, y: float = 0) -> None:
        painter.save()
        painter.translate(x, y)
        self.paint(painter)
        painter.restore()


def _figures_joined(words: str) -> str:
    """Returns the words glued so that no line ends within 40 to 1, 1赔40, 3 × $5 or Q-6-4."""
    words = _BETWEEN_FIGURES.sub(lambda found: found[0].replace(" ", _NO_BREAK_SPACE), words)
    return _WITHIN_ODDS_OR_A_HAND.sub(rf"{_WORD_JOINER}\g<0>{_WORD_JOINER}", words)


def text(words: str, size: int, width: float = UNLIMITED, *, bold: bool = False) -> Block:
    """Returns a block of plain text, wrapped to the width."""
    if not words:
        return Block(0, 0)
    font = paper_font(size, bold)
    layout = QTextLayout(_figures_joined(words).replace("\n", _LINE_BREAK), font)
    option = QTextOption()
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    # A Chinese font's lines are taller. Its first is raised, to be level with figures beside it.
    ascent = QFontMetricsF(font).ascent()
    widest = height = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        if not line.lineNumber():
            height = min(0, ascent - line.ascent())
        line.setPosition(QPointF(0, height))
        widest, height = max(widest, line.naturalTextWidth()), height + line.height()
    layout.endLayout()

    def paint(painter: QPainter) -> None:
        painter.setPen(INK)
        layout.draw(painter, QPointF())

    return Block(widest, height, paint)


def widest_word(words: str, size: int, *, bold: bool = False) -> float:
    """Returns the least width at which `text` breaks no word."""
    layout = QTextLayout(_figures_joined(words), paper_font(size, bold))
    option = QTextOption()
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.beginLayout()
    widest = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(0)
        widest = max(widest, line.naturalTextWidth())
    layout.endLayout()
    return widest + 1


def _placed(parts: Sequence[tuple[Block, float, float]]) -> Block:
    def paint(painter: QPainter) -> None:
        for block, x, y in parts:
            block.draw(painter, x, y)

    width = max((x + block.width for block, x, _y in parts), default=0)
    return Block(width, max((y + block.height for block, _x, y in parts), default=0), paint)


def down(blocks: Iterable[Block], gap: float = 0) -> Block:
    parts, y = [], 0.0
    for block in (each for each in blocks if each.height):
        parts.append((block, 0.0, y))
        y += block.height + gap
    return _placed(parts)


def across(blocks: Iterable[Block], gap: float = 0, align: float = 0) -> Block:
    """Sets blocks side by side. `align` levels their tops (0), middles (0.5) or feet (1)."""
    shown = [each for each in blocks if each.width]
    height = max((block.height for block in shown), default=0)
    parts, x = [], 0.0
    for block in shown:
        parts.append((block, x, (height - block.height) * align))
        x += block.width + gap
    return _placed(parts)


def flowed(blocks: Iterable[Block], width: float, gap: float, align: float = 0) -> Block:
    """Sets blocks side by side, going on to a new line when the width is used up."""
    lines: list[list[Block]] = [[]]
    for block in blocks:
        if sum(each.width + gap for each in lines[-1]) + block.width > width:
            lines.append([])
        lines[-1].append(block)
    return down((across(line, gap, align) for line in lines), min(gap, 6))


def widened(block: Block, width: float, align: float = 0) -> Block:
    """Returns the block padded to a width. `align` is 0 for the left and 1 for the right."""
    indent = (width - block.width) * align
    return Block(width, block.height, lambda painter: block.draw(painter, indent))


def scaled(block: Block, scale: float) -> Block:
    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        block.paint(painter)

    return Block(block.width * scale, block.height * scale, paint)


def fitted(lay_out: Callable[[float], Block], room: QSizeF, largest: float) -> Block:
    """Returns a layout scaled to be as large as will fit. `lay_out` is given a width."""
    scale = largest
    while (block := lay_out(room.width() / scale)).height * scale > room.height():
        scale *= 0.95
    return scaled(block, min(scale, room.width() / max(block.width, 1)))


def rule(width: float, weight: float = 0.7) -> Block:
    def paint(painter: QPainter) -> None:
        painter.setPen(stroke(INK, weight))
        painter.drawLine(QPointF(), QPointF(width, 0))

    return Block(width, weight, paint)


def framed(block: Block, padding: float) -> Block:
    box = QRectF(0, 0, block.width + 2 * padding, block.height + 2 * padding)

    def paint(painter: QPainter) -> None:
        painter.setPen(stroke(INK, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, padding / 2, padding / 2)
        block.draw(painter, padding, padding)

    return Block(box.width(), box.height(), paint)


def line_to_write_on(label: str, size: int, length: float) -> Block:
    return across([text(label, size), rule(length)], gap=6, align=1)
