"""A small picture of a report, which is also a button."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.language import _
from trainer.training.classroom.results import ClassResults
from trainer.training.course.wording import unit_title
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Style
from trainer.ui.kit.control import Action, Control
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.layout import Scroller, column
from trainer.ui.kit.painting import (
    CENTRE,
    blank_pixmap,
    cut_short,
    fill_rounded,
    outline_rounded,
    painting,
    write,
)
from trainer.ui.paper.documents import OnePage
from trainer.ui.paper.pages import INK, WHITE, PaperPage, in_dots, paper_font, paper_size
from trainer.ui.paper.preview import PagePicture, paint_page
from trainer.ui.paper.printing import ask_to_print, ask_to_save_pdf

_EDGE, _READING_WIDTH = 10, 860
_CELL, _COLUMNS, _ROWS = QSizeF(132, 34), 6, 34


class ReportPreview(Control):
    """A button that shows a page lying on the felt, as wide as there is room for."""

    def __init__(self, name: str, action: Action) -> None:
        super().__init__()
        self._page: PaperPage | None = None
        self._drawn = QPixmap()
        self.set_label(name)
        self.clicked.connect(lambda: action())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 90)

    def show_page(self, page: PaperPage | None) -> None:
        self._page, self._drawn = page, QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, paper = QRectF(self.rect()), in_dots(paper_size())
        with painting(self) as painter:
            cloth = "felt" if self.underMouse() else "felt_edge"
            fill_rounded(painter, box, theme.colour(cloth), 8)
            if self._page is None:
                write(painter, box, _("Adding up…"), "felt_muted", theme.SMALL)
                return
            width = self.width() - 2 * _EDGE
            height = min(self.height() - _EDGE, round(width * paper.height() / paper.width()))
            if self._drawn.deviceIndependentSize().toSize() != QSize(width, height):
                self._drawn = blank_pixmap(width, height, self.devicePixelRatioF())
                with painting(self._drawn) as on_paper:
                    paint_page(on_paper, QRectF(0, 0, width, height), self._page, paper)
            painter.drawPixmap(_EDGE, max(_EDGE, (self.height() - height) // 2), self._drawn)
            if self.hasFocus():
                outline_rounded(painter, box, theme.colour("text"), 8)


def read_page(parent: QWidget, document: OnePage, file_name: str) -> None:
    """Shows a page large enough to read, with buttons to print it or save it."""
    paper = in_dots(paper_size())
    page = Scroller(column(PagePicture(document.pages(paper)[0], paper, document.title)))
    dialog = Dialog(parent, document.title, (page, 1))
    dialog.offer(
        _("Print"), "Ctrl+P", lambda: ask_to_print(parent, lambda: [document]), Style.PLAIN
    )
    dialog.offer(
        _("Save as PDF"), "Ctrl+S", lambda: ask_to_save_pdf(parent, lambda: [document], file_name)
    )
    dialog.resize(_READING_WIDTH, parent.window().height() - 20)
    dialog.open()
    page.setFocus()


def workbook_picture(results: ClassResults) -> PaperPage:
    """Returns a picture of the corner of the workbook's sheet of units."""
    shown = results.trainees[:_ROWS]
    units = list(shown[0].units)[: _COLUMNS - 1]

    def draw(painter: QPainter) -> None:
        _cells(painter, 0, [_("Trainee"), *(unit_title(results.game, unit) for unit in units)], [])
        for down, trainee in enumerate(shown, start=1):
            scores = [trainee.units[unit] for unit in units]
            words = [each.text if each.percent is not None else "" for each in scores]
            weak = [each.percent is not None and each.is_weak(results.standard) for each in scores]
            _cells(painter, down, [trainee.name, *words], [False, *weak])
        for down in range(len(shown) + 1, _ROWS):
            _cells(painter, down, [""] * _COLUMNS, [])

    return draw


def _cells(painter: QPainter, down: int, texts: Sequence[str], weak: Sequence[bool]) -> None:
    font = paper_font(17, bold=not down)
    painter.setFont(font)
    for across, words in enumerate(texts):
        cell = QRectF(across * _CELL.width(), down * _CELL.height(), _CELL.width(), _CELL.height())
        surface = "felt" if not down else "felt_wrong" if weak and weak[across] else ""
        painter.setBrush(theme.colour(surface) if surface else WHITE)
        painter.setPen(theme.colour("card_edge"))
        painter.drawRect(cell)
        painter.setPen(INK if down else WHITE)
        painter.drawText(cell, CENTRE, cut_short(words, font, cell.width() - 8))
