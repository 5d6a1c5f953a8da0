"""A chapter of the handbook: rows of figures that fill the page's width and grow with it."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.model.figures import Figure, Row, Section
from trainer.ui.features.study.chart_picture import ChartPicture
from trainer.ui.felt.picture import Picture
from trainer.ui.kit import theme
from trainer.ui.kit.layout import STRETCH, Item, Panel, Scroller, column, extend, row
from trainer.ui.kit.text import Text

_SMALLEST_PAGE = 820  # in pixels across; pictures grow in step with a wider one
_ROW_HEIGHT, _LINE_HEIGHT, _MARGINS = 72, 17, 16  # on that page


def houses_differ(how: str) -> str:
    return how and sentences(_("Houses differ."), how)


def _paragraph(text: str, size: int, tone: str = "text", *, bold: bool = False) -> list[Text]:
    return [Text(text, size, tone, bold=bold, wrap=True)] if text else []


def section_head(title: str, intro: str = "", differs: str = "") -> QLayout:
    return column(
        *_paragraph(title, theme.HEADING, bold=True),
        *_paragraph(intro, theme.BODY - 1, "muted"),
        *_paragraph(houses_differ(differs), theme.SMALL, "under_way"),
        gap=2,
    )


def _figure_view(figure: Figure) -> Panel:
    title = row(*((text, 1) for text in _paragraph(figure.title, theme.BODY, bold=True)))
    if figure.badge:
        extend(title, Text(figure.badge, theme.BODY, "accent", bold=True))
    words = column(
        title,
        *_paragraph(figure.text, theme.SMALL, "muted"),
        *_paragraph(houses_differ(figure.differs), theme.SMALL, "under_way"),
        gap=2,
    )
    words.setContentsMargins(4, 6 if figure.title else 0, 4, 0)
    picture = Picture(figure.rows, cloth="felt")
    picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    panel = Panel(column(picture, words, STRETCH, gap=0, margin=8))
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    panel.setSizePolicy(policy)
    return panel


def _height_of(rows: tuple[Row, ...], zoom: float) -> int:
    lines = sum(max(len(group.label.splitlines()) for group in each) for each in rows)
    pictures = len(rows) * _ROW_HEIGHT * (0.8 if rows[1:] else 1)
    return round(pictures * zoom + lines * _LINE_HEIGHT) + _MARGINS


def _in_even_rows(figures: Sequence[Figure], across: int) -> Iterator[Sequence[Figure]]:
    """Yields the figures in even rows, so that none has a hole: seven go as 3, 2 and 2."""
    for rows_left in range(ceil(len(figures) / across), 0, -1):
        count = ceil(len(figures) / rows_left)
        yield figures[:count]
        figures = figures[count:]


class Chapter(Scroller):
    def __init__(self, sections: Sequence[Section], *opening: Item) -> None:
        layout = column(*opening)
        for section in sections:
            extend(layout, 6 if layout.count() else 0)
            extend(layout, section_head(section.title, section.intro, section.differs))
            for figures in _in_even_rows(section.figures, section.across):
                extend(layout, row(*((_figure_view(figure), 1) for figure in figures)))
        layout.setContentsMargins(0, 0, 4, 0)
        super().__init__(extend(layout, STRETCH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = max(1, self.width() / _SMALLEST_PAGE)
        for picture in self.findChildren(Picture):
            picture.setFixedHeight(_height_of(picture.rows, zoom))
        for chart in self.findChildren(ChartPicture):
            chart.set_zoom(zoom)
        super().resizeEvent(event)
