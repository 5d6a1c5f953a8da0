"""Trainees by unit. A weak score is boxed and marked, as well as coloured."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from trainer.language import _, ngettext
from trainer.training.classroom.unit_scores import UnitScore
from trainer.ui.kit import theme
from trainer.ui.kit.painting import (
    CENTRE,
    LEFT,
    SMOOTH,
    fill_rounded,
    outline_rounded,
    text_width,
    write,
)
from trainer.ui.kit.tables import Index, dress_table

_WEAK_MARK = "▼"
_NAME_WIDTH, _NARROWEST, _HEADER_HEIGHT = 130, 62, 54
_LOWEST_ROW, _HIGHEST_ROW = 27, 44
_HEADING_SIZE = theme.SMALL - 1


class GridRow(Struct, frozen=True):
    name: str
    scores: Mapping[str, UnitScore]  # by unit
    is_class: bool = False


class _Scores(QAbstractTableModel):
    """It tells a screen reader what the delegate paints."""

    def __init__(self, parent: QTableView, titles: Mapping[str, str], standard: int) -> None:
        super().__init__(parent)
        self.rows: Sequence[GridRow] = ()
        self.units, self.headings = ["", *titles], [_("Trainee"), *titles.values()]
        self.standard = standard
        self.weak_counts: Mapping[str, int] = {}

    def score_at(self, index: Index) -> UnitScore | None:
        return self.rows[index.row()].scores.get(self.units[index.column()])

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.units)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        if (score := self.score_at(index)) is None:
            return "" if index.column() else self.rows[index.row()].name
        if not score.is_weak(self.standard):
            return score.text
        is_spoken = role == Qt.ItemDataRole.AccessibleTextRole
        return _("{score}, weak").format(score=score.text) if is_spoken else _WEAK_MARK + score.text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        count = self.weak_counts.get(self.units[section])
        if not count:
            return self.headings[section] + "\n"
        weak = ngettext("{count} weak", "{count} weak", count).format(count=count)
        return f"{self.headings[section]}\n{weak}"


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: QTableView, scores: _Scores) -> None:
        super().__init__(grid)
        self._grid, self._scores = grid, scores

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, size = QRectF(option.rect).adjusted(2, 2, -2, -2), self._size()
        score, line = self._scores.score_at(index), self._scores.rows[index.row()]
        is_weak = score is not None and score.is_weak(self._scores.standard)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if line.is_class:
            painter.fillRect(option.rect, theme.colour("raised"))
        if is_weak:
            fill_rounded(painter, box, theme.colour("wrong"), 6)
        elif score and score.percent is not None:
            fill_rounded(painter, box, theme.colour("right", 36), 6)
        if option.state & QStyle.StateFlag.State_Selected:
            outline_rounded(painter, QRectF(option.rect), theme.colour("text"), 7)
        is_faint = score is not None and score.percent is None
        tone = "panel" if is_weak else "muted" if is_faint else "text"
        room, align = (box, CENTRE) if score else (box.adjusted(6, 0, 0, 0), LEFT)
        write(painter, room, index.data(), tone, size, bold=is_weak or line.is_class, align=align)
        painter.restore()

    def _size(self) -> int:
        return theme.SMALL


class UnitGrid(QTableView):
    def __init__(self, titles: Mapping[str, str], standard: int) -> None:
        super().__init__()
        self._scores = _Scores(self, titles, standard)
        self.setModel(self._scores)
        dress_table(self, _("Scores by unit"))
        self.setItemDelegate(_Painter(self, self._scores))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        header = self.horizontalHeader()
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        at_the_foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        header.setDefaultAlignment(at_the_foot | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap.value))

    def show_rows(self, rows: Sequence[GridRow], weak_counts: Mapping[str, int]) -> None:
        """The same cell stays chosen, if it is still there."""
        before, column = self.chosen_row, max(0, self.currentIndex().column())
        self._scores.beginResetModel()
        self._scores.rows, self._scores.weak_counts = rows, weak_counts
        self._scores.endResetModel()
        down = next((down for down, each in enumerate(rows) if each is before), 0)
        self.setCurrentIndex(self._scores.index(down, column))
        self._fit()

    @property
    def chosen_row(self) -> GridRow | None:
        down = self.currentIndex().row()
        return self._scores.rows[down] if down >= 0 else None

    def unit_in(self, column: int) -> str:
        """Empty for the column of names."""
        return self._scores.units[column]

    def keyboardSearch(self, search: str) -> None:
        """Letters are the keys of the buttons around it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        header = self.horizontalHeader()
        font = theme.font(_HEADING_SIZE)
        header.setStyleSheet(f"font-size: {font.pixelSize()}px")
        header.setFixedHeight(round(_HEADER_HEIGHT * font.pixelSize() / _HEADING_SIZE))
        to_fill = self.viewport().height() / max(1, len(self._scores.rows))
        height = min(max(to_fill, _LOWEST_ROW), _HIGHEST_ROW)
        self.verticalHeader().setDefaultSectionSize(int(height))
        widths = [_NAME_WIDTH, *map(_width_under, self._scores.headings[1:])]
        shown = [width for column, width in enumerate(widths) if not self.isColumnHidden(column)]
        stretch = max(1, self.viewport().width() / sum(shown))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, int(width * stretch))


def _width_under(heading: str) -> float:
    """Enough for the heading on two lines."""
    words = heading.split()
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
    needed = min(max(text_width(half, _HEADING_SIZE) for half in pair) for pair in halves)
    return max(_NARROWEST, needed + 12)
