"""A small table of text."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from trainer.ui.kit import theme
from trainer.ui.kit.layout import Panel
from trainer.ui.kit.painting import LEFT, RIGHT
from trainer.ui.kit.text import Text


def text_grid(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Panel:
    grid = QGridLayout()
    grid.setContentsMargins(18, 12, 18, 12)
    grid.setVerticalSpacing(8)
    grid.setHorizontalSpacing(18)
    grid.setColumnStretch(0, 1)
    for down, cells in enumerate([headings, *rows]):
        for across, cell in enumerate(cells):
            label = Text(cell, theme.BODY - 1) if down else Text(cell, theme.SMALL, "muted")
            label.setAlignment(RIGHT if across else LEFT)
            label.setWordWrap(not across)
            grid.addWidget(label, down, across)
    return Panel(grid)
