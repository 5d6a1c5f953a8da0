"""What every printed page shares, and getting pages to a printer, a PDF or a picture.

A page is drawn in 96ths of an inch, from the corner of the paper.
"""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPagedPaintDevice,
    QPageRanges,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtPrintSupport import QPrinter

from trainer import APP_NAME
from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.files import replacing
from trainer.ui.kit import theme
from trainer.ui.kit.painting import LEFT, RIGHT, SMOOTH
from trainer.ui.paper.pdf_text import with_searchable_chinese

DOTS_AN_INCH = 96
INK, WHITE = QColor(Qt.GlobalColor.black), QColor(Qt.GlobalColor.white)
MARGIN = 48
_HEADER, _FOOTER = 30, 22
_BETWEEN_ENDS = 20
_SMALLEST_TYPE = 8
_LETTER_COUNTRIES = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "PA", "SV", "VE"}

PaperPage = Callable[[QPainter], None]


class Printable(Protocol):
    @property
    def title(self) -> str: ...

    def pages(self, paper: QSizeF) -> list[PaperPage]: ...


def paper_size() -> QPageSize:
    letter = QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def in_dots(size: QPageSize) -> QSizeF:
    return size.size(QPageSize.Unit.Inch) * DOTS_AN_INCH


def paper_font(size: int, bold: bool = False) -> QFont:
    font = QFont(theme.exact_font(size, bold))
    font.setFeature(QFont.Tag("calt"), 0)  # alternate glyphs cannot be copied out of a PDF
    return font


def body_of(paper: QSizeF) -> QRectF:
    """Returns the part of the paper that the margins, the header and the footer leave."""
    whole = QRectF(0, 0, paper.width(), paper.height())
    return whole.adjusted(MARGIN, MARGIN + _HEADER, -MARGIN, -MARGIN - _FOOTER)


def draw_header(painter: QPainter, paper: QSizeF, name: str, day: str) -> None:
    line = QRectF(MARGIN, MARGIN, paper.width() - 2 * MARGIN, _HEADER - 10)
    _draw_ends(painter, line, name, day, 12, bold=True)


def draw_footer(painter: QPainter, paper: QSizeF, title: str, number: int, pages: int) -> None:
    body = body_of(paper)
    line = QRectF(MARGIN, body.bottom() + 6, body.width(), _FOOTER - 6)
    place = _("Page {number} of {pages}").format(number=number, pages=pages)
    _draw_ends(painter, line, title, place, 11)


def _draw_ends(
    painter: QPainter, line: QRectF, left: str, right: str, size: int, *, bold: bool = False
) -> None:
    """Writes words at each end of a line.

    A long `left` is made smaller, and then loses its middle: it may end in a paper's number.
    """
    usual = paper_font(size, bold)
    room = line.width() - QFontMetricsF(usual).horizontalAdvance(right) - _BETWEEN_ENDS
    for smaller in range(size, _SMALLEST_TYPE - 1, -1):
        painter.setFont(paper_font(smaller, bold))
        shown = QFontMetricsF(painter.font()).elidedText(left, Qt.TextElideMode.ElideMiddle, room)
        if shown == left:
            break
    painter.setPen(INK)
    painter.drawText(line, LEFT, shown)
    painter.setFont(usual)
    painter.drawText(line, RIGHT, right)


def _paper_of(device: QPagedPaintDevice) -> QSizeF:
    return QSizeF(device.pageLayout().fullRectPixels(DOTS_AN_INCH).size())


def _draw(device: QPagedPaintDevice, pages: Sequence[PaperPage]) -> bool:
    """Draws the pages, and returns whether the device took them. Qt itself fails in silence."""
    if not pages:
        raise InputError(_("There is nothing to print."))
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        painter.setRenderHints(SMOOTH)
        painter.scale(device.logicalDpiX() / DOTS_AN_INCH, device.logicalDpiY() / DOTS_AN_INCH)
        for index, page in enumerate(pages):
            if index and not device.newPage():
                return False
            painter.save()
            try:
                page(painter)
            finally:
                painter.restore()
    finally:
        ended = painter.end()
    return ended


def print_on(printer: QPrinter, documents: Sequence[Printable]) -> None:
    """Prints the documents as one job, in the way that the print dialog has set the printer."""
    printer.setFullPage(True)
    printer.setDocName(documents[0].title if documents else APP_NAME)
    pages = _in_printing_order(printer, [each.pages(_paper_of(printer)) for each in documents])
    if not _draw(printer, pages) or printer.printerState() == QPrinter.PrinterState.Error:
        raise InputError(
            _("The printer did not take the pages. Check the printer, or save them as a PDF.")
        )
    is_pdf = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat
    if is_pdf and _is_cut_short(Path(printer.outputFileName())):
        problem = _("Only part of {path} was written. Check that the disk is not full.")
        raise InputError(problem.format(path=printer.outputFileName()))


def _in_printing_order(printer: QPrinter, documents: list[list[PaperPage]]) -> list[PaperPage]:
    """Returns every side to print. Qt leaves the range, the order and often the copies to us.

    Each document starts on a new sheet of paper, so nobody is handed a page of someone else's.
    """
    sides = 1 if printer.duplex() == QPrinter.DuplexMode.DuplexNone else 2
    sheets = [
        [*pages[start : start + sides], _blank][:sides]
        for pages in _within(printer.pageRanges(), documents)
        for start in range(0, len(pages), sides)
    ]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        sheets.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        sheets *= copies
    else:
        sheets = [sheet for sheet in sheets for _copy in range(copies)]
    pages = [page for sheet in sheets for page in sheet]
    # The last blank is needed only to keep the driver's next copy off this sheet.
    return pages[:-1] if pages[-1:] == [_blank] and printer.copyCount() == 1 else pages


def _within(ranges: QPageRanges, documents: list[list[PaperPage]]) -> list[list[PaperPage]]:
    """Returns each document's chosen pages. They are counted through the job, with no blanks."""
    if ranges.isEmpty():
        return documents
    numbers = count(1)
    chosen = [[page for page in pages if ranges.contains(next(numbers))] for pages in documents]
    if not any(chosen):
        problem = _("The last page is page {last}, so there is nothing to print in that range.")
        raise InputError(problem.format(last=sum(map(len, documents))))
    return chosen


def _blank(painter: QPainter) -> None:
    """Leaves the back of a sheet empty."""


def _is_cut_short(pdf: Path) -> bool:
    """Returns whether a PDF lacks its end: printing to a file, Qt ignores a full disk."""
    return pdf.is_file() and not pdf.read_bytes().rstrip().endswith(b"%%EOF")


def save_pdf(documents: Sequence[Printable], path: Path) -> None:
    """Saves documents as one PDF. Each starts on a new page, and numbers its own pages."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(paper_size())
    writer.setPageMargins(QMarginsF())
    writer.setTitle(documents[0].title if len(documents) == 1 else path.stem)
    writer.setCreator(APP_NAME)
    if not _draw(writer, [page for each in documents for page in each.pages(_paper_of(writer))]):
        raise InputError(_("The PDF could not be made."))
    with replacing(path) as file:
        file.write(with_searchable_chinese(bytes(buffer.data().data())))
