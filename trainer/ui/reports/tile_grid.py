"""Picture tiles of one size, in rows that fill a page, or scroll if there are many."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget


class TileGrid(QWidget):
    def __init__(self, tiles: Sequence[QWidget], most_across: int, lowest: int) -> None:
        """`lowest` is the least height of a tile."""
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        for index, tile in enumerate(tiles):
            grid.addWidget(tile, *divmod(index, most_across))
            tile.setMinimumHeight(lowest)
