"""Picture tiles of one size, in rows that fill a page, or scroll if there are many."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.ui.kit.growing import Grows


class TileGrid(Grows, QWidget):
    def __init__(self, tiles: Sequence[QWidget], most_across: int, lowest: int) -> None:
        """`lowest` is the least height of a tile."""
        super().__init__()
        self._tiles, self._lowest = tiles, lowest
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        for index, tile in enumerate(tiles):
            grid.addWidget(tile, *divmod(index, most_across))
        self.fit_growth()

    def fit_growth(self) -> None:
        for tile in self._tiles:
            tile.setMinimumHeight(self.grown(self._lowest))
