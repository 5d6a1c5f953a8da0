"""Documents made of blocks. Every page has a name, a date, a title and its number."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from trainer.ui.kit.dates import full_date
from trainer.ui.paper.blocks import Block, down, fitted, text
from trainer.ui.paper.pages import PaperPage, body_of, draw_footer, draw_header
from trainer.ui.paper.tables import ROW_GAP, TYPE, table_rows


class Document(ABC):
    def __init__(self, title: str, name: str = "", day: date | None = None) -> None:
        self.title, self.name = title, name
        self.day = day or datetime.now().astimezone().date()

    @abstractmethod
    def contents(self, room: QSizeF) -> list[Block]:
        """Returns what is on each page, between its header and its footer."""

    def pages(self, paper: QSizeF) -> list[PaperPage]:
        body = body_of(paper)
        contents = self.contents(body.size())

        def draw(index: int, painter: QPainter) -> None:
            self.draw_margins(painter, paper, index + 1, len(contents))
            contents[index].draw(painter, body.left(), body.top())

        return [partial(draw, index) for index in range(len(contents))]

    def draw_margins(self, painter: QPainter, paper: QSizeF, number: int, pages: int) -> None:
        draw_header(painter, paper, self.name, full_date(self.day))
        draw_footer(painter, paper, self.title, number, pages)


def in_pages(blocks: Iterable[Block], height: float, gap: float) -> list[Block]:
    """Fills one page after another. No block is ever split."""
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and sum(each.height + gap for each in pages[-1]) + block.height > height:
            pages.append([block.heading] if block.heading else [])
        pages[-1].append(block)
    return [down(page, gap) for page in pages]


class OnePage(Document):
    """A single page, laid out only when it is drawn, which shrinks if it would not fit."""

    def __init__(self, title: str, name: str, day: date, lay_out: Callable[[float], Block]) -> None:
        """Makes a page whose contents come from `lay_out`, which is given a width."""
        super().__init__(title, name, day)
        self._lay_out = lay_out

    def contents(self, room: QSizeF) -> list[Block]:
        def paint(painter: QPainter) -> None:
            fitted(self._lay_out, room, 1).draw(painter)

        return [Block(room.width(), room.height(), paint)]


class TextDocument(Document):
    """Headings, paragraphs and tables, on as many pages as they take."""

    def __init__(self, title: str, name: str = "", day: date | None = None) -> None:
        super().__init__(title, name, day)
        self._parts: list[tuple[str, Callable[[float], list[Block]]]] = []
        self._heading = ""

    def heading(self, words: str) -> None:
        """Heads the next paragraph or table, and stays on its page."""
        self._heading = words

    def paragraph(self, words: str, lead: str = "") -> None:
        def lay_out(width: float) -> list[Block]:
            lines = [text(lead, TYPE, width, bold=True), text(words, TYPE, width), Block(0, 4)]
            return [down(lines)]

        self._add(lay_out)

    def table(self, rows: Sequence[Sequence[str]], header: Sequence[str] = ("", "")) -> None:
        """Adds a table, whose header is repeated on each page that it runs on to."""

        def lay_out(width: float) -> list[Block]:
            lines = table_rows(header, [1] * len(header), rows, width)
            return [down(lines[:2], ROW_GAP), *lines[2:]]  # so that no header is left alone

        self._add(lay_out)

    def _add(self, lay_out: Callable[[float], list[Block]]) -> None:
        self._parts.append((self._heading, lay_out))
        self._heading = ""

    def contents(self, room: QSizeF) -> list[Block]:
        width = room.width()
        blocks = [text(self.title, 2 * TYPE, width, bold=True), Block(0, 6)]
        for heading, lay_out in self._parts:
            first, *rest = lay_out(width)
            if heading:
                above = [Block(0, 10), text(heading, TYPE + 4, width, bold=True), Block(0, 3)]
                first = down([*above, first])
            blocks += [first, *rest]
        return in_pages(blocks, room.height(), ROW_GAP)
