"""Trainees by unit. A weak score is boxed and marked, as well as coloured."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from trainer.language import _, ngettext
from trainer.training.classroom.unit_scores import UnitScore
from trainer.ui.features.classroom.trainee_table import TraineeCell, TraineeLine, TraineeTable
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
from trainer.ui.kit.tables import Index

_WEAK_MARK = "▼"
_NAME_WIDTH, _NARROWEST, _HEADER_HEIGHT = 130, 62, 54
_LOWEST_ROW, _HIGHEST_ROW = 27, 44
_HEADING_SIZE = theme.SMALL - 1


class GridRow(Struct, frozen=True):
    name: str
    scores: Mapping[str, UnitScore]  # by unit
    is_class: bool = False


class UnitGrid(TraineeTable):
    """A grid of scores by unit. Its owner orders the rows and handles clicks on the headings."""

    def __init__(self, titles: Mapping[str, str], standard: int) -> None:
        super().__init__(_("Scores by unit"), [_("Trainee"), *titles.values()], ())
        self.rows: Sequence[GridRow] = ()
        self.units, self._standard = ["", *titles], standard  # by column
        self.setItemDelegate(_Painter(self))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        header, pixels = self.horizontalHeader(), theme.font(_HEADING_SIZE).pixelSize()
        header.sectionClicked.disconnect(self.sort_by)
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        at_the_foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        header.setDefaultAlignment(at_the_foot | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap.value))
        header.setStyleSheet(f"font-size: {pixels}px")
        header.setFixedHeight(round(_HEADER_HEIGHT * pixels / _HEADING_SIZE))

    def cell(self, row: GridRow, column: int) -> TraineeCell:
        if (score := row.scores.get(self.units[column])) is None:
            return TraineeCell("" if column else row.name)
        if score.is_weak(self._standard):
            spoken = _("{score}, weak").format(score=score.text)
            return TraineeCell(_WEAK_MARK + score.text, tone="wrong", spoken=spoken)
        return TraineeCell(score.text, tone="muted" if score.percent is None else "right")

    def show_rows(self, rows: Sequence[GridRow], weak_counts: Mapping[str, int]) -> None:
        """Shows these rows, and keeps the same cell chosen if it is still there."""
        before, column = self.chosen_id, max(0, self.currentIndex().column())
        counts = (weak_counts.get(unit) for unit in self.units)
        weak = (
            ngettext("{count} weak", "{count} weak", count).format(count=count) if count else ""
            for count in counts
        )
        self.rows = rows
        self.show_lines(
            [f"{title}\n{note}" for title, note in zip(self.headings, weak, strict=True)],
            [TraineeLine(each.name, each.name, partial(self.cell, each)) for each in rows],
        )
        self.choose(before, column)
        self.fit_columns()

    @property
    def chosen_row(self) -> GridRow | None:
        down = self.currentIndex().row()
        return self.rows[down] if down >= 0 else None

    def width_needed(self, column: int) -> float:
        """Returns a width that holds the column's heading on two lines."""
        words = self.headings[column].split()
        halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
        needed = min(max(text_width(half, _HEADING_SIZE) for half in pair) for pair in halves)
        return max(_NARROWEST, needed + 12) if column else _NAME_WIDTH

    def fit_columns(self) -> None:
        to_fill = self.viewport().height() // max(1, len(self.rows))
        self.verticalHeader().setDefaultSectionSize(min(max(to_fill, _LOWEST_ROW), _HIGHEST_ROW))
        super().fit_columns()


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: UnitGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, row = QRectF(option.rect).adjusted(2, 2, -2, -2), self._grid.rows[index.row()]
        cell = self._grid.cell(row, index.column())
        is_weak = cell.tone == "wrong"
        painter.save()
        painter.setRenderHints(SMOOTH)
        if row.is_class:
            painter.fillRect(option.rect, theme.colour("raised"))
        if is_weak or cell.tone == "right":
            fill_rounded(painter, box, theme.colour(cell.tone, 255 if is_weak else 36), 6)
        if option.state & QStyle.StateFlag.State_Selected:
            outline_rounded(painter, QRectF(option.rect), theme.colour("text"), 7)
        ink = {"wrong": "panel", "right": "text"}.get(cell.tone, cell.tone)
        room, align = (box, CENTRE) if index.column() else (box.adjusted(6, 0, 0, 0), LEFT)
        write(painter, room, cell.text, ink, theme.SMALL, bold=is_weak or row.is_class, align=align)
        painter.restore()
