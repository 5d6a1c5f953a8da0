"""Qt's tables, in the theme."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT

_PADDING = "QTableView::item { padding-left: 6px; } QHeaderView::section { padding-left: 9px; }"

Index = QModelIndex | QPersistentModelIndex


class _KeepsItsColour(QStyledItemDelegate):
    """Keeps each cell's colour in the chosen row, where Qt would make a pass look like a fail."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if colour := index.data(Qt.ItemDataRole.ForegroundRole):
            option.palette.setBrush(QPalette.ColorRole.HighlightedText, colour)


def dress_table(table: QTableView, name: str) -> None:
    """Makes it a list of rows to choose from, which nobody can type over."""
    table.setAccessibleName(name)
    table.setStyleSheet(theme.control_style() + _PADDING)
    table.setItemDelegate(_KeepsItsColour(table))
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.verticalHeader().hide()
    table.horizontalHeader().setDefaultAlignment(LEFT)
    table.horizontalHeader().setHighlightSections(False)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)


def size_rows(table: QTableView, row_height: int) -> None:
    """Sets the height of its rows, and the small type that goes in them."""
    font = theme.font(theme.SMALL)
    table.setFont(font)
    table.horizontalHeader().setStyleSheet(f"font-size: {font.pixelSize()}px")
    table.verticalHeader().setDefaultSectionSize(row_height)
