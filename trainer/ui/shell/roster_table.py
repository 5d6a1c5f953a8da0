"""A roster's sheet as it was saved, and beside each row the trainee that it makes."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from trainer.engine.words import labelled
from trainer.language import _
from trainer.storage.exchange.roster_layout import RosterLayout
from trainer.storage.exchange.sheets import column_letter
from trainer.ui.kit import theme
from trainer.ui.kit.layout import row
from trainer.ui.kit.tables import Index, dress_table, size_rows
from trainer.ui.shell.roster_draft import DraftRow

TICK, NAME, NOTE, LINE, FIRST_CELL = range(5)
_ROW_HEIGHT, _TRAINEES_WIDTH = 26, 440
_TICK_WIDTH, _NAME_WIDTH, _WIDEST_CELL = 32, 170, 220
_ROWS_MEASURED = 100
_UNSEEN_BAR = "QScrollBar::handle:horizontal, QTableView::corner { background: none; border: none }"
_ROLE = Qt.ItemDataRole
_TOP = QModelIndex()


def _text_of(drafted: DraftRow, across: int) -> str:
    if across >= FIRST_CELL:
        return " ".join(drafted.row.cell(across - FIRST_CELL).split())
    tick = "✓" if drafted.outcome.listed else "–" if drafted.can_be_ticked else ""
    note = f"{drafted.outcome.note}\u00a0▼" if drafted.choices else drafted.outcome.note
    return (tick, drafted.name, note, str(drafted.row.line))[across]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[DraftRow] = []
        self.layout = RosterLayout()
        self.width = 0

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else FIRST_CELL + self.width

    def _use_of(self, column: int) -> str:
        layout = self.layout
        if column in layout.name_columns:
            return _("Name")
        if column in layout.last_name_columns:
            return _("Last name")
        return _("Badge") if column == layout.badge_column else ""

    def headerData(self, across: int, way: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if way != Qt.Orientation.Horizontal or role != _ROLE.DisplayRole:
            return None
        if across < FIRST_CELL:
            return _("Trainee") if across == NAME else ""
        letter, use = column_letter(across - FIRST_CELL), self._use_of(across - FIRST_CELL)
        return labelled(letter, use) if use else letter

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        drafted, across = self.rows[index.row()], index.column()
        is_used = across >= FIRST_CELL and bool(self._use_of(across - FIRST_CELL))
        is_taken = drafted.outcome.listed is not None
        if role == _ROLE.DisplayRole:
            return _text_of(drafted, across)
        if role == _ROLE.ForegroundRole and across == NOTE:
            return theme.colour(drafted.outcome.tone)
        if role == _ROLE.ForegroundRole and drafted.is_headings and is_used:
            return theme.colour("accent")
        if role == _ROLE.ForegroundRole:
            return theme.colour("text" if is_taken and (is_used or across < NOTE) else "muted")
        if role == _ROLE.BackgroundRole and is_used and is_taken:
            return theme.colour("gold", 36)
        return None


class _Half(QTableView):
    def __init__(self, name: str, model: _Model, change_row: Callable[[int], object]) -> None:
        super().__init__()
        self._change_row = change_row
        self.setModel(model)
        dress_table(self, name)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setResizeContentsPrecision(_ROWS_MEASURED)
        self.horizontalHeader().setStretchLastSection(True)
        self.clicked.connect(lambda index: change_row(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar, key = self.horizontalScrollBar(), event.key()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            bar.setValue(bar.value() + bar.pageStep() // (3 if key == Qt.Key.Key_Right else -3))
        elif key != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif self.currentIndex().isValid() and not event.isAutoRepeat():
            self._change_row(self.currentIndex().row())

    def scrollTo(
        self,
        index: Index,
        hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible,
    ) -> None:
        """Scrolls up or down only, since a whole row is chosen and never one cell."""
        across = self.horizontalScrollBar().value()
        super().scrollTo(index, hint)
        self.horizontalScrollBar().setValue(across)


class RosterTable(QWidget):
    """Two tables that scroll as one, so that the trainees stay in view beside a wide sheet."""

    def __init__(
        self, change_row: Callable[[int], object], change_column: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._model = _Model(self)
        self._cells = _Half(_("Rows of the sheet"), self._model, change_row)
        self._trainees = _Half(_("Names on the roster"), self._model, change_row)
        self._trainees.setSelectionModel(self._cells.selectionModel())
        self._trainees.setWordWrap(True)
        self._trainees.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._trainees.setStyleSheet(self._trainees.styleSheet() + _UNSEEN_BAR)
        self._trainees.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._cells.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for one, other in ((self._cells, self._trainees), (self._trainees, self._cells)):
            one.verticalScrollBar().valueChanged.connect(other.verticalScrollBar().setValue)
        self._cells.horizontalScrollBar().rangeChanged.connect(self._keep_level)
        self._trainees.verticalScrollBar().rangeChanged.connect(self._keep_level)
        header = self._cells.horizontalHeader()
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        header.sectionPressed.disconnect()  # which would select the column
        header.sectionClicked.connect(
            lambda across: across >= FIRST_CELL and change_column(across - FIRST_CELL)
        )
        self.setFocusProxy(self._cells)
        self.setLayout(row((self._cells, 1), self._trainees, gap=6))
        for half in (self._cells, self._trainees):
            size_rows(half, _ROW_HEIGHT)
        self._trainees.setFixedWidth(_TRAINEES_WIDTH)
        self._fit_columns()
        self._fit_rows()

    def _keep_level(self) -> None:
        """Gives the trainees the same room as the sheet, and the same top row."""
        has_bar, policy = self._cells.horizontalScrollBar().maximum() > 0, Qt.ScrollBarPolicy
        self._trainees.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if has_bar else policy.ScrollBarAlwaysOff
        )
        self._trainees.verticalScrollBar().setValue(self._cells.verticalScrollBar().value())

    def showEvent(self, event: QShowEvent) -> None:
        self._scroll_to_the_headings()

    def _scroll_to_the_headings(self) -> None:
        rows, chosen = self._model.rows, self._model.layout.headings
        headings = (down for down, each in enumerate(rows) if each.row == chosen)
        top = self._model.index(max(0, next(headings, 0) - 1), LINE)
        self._cells.scrollTo(top, QAbstractItemView.ScrollHint.PositionAtTop)

    def show_sheet(self, rows: list[DraftRow], layout: RosterLayout) -> None:
        """Shows another sheet, or the same one read in another way."""
        model, across = self._model, self._cells.horizontalScrollBar().value()
        model.beginResetModel()
        model.rows, model.layout = rows, layout
        model.width = max(len(each.row.cells) for each in rows)
        model.endResetModel()
        self._fit_columns()
        self._fit_rows()
        self._cells.horizontalScrollBar().setValue(across)
        names = (down for down, each in enumerate(rows) if each.name)
        self.go_to(next(names, 0))
        self._scroll_to_the_headings()

    def show_outcomes(self, rows: list[DraftRow]) -> None:
        """Shows what is now to be done with the same rows, without scrolling."""
        model = self._model
        model.rows = rows
        last = model.index(len(rows) - 1, model.columnCount() - 1)
        model.dataChanged.emit(model.index(0, 0), last)
        self._fit_rows()

    @property
    def current(self) -> int:
        return self._cells.currentIndex().row()

    def go_to(self, down: int) -> None:
        self._cells.setCurrentIndex(self._model.index(down, LINE))

    def under_row(self, down: int) -> QPoint:
        """Returns where on the screen a row's menu opens."""
        box = self._trainees.visualRect(self._model.index(down, NAME))
        return self._trainees.viewport().mapToGlobal(box.bottomLeft())

    def under_column(self, column: int) -> QPoint:
        """Returns where on the screen a column's menu opens."""
        left = max(0, self._cells.columnViewportPosition(FIRST_CELL + column))
        return self._cells.viewport().mapToGlobal(QPoint(left, 0))

    def _fit_columns(self) -> None:
        cells, trainees = self._cells, self._trainees
        for across in range(self._model.columnCount()):
            cells.setColumnHidden(across, across < LINE)
            trainees.setColumnHidden(across, across >= LINE)
            if across >= LINE:
                cells.resizeColumnToContents(across)
                width = cells.columnWidth(across) + 8
                cells.setColumnWidth(across, min(width, _WIDEST_CELL))
        trainees.setColumnWidth(TICK, _TICK_WIDTH)
        trainees.setColumnWidth(NAME, _NAME_WIDTH)

    def _fit_rows(self) -> None:
        """Makes a row tall enough for the whole of its name and its note."""
        metrics, usual = self._trainees.fontMetrics(), _ROW_HEIGHT
        padding = 16
        note_width = _TRAINEES_WIDTH - _TICK_WIDTH - _NAME_WIDTH - 20 - padding
        widths = {NAME: _NAME_WIDTH - padding, NOTE: note_width}

        def height(text: str, width: int) -> int:
            if metrics.horizontalAdvance(text) < width:
                return usual
            wrapped = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
            return wrapped.height() + usual - metrics.height()

        for down, drafted in enumerate(self._model.rows):
            tallest = max(height(_text_of(drafted, at), width) for at, width in widths.items())
            if tallest != self._cells.rowHeight(down):
                self._cells.setRowHeight(down, tallest)
                self._trainees.setRowHeight(down, tallest)
