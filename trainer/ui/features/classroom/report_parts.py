"""What the class report and the sign-off sheet are made of. All of it survives a copier."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.classroom.results import ClassResults
from trainer.training.classroom.unit_scores import UnitScore
from trainer.training.course.wording import unit_title
from trainer.ui.kit.dates import full_date
from trainer.ui.kit.painting import draw_mark, stroke
from trainer.ui.kit.paper import INK, WHITE, Page, body_of, draw_footer, draw_header
from trainer.ui.paper.blocks import Block, across, down, fitted, rule, text, widened, widest_word

TYPE, SMALL_TYPE = 12, 10
GAP = 18
_BAR_HEIGHT, _BOX = 9, 13
_CELL_GAP, _COLUMN_GAP = 8, 24
_LONGEST_WORD = 130


class OnePage(Struct, frozen=True):
    """It is laid out when it is drawn, and shrinks if it would not fit."""

    title: str
    name: str
    day: date
    lay_out: Callable[[float], Block]  # given a width

    def pages(self, paper: QSizeF) -> list[Page]:
        def draw(painter: QPainter) -> None:
            body = body_of(paper)
            draw_header(painter, paper, self.name, full_date(self.day))
            draw_footer(painter, paper, self.title, 1, 1)
            fitted(self.lay_out, body.size(), 1).draw(painter, body.left(), body.top())

        return [draw]


def _cell(words: str, width: float, size: int = TYPE, *, bold: bool = False) -> Block:
    return widened(text(words, size, width - _CELL_GAP, bold=bold), width)


def titled(title: str, about: str, width: float) -> Block:
    return down([text(title, 24, width, bold=True), text(about, TYPE, width)], 2)


def class_details(results: ClassResults) -> str:
    rules = _("Rules: {rules}").format(rules=results.game.rules.title)
    instructor = _("Instructor: {name}").format(name=results.instructor)
    return f"{rules}  ·  {instructor}" if results.instructor else rules


def section(title: str, width: float, *parts: Block) -> Block:
    return down([text(title, TYPE + 2, width, bold=True), rule(width, 1.2), *parts], 4)


def table(
    header: Sequence[str],
    shares: Sequence[int],
    rows: Sequence[Sequence[str]],
    width: float,
    notes: Mapping[int, str] | None = None,
) -> Block:
    """`notes` are small print under rows, by their indexes."""
    least = [
        _CELL_GAP + max([widest_word(title, SMALL_TYPE, bold=True), *map(_widest_word, cells)])
        for title, *cells in zip(header, *rows, strict=True)
    ]
    widths = _shared_out(width, shares, least)

    def wrapped(cells: Sequence[str], size: int, *, bold: bool = False) -> list[Block]:
        pairs = zip(cells, widths, strict=True)
        return [_cell(cell, room, size, bold=bold) for cell, room in pairs]

    lines = [across(wrapped(header, SMALL_TYPE, bold=True), align=1)]
    for index, cells in enumerate(rows):
        note = text((notes or {}).get(index, ""), SMALL_TYPE, width)
        lines += [rule(width, 0.25), across(wrapped(cells, TYPE)), note]
    return down(lines, 2.5)


def _widest_word(words: str) -> float:
    """One endless name is broken, so that it leaves room for the other columns."""
    return min(widest_word(words, TYPE), _LONGEST_WORD)


def _shared_out(width: float, shares: Sequence[int], least: Sequence[float]) -> list[float]:
    """A column whose share is less than it needs takes the rest from those with some to spare."""
    usual = [width * share / sum(shares) for share in shares]
    spare = [max(0, room - needed) for room, needed in zip(usual, least, strict=True)]
    if sum(least) >= width:
        return list(least)  # the page shrinks to fit
    kept = (width - sum(least)) / sum(spare)
    return [needed + more * kept for needed, more in zip(least, spare, strict=True)]


def in_two_columns(lines: Sequence[Callable[[float], Block]], width: float, gap: float) -> Block:
    half, room = ceil(len(lines) / 2), (width - _COLUMN_GAP) / 2
    sides = (down((line(room) for line in side), gap) for side in (lines[:half], lines[half:]))
    return across((widened(side, room) for side in sides), _COLUMN_GAP)


def unit_bars(
    game: Game,
    scores: Mapping[str, UnitScore],
    notes: Mapping[str, str],
    standard: int,
    width: float,
) -> Block:
    def line(unit: str) -> Callable[[float], Block]:
        score, note = scores[unit], notes.get(unit, "")
        return lambda room: across(
            [
                _cell(unit_title(game, unit), room * 0.41),
                widened(_bar(score.percent, standard, room * 0.2), room * 0.22),
                _cell(score.text, room * 0.17),
                _cell(note, room * 0.2, bold=True),
            ],
            align=0.5,
        )

    return in_two_columns([line(unit) for unit in scores], width, 5)


def _bar(percent: int | None, standard: int, width: float) -> Block:
    def paint(painter: QPainter) -> None:
        painter.setPen(stroke(INK, 0.6))
        painter.setBrush(WHITE)
        painter.drawRect(QRectF(0, 0, width, _BAR_HEIGHT))
        painter.fillRect(QRectF(0, 2, width * (percent or 0) / 100, _BAR_HEIGHT - 4), INK)
        mark = width * standard / 100
        painter.setPen(stroke(INK, 1.2))
        painter.drawLine(QPointF(mark, -2), QPointF(mark, _BAR_HEIGHT + 2))

    return Block(width, _BAR_HEIGHT, paint)


def tick_box(words: str, is_ticked: bool, width: float) -> Block:
    def paint(painter: QPainter) -> None:
        box = QRectF(0, 1, _BOX, _BOX)
        painter.setPen(stroke(INK, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        if is_ticked:
            draw_mark(painter, box.adjusted(1, 1, -1, -1), True, INK)

    return across([Block(_BOX, _BOX, paint), text(words, TYPE, width - 2 * _BOX)], _CELL_GAP)


def percent_text(percent: int | None) -> str:
    return "–" if percent is None else _("{percent}%").format(percent=percent)
