"""A row for each trainee, sortable by any column."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from trainer.ui.kit import theme
from trainer.ui.kit.painting import text_width
from trainer.ui.kit.tables import dress_table, size_rows

_WIDEST_COLUMN, _PADDING, _ROW_HEIGHT = 230, 20, 30


class Mark(Struct, frozen=True):
    text: str
    order: float | str = -1  # of one type throughout a column
    tone: str = "text"


NO_MARK = Mark("–", tone="muted")


class _Cell(QTableWidgetItem):
    def __init__(self, mark: Mark, trainee_id: str) -> None:
        super().__init__(mark.text)
        self.order, self.trainee_id = mark.order, trainee_id
        self.setForeground(theme.colour(mark.tone))

    def __lt__(self, other: QTableWidgetItem) -> bool:
        return isinstance(other, _Cell) and bool(self.order < other.order)  # type: ignore[operator]


class MarksTable(QTableWidget):
    def __init__(
        self, name: str, headings: Sequence[str], rows: Mapping[str, Sequence[Mark]]
    ) -> None:
        """`rows` go by trainee's id, and keep their order until a heading is chosen."""
        super().__init__(len(rows), len(headings))
        self._headings, self._sorted_by = list(headings), (-1, False)
        dress_table(self, name)
        size_rows(self, _ROW_HEIGHT)
        self.setHorizontalHeaderLabels(self._headings)
        self.horizontalHeader().sectionClicked.connect(self._sort_by)
        texts = [set(heading.split("\n")) for heading in headings]
        for down, (trainee_id, marks) in enumerate(rows.items()):
            for across, mark in enumerate(marks):
                self.setItem(down, across, _Cell(mark, trainee_id))
                texts[across].add(mark.text)
        widest = (max(text_width(text, theme.SMALL) for text in column) for column in texts)
        self._widths = [min(width + _PADDING, _WIDEST_COLUMN) for width in widest]

    def keyboardSearch(self, search: str) -> None:
        """Letters are the keys of the buttons around it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        stretch = max(1, self.viewport().width() / sum(self._widths))
        for across, width in enumerate(self._widths):
            self.setColumnWidth(across, int(width * stretch))

    def _sort_by(self, column: int) -> None:
        is_downward = self._sorted_by == (column, False)
        self._sorted_by, order = (column, is_downward), Qt.SortOrder
        self.sortItems(column, order.DescendingOrder if is_downward else order.AscendingOrder)
        arrow = "↓" if is_downward else "↑"
        self.setHorizontalHeaderLabels(
            [heading + arrow * (across == column) for across, heading in enumerate(self._headings)]
        )

    def sort_by_current_column(self) -> None:
        self._sort_by(max(0, self.currentColumn()))

    def _id_at(self, down: int) -> str:
        cell = self.item(down, 0)
        return cell.trainee_id if isinstance(cell, _Cell) else ""

    def choose(self, trainee_id: str) -> None:
        rows = (down for down in range(self.rowCount()) if self._id_at(down) == trainee_id)
        self.setCurrentCell(next(rows, 0), 0)

    @property
    def chosen_id(self) -> str:
        """Empty in a class with no trainees."""
        return self._id_at(max(0, self.currentRow()))
