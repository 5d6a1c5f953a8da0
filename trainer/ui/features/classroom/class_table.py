"""A line for each trainee, to find by name or sort by any column."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from trainer.engine.game import Game
from trainer.engine.words import percent
from trainer.language import _, pgettext
from trainer.storage.people.names import is_found_by, sort_key
from trainer.training.course.class_report import TraineeReport, tasks_left
from trainer.training.drills import drills_for
from trainer.training.model.tally import Tally
from trainer.training.runs.audition.wording import outcome
from trainer.ui.kit import theme
from trainer.ui.kit.dates import short_date
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.painting import text_width
from trainer.ui.kit.tables import Index, dress_table, size_rows

_WIDEST_COLUMN, _PADDING, _ROW_HEIGHT = 170, 26, 34
_ARROW = 12  # beside the heading of the column that is sorted by
_ENOUGH_ANSWERS = 20
_WORDY_COLUMNS = 4  # the rest hold scores


class _Cell(Struct, frozen=True):
    text: str = "–"
    order: float = -1
    tone: str = "muted"


def share_right(right: int, answers: int) -> str:
    """A share of a handful of answers would mislead, so those are counted out."""
    if answers < _ENOUGH_ANSWERS:
        return _("{right} of {count}").format(right=right, count=answers)
    return percent(right / answers)


def _name(report: TraineeReport) -> _Cell:
    return _Cell(report.name + (" *" if report.also_practised else ""), 0, "text")


def _readiness(report: TraineeReport) -> _Cell:
    if not report.drills:
        return _Cell(report.readiness, -1000)
    return _Cell(report.readiness, -report.requirements, "text" if report.requirements else "right")


def _audition(report: TraineeReport) -> _Cell:
    result = report.audition
    if result is None:
        return _Cell()
    return _Cell(outcome(result), result.passed, "right" if result.passed else "wrong")


def _last_practice(report: TraineeReport) -> _Cell:
    day = report.last_practice
    return _Cell(short_date(day), day.toordinal(), "text") if day else _Cell()


def _accuracy(drill_id: str, report: TraineeReport) -> _Cell:
    """With no drill, over them all."""
    tallies: list[Tally] = [each for key, each in report.drills.items() if drill_id in ("", key)]
    right, answers = sum(each.correct for each in tallies), sum(each.attempts for each in tallies)
    return _Cell(share_right(right, answers), right / answers, "text") if answers else _Cell()


class _Lines(QAbstractTableModel):
    """Cells are worked out only as they come into view."""

    def __init__(self, parent: QWidget, game: Game, reports: Sequence[TraineeReport]) -> None:
        super().__init__(parent)
        self.columns: list[tuple[str, Callable[[TraineeReport], _Cell]]] = [
            (_("Trainee"), _name),
            (_("Readiness"), _readiness),
            (_("Last practice"), _last_practice),
            (_("Audition"), _audition),
            (pgettext("a column of right answers", "Right"), partial(_accuracy, "")),
            *((drill.title, partial(_accuracy, drill.id)) for drill in drills_for(game)),
        ]
        self.everyone = sorted(reports, key=lambda each: sort_key(each.name))
        self.shown, self.sorted_by, self.is_reversed = self.everyone, 0, False

    def arrange(self, typed: str) -> None:
        self.beginResetModel()
        found = [each for each in self.everyone if is_found_by(each.name, typed)]
        cell = self.columns[self.sorted_by][1]
        self.shown = sorted(found, key=lambda each: cell(each).order)
        if self.is_reversed:
            self.shown.reverse()
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.shown)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ForegroundRole):
            return None
        cell = self.columns[index.column()][1](self.shown[index.row()])
        return cell.text if role == Qt.ItemDataRole.DisplayRole else theme.colour(cell.tone)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        arrow = " ↓" if self.is_reversed else " ↑"
        return self.columns[section][0] + arrow * (section == self.sorted_by)


class ClassTable(QTableView):
    """It shows as many columns as fit, and always the one that it is sorted by."""

    chose = Signal()

    def __init__(self, game: Game, reports: Sequence[TraineeReport]) -> None:
        super().__init__()
        self._lines, self._typed = _Lines(self, game, reports), ""
        self.setModel(self._lines)
        dress_table(self, _("The class"))
        size_rows(self, _ROW_HEIGHT)
        self.horizontalHeader().setFixedHeight(_ROW_HEIGHT)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)
        self.selectionModel().currentRowChanged.connect(self.chose)
        self._widths = [self._width_for(column) for column in range(len(self._lines.columns))]

    def _width_for(self, column: int) -> float:
        title, cell = self._lines.columns[column]
        texts = {share_right(_ENOUGH_ANSWERS - 1, _ENOUGH_ANSWERS - 1)}
        if cell is _readiness:  # which is too slow to find for everyone
            texts = {tasks_left(88), _("Not started"), _("Other rules")}
        elif column < _WORDY_COLUMNS:
            texts = {cell(each).text for each in self._lines.everyone}
        widest = max(
            text_width(text, theme.SMALL) for text in (title, *sorted(texts, key=len)[-5:])
        )
        return min(widest + _PADDING, _WIDEST_COLUMN)

    @property
    def chosen(self) -> TraineeReport | None:
        shown = self._lines.shown
        return shown[max(0, self.currentIndex().row())] if shown else None

    def choose(self, trainee_id: str) -> None:
        ids = [each.trainee_id for each in self._lines.shown]
        self.selectRow(ids.index(trainee_id) if trainee_id in ids else 0)
        self.chose.emit()

    def narrow(self, typed: str) -> None:
        self._typed = typed
        self._lines.arrange(typed)
        self.choose("")

    def sort_by(self, column: int) -> None:
        lines = self._lines
        lines.is_reversed = column == lines.sorted_by and not lines.is_reversed
        lines.sorted_by = column
        self.narrow(self._typed)
        self._fit()

    def offer_sorting(self, button: QWidget) -> None:
        menu = Menu(button)
        for column, (title, _cell) in enumerate(self._lines.columns):
            is_current = column == self._lines.sorted_by
            menu.offer(title, partial(self.sort_by, column), current=is_current)
        menu.open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self.scrollTo(self.currentIndex())

    def _fit(self) -> None:
        room = self.viewport().width()
        widths, shown = self._widths.copy(), {0, self._lines.sorted_by}
        widths[self._lines.sorted_by] += _ARROW
        for column in range(len(widths)):
            if sum(widths[each] for each in shown | {column}) > room:
                break
            shown.add(column)
        scale = room / sum(widths[each] for each in shown)
        for column, width in enumerate(widths):
            self.setColumnHidden(column, column not in shown)
            if column in shown:
                self.setColumnWidth(column, int(width * scale))
