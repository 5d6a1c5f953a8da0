"""Trainees against drills, sortable by any column."""

from collections.abc import Sequence
from textwrap import fill

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QTableWidget, QTableWidgetItem

from trainer.engine.game import Game
from trainer.engine.words import percent, seconds_text
from trainer.language import _
from trainer.training.audition.wording import outcome
from trainer.training.catalogue import drills_for
from trainer.training.course.class_report import TraineeReport
from trainer.training.results.tally import Tally
from trainer.ui.kit import theme
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.painting import LEFT, text_width

_WIDEST_COLUMN, _PADDING = 170, 17
_OUTCOME_LETTERS = 12  # to a line
_ENOUGH_ANSWERS = 20


class _Cell(QTableWidgetItem):
    def __init__(self, text: str, order: float | str, trainee_id: str) -> None:
        super().__init__(text)
        self.order, self.trainee_id = order, trainee_id

    def __lt__(self, other: QTableWidgetItem) -> bool:
        return isinstance(other, _Cell) and bool(self.order < other.order)  # type: ignore[operator]


def _figures(tally: Tally) -> str:
    """A share of a handful of answers would mislead, so those are counted out."""
    few = tally.attempts < _ENOUGH_ANSWERS
    right = (
        _("{right} of {count}").format(right=tally.correct, count=tally.attempts)
        if few
        else percent(tally.accuracy)
    )
    return f"{right}\n{seconds_text(tally.median_seconds)}"


def _on_two_lines(heading: str) -> str:
    return "\n".join(heading.rsplit(" ", 1))


def _cells(game: Game, each: TraineeReport) -> list[tuple[str, float | str]]:
    audition, last = each.audition, each.last_practice
    cells: list[tuple[str, float | str]] = [
        (each.name + (" *" if each.other_rules else ""), each.name.casefold()),
        (each.readiness, -each.requirements if each.drills else -1000),
        (fill(outcome(audition), _OUTCOME_LETTERS), audition.passed) if audition else ("–", -1),
        (short_date(last) if last else "–", last.toordinal() if last else 0),
    ]
    for tally in (each.drills.get(drill.id) for drill in drills_for(game)):
        cells.append((_figures(tally), tally.accuracy) if tally else ("–", -1))
    return cells


class ClassTable(QTableWidget):
    def __init__(self, game: Game, reports: Sequence[TraineeReport]) -> None:
        headings = [
            _("Trainee"),
            _("Readiness"),
            _("Audition"),
            _("Last practice"),
            *(d.title for d in drills_for(game)),
        ]
        super().__init__(len(reports), len(headings))
        self.setAccessibleName(_("The class"))
        self.setStyleSheet(theme.control_style())
        self.setFont(theme.font(theme.SMALL))
        self._headings = list(map(_on_two_lines, headings))
        self.setHorizontalHeaderLabels(self._headings)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setFont(theme.font(theme.SMALL))
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        for down, report in enumerate(reports):
            for across, (text, order) in enumerate(_cells(game, report)):
                self.setItem(down, across, _Cell(text, order, report.trainee_id))
        self.setSortingEnabled(True)
        self._fit_columns()
        self.horizontalHeader().setSortIndicatorShown(False)
        self.horizontalHeader().sortIndicatorChanged.connect(self._show_order)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.resizeRowsToContents()

    def _show_order(self, column: int, order: Qt.SortOrder) -> None:
        arrow = "↑" if order == Qt.SortOrder.AscendingOrder else "↓"
        self.setHorizontalHeaderLabels(
            [heading + arrow * (across == column) for across, heading in enumerate(self._headings)]
        )

    def _fit_columns(self) -> None:
        """Qt's own widths, made for its own sorting arrow, would not fit a small screen."""
        for across in range(self.columnCount()):
            cells = (self.item(down, across) for down in range(self.rowCount()))
            texts = (cell.text() for cell in (self.horizontalHeaderItem(across), *cells) if cell)
            lines = (line for text in texts for line in text.split("\n"))
            widest = max(text_width(line, theme.SMALL) for line in lines)
            self.setColumnWidth(across, min(round(widest) + _PADDING, _WIDEST_COLUMN))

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
