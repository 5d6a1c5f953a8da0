"""What to teach next, and the things to teach it with."""

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.language import _
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.kit import theme
from trainer.ui.kit.growing import Growing
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.text import group_title

_TILES_ACROSS = 2


def _tiles(context: ClassContext) -> list[QWidget]:
    return []


def _in_a_grid(tiles: list[QWidget]) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(10)
    for index, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(index, _TILES_ACROSS))
    return grid


def teach_tab(context: ClassContext) -> QWidget:
    lesson = column(group_title(_("Tomorrow's lesson")), STRETCH)
    tools = column(group_title(_("For the classroom")), (_in_a_grid(_tiles(context)), 1))
    return Growing(row((lesson, 4), (tools, 3), gap=theme.GAP))
