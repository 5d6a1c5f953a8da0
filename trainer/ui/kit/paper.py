"""What every printed page shares, and getting pages to a printer, a PDF or a picture.

A page is drawn in 96ths of an inch, from the corner of the paper.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPagedPaintDevice,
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
from trainer.ui.kit.pdf_text import with_searchable_chinese

DOTS_AN_INCH = 96
INK, WHITE = QColor(Qt.GlobalColor.black), QColor(Qt.GlobalColor.white)
MARGIN = 48
_HEADER, _FOOTER = 30, 22
_BETWEEN_ENDS = 20
_SMALLEST_TYPE = 8
_LETTER_COUNTRIES = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "PA", "SV", "VE"}

Page = Callable[[QPainter], None]


class Printable(Protocol):
    @property
    def title(self) -> str: ...

    def pages(self, paper: QSizeF) -> list[Page]: ...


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
    """What the margins, the header and the footer leave."""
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
    """A long `left` is made smaller, and then loses its middle: it may end in a paper's number."""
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


def _draw(device: QPagedPaintDevice, documents: Sequence[Printable]) -> bool:
    """False if the device would not take them. Qt itself fails in silence."""
    paper = QSizeF(device.pageLayout().fullRectPixels(DOTS_AN_INCH).size())
    pages = [page for document in documents for page in document.pages(paper)]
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
            page(painter)
            painter.restore()
    finally:
        ended = painter.end()
    return ended


def print_on(printer: QPrinter, documents: Sequence[Printable]) -> None:
    printer.setFullPage(True)
    printer.setDocName(documents[0].title if documents else APP_NAME)
    if not _draw(printer, documents) or printer.printerState() == QPrinter.PrinterState.Error:
        raise InputError(
            _("The printer did not take the pages. Check the printer, or save them as a PDF.")
        )
    is_pdf = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat
    if is_pdf and _is_cut_short(Path(printer.outputFileName())):
        problem = _("Only part of {path} was written. Check that the disk is not full.")
        raise InputError(problem.format(path=printer.outputFileName()))


def _is_cut_short(pdf: Path) -> bool:
    """Printing to a file, Qt takes no notice of a full disk."""
    return pdf.is_file() and not pdf.read_bytes().rstrip().endswith(b"%%EOF")


def save_pdf(documents: Sequence[Printable], path: Path) -> None:
    """One file. Each document starts on a new page, and numbers its own pages."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(paper_size())
    writer.setPageMargins(QMarginsF())
    writer.setTitle(documents[0].title if len(documents) == 1 else path.stem)
    writer.setCreator(APP_NAME)
    if not _draw(writer, documents):
        raise InputError(_("The PDF could not be made."))
    with replacing(path) as file:
        file.write(with_searchable_chinese(bytes(buffer.data().data())))
