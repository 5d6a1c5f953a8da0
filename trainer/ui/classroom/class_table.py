"""Trainees against drills, sortable by any column."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QTableWidget, QTableWidgetItem

from trainer.engine.game import Game
from trainer.engine.words import percent
from trainer.training.class_report import Standing
from trainer.training.drills import drills_for
from trainer.ui import theme

_WIDEST_COLUMN = 190


class _Cell(QTableWidgetItem):
    def __init__(self, text: str, order: float | str, trainee_id: str) -> None:
        super().__init__(text)
        self.order, self.trainee_id = order, trainee_id

    def __lt__(self, other: QTableWidgetItem) -> bool:
        return isinstance(other, _Cell) and bool(self.order < other.order)  # type: ignore[operator]


def _cells(game: Game, each: Standing) -> list[tuple[str, float | str]]:
    audition, last = each.audition, each.last_practice
    cells: list[tuple[str, float | str]] = [
        (each.name + (" *" if each.other_rules else ""), each.name.casefold()),
        (each.readiness, -each.hurdles if each.drills else -1000),
        (audition.outcome if audition else "–", audition.passed if audition else -1),
        (f"{last.day} {last:%b}" if last else "–", last.toordinal() if last else 0),
    ]
    for tally in (each.drills.get(drill.id) for drill in drills_for(game)):
        figures = (
            f"{percent(tally.accuracy)} of {tally.attempts:,}\n{tally.median_seconds:.1f} s"
            if tally
            else "–"
        )
        cells.append((figures, tally.accuracy if tally else -1))
    return cells


class ClassTable(QTableWidget):
    def __init__(self, game: Game, standings: Sequence[Standing]) -> None:
        headings = [
            "Trainee",
            "Readiness",
            "Audition",
            "Last practice",
            *(d.title for d in drills_for(game)),
        ]
        super().__init__(len(standings), len(headings))
        self.setAccessibleName("The class")
        self.setStyleSheet(theme.control_style())
        self.setFont(theme.font(theme.SMALL))
        self.setHorizontalHeaderLabels(headings)
        self.horizontalHeader().setFont(theme.font(theme.SMALL))
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        for down, standing in enumerate(standings):
            for across, (text, order) in enumerate(_cells(game, standing)):
                self.setItem(down, across, _Cell(text, order, standing.trainee_id))
        self.setSortingEnabled(True)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.resizeColumnsToContents()
        self.setColumnWidth(0, min(self.columnWidth(0), _WIDEST_COLUMN))
        self.resizeRowsToContents()

    def choose(self, trainee_id: str) -> None:
        cells = (self.item(down, 0) for down in range(self.rowCount()))
        self.setCurrentCell(
            next(
                (c.row() for c in cells if isinstance(c, _Cell) and c.trainee_id == trainee_id), 0
            ),
            0,
        )

    @property
    def chosen_id(self) -> str:
        cell = self.item(max(0, self.currentRow()), 0)
        assert isinstance(cell, _Cell)
        return cell.trainee_id

    def sort_by_current_column(self) -> None:
        header, column = self.horizontalHeader(), max(0, self.currentColumn())
        ascending = (
            header.sortIndicatorSection() == column
            and header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        )
        self.sortByColumn(
            column, Qt.SortOrder.DescendingOrder if ascending else Qt.SortOrder.AscendingOrder
        )
