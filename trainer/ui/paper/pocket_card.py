"""The pocket card: eight panels on one side of a sheet.

Folded down the middle, the sheet is a strip with four upright panels on each face. The strip
then folds in a zigzag, which leaves the cover on top.
"""

from datetime import date
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.study.pocket_panels import PANELS, PocketPanel, pocket_panels
from trainer.ui.kit.dates import full_date
from trainer.ui.paper.blocks import Block, across, down, fitted, rule, text, widened
from trainer.ui.paper.ink import hand, picture
from trainer.ui.paper.pages import INK, PaperPage

ACROSS, _DOWN = 2, 4
_EDGE, _BY_A_FOLD = 22, 11  # a printer cannot reach the edge of the paper
_TYPE_SIZE = 10
_LARGEST = 1.25
_NAME_WIDTH = 128
_GAP = 7


class PocketCard:
    def __init__(self, game: Game, day: date) -> None:
        # Translators: the name of a file. A pocket card is a folded sheet of notes.
        self.title = _("Pocket card {name}").format(name=game.rules.title)
        self.panels = pocket_panels(game, full_date(day))

    def pages(self, paper: QSizeF) -> list[PaperPage]:
        return [
            partial(_draw_sheet, paper, self.panels[start : start + PANELS])
            for start in range(0, len(self.panels), PANELS)
        ]


def panel_size(paper: QSizeF) -> QSizeF:
    return QSizeF(paper.width() / ACROSS, paper.height() / _DOWN)


def _draw_sheet(paper: QSizeF, panels: list[PocketPanel], painter: QPainter) -> None:
    size = panel_size(paper)
    printable = QRectF(_EDGE, _EDGE, paper.width() - 2 * _EDGE, paper.height() - 2 * _EDGE)
    for index, panel in enumerate(panels):
        column, row = divmod(index, _DOWN)
        box = QRectF(column * size.width(), row * size.height(), size.width(), size.height())
        room = box.adjusted(_BY_A_FOLD, _BY_A_FOLD, -_BY_A_FOLD, -_BY_A_FOLD) & printable
        _draw_panel(panel, room, painter)
    _draw_folds(paper, painter)


def _draw_folds(paper: QSizeF, painter: QPainter) -> None:
    size = panel_size(paper)
    painter.setPen(QPen(INK, 0.7, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(size.width(), 0, size.width(), paper.height()))
    for fold in range(1, _DOWN):
        painter.drawLine(QLineF(0, fold * size.height(), paper.width(), fold * size.height()))
    middle = size.height() * _DOWN / 2
    _label_fold(painter, _("2. Fold the strip in a zigzag"), size.width() / 2, middle, 0)
    _label_fold(painter, _("1. Fold here, with the print outside"), size.width(), middle * 0.75, 90)


def _label_fold(painter: QPainter, words: str, x: float, y: float, angle: int) -> None:
    label = text(words, 9)
    box = QRectF(-label.width / 2, -label.height / 2, label.width, label.height)
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    painter.fillRect(box.adjusted(-4, 0, 4, 0), Qt.GlobalColor.white)
    label.draw(painter, box.left(), box.top())
    painter.restore()


def panel_by_itself(panel: PocketPanel, size: QSizeF) -> PaperPage:
    room = QRectF(_BY_A_FOLD, _BY_A_FOLD, size.width() - 2 * _BY_A_FOLD, size.height() - _EDGE)
    return partial(_draw_panel, panel, room)


def _draw_panel(panel: PocketPanel, room: QRectF, painter: QPainter) -> None:
    largest = 1 if panel.examples else _LARGEST  # which leaves room for more amounts
    fitted(partial(_lay_out, panel), room.size(), largest).draw(painter, room.left(), room.top())


def _lay_out(panel: PocketPanel, width: float) -> Block:
    passage = panel.passage
    parts = [
        text(passage.title, 13, width, bold=True),
        *(text(paragraph, _TYPE_SIZE, width) for paragraph in passage.paragraphs),
        picture(panel.picture, width, card_width=26),
    ]
    if passage.rows:
        parts.append(_table(panel, width))
    if not (passage.paragraphs or panel.picture):
        parts += [down([Block(1, 18), rule(width)])] * 7
    return down(parts, gap=4)


def _table(panel: PocketPanel, width: float) -> Block:
    """Returns a panel's table, with as many of the columns of amounts as there is room for."""
    passage = panel.passage
    hands = [Block(0, 0), *(hand(cards, 15) for cards in panel.examples)]
    hands += [Block(0, 0)] * (len(passage.rows) + 1 - len(hands))
    lines = [
        [cards, *(text(cell, _TYPE_SIZE, _NAME_WIDTH, bold=not index) for cell in cells)]
        for index, (cards, cells) in enumerate(
            zip(hands, (passage.header, *passage.rows), strict=True)
        )
    ]
    widths = [max(cell.width for cell in cells) for cells in zip(*lines, strict=True)]
    while len(widths) > 3 and sum(widths) + _GAP * (len(widths) - 1) > width:
        widths.pop()
    gap = max(_GAP, (width - sum(widths)) / (sum(map(bool, widths)) - 1))
    rows = []
    for line in lines:
        cells = (widened(line[n], each, align=n > 1) for n, each in enumerate(widths))
        rows += [across(cells, gap, align=0.5), rule(width, 0.5)]
    return down(rows[:-1], gap=1.2)
