"""Pages for paper or PDF."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import (
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from trainer import APP_NAME
from trainer.language import _
from trainer.storage.files import replacing
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.file_dialogs import ask_where_to_save

_DOTS_AN_INCH = 96
_MARGIN_MM = 15
_TYPE_SIZE = 13


class Sheet:
    """Built from plain text only, so nothing that a user typed can become markup."""

    def __init__(self, title: str, *, one_page: bool = False) -> None:
        self.title = title
        self._one_page = one_page
        self._parts = [f'<p style="font-size:xx-large; font-weight:600">{escape(title)}</p>']

    def heading(self, text: str) -> None:
        style = "font-size:large; font-weight:600; margin:10px 0 3px 0"
        self._parts.append(f'<p style="{style}">{escape(text)}</p>')

    def paragraph(self, text: str, lead: str = "") -> None:
        lines = escape(text).replace("\n", "<br>")
        self._parts.append(f'<p style="margin:0 0 5px 0"><b>{escape(lead)}</b> {lines}</p>')

    def table(self, rows: Iterable[Sequence[str]], header: Sequence[str] = ()) -> None:
        def line(cells: Sequence[str], style: str) -> str:
            return (
                "<tr>"
                + "".join(f'<td style="{style}">{escape(cell)}</td>' for cell in cells)
                + "</tr>"
            )

        ruled = "border-bottom:1px solid #bbb; padding:2px 4px"
        lines = [line(header, f"{ruled}; font-weight:600")] if header else []
        lines += [line(cells, ruled) for cells in rows]
        self._parts.append(
            f'<table width="100%" style="border-collapse:collapse">{"".join(lines)}</table>'
        )

    def document(self, device: QPagedPaintDevice) -> QTextDocument:
        device.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
        document = QTextDocument()
        document.setUseDesignMetrics(True)
        document.setHtml(f'<body style="color:black">{"".join(self._parts)}</body>')
        document.setPageSize(QSizeF(device.pageLayout().paintRectPixels(_DOTS_AN_INCH).size()))
        for size in range(_TYPE_SIZE, 5, -1):
            font = QFont(theme.exact_font(size))
            font.setFeature(QFont.Tag("calt"), 0)  # alternate glyphs cannot be copied out of a PDF
            document.setDefaultFont(font)
            if not self._one_page or document.pageCount() == 1:
                break
        _keep_paragraphs_whole(document)
        return document

    def draw(self, device: QPagedPaintDevice) -> None:
        self.document(device).print_(device)

    def save_pdf(self, path: Path) -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        writer.setPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
        writer.setTitle(self.title)
        writer.setCreator(APP_NAME)
        self.draw(writer)
        with replacing(path) as file:
            file.write(buffer.data().data())


def _keep_paragraphs_whole(document: QTextDocument) -> None:
    """Qt has no style for it, so one that would straddle two pages starts the second."""
    height, block = document.pageSize().height(), document.begin()
    while block.isValid():
        box, cursor = document.documentLayout().blockBoundingRect(block), QTextCursor(block)
        if box.top() // height != box.bottom() // height and not cursor.currentTable():
            style = block.blockFormat()
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            cursor.setBlockFormat(style)
            # Laid out afresh: after a partial layout, Qt leaves what follows off the pages.
            document.setPageSize(document.pageSize())
        block = block.next()


def _print(parent: QWidget, sheet: Sheet) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintDialog(printer, parent.window())
    if dialog.exec():
        sheet.draw(printer)


def paper_buttons(parent: QWidget, sheet: Sheet, file_name: str) -> list[Button]:
    def save() -> None:
        ask_where_to_save(parent, _("Save as PDF"), file_name, ".pdf", sheet.save_pdf)

    return [
        Button(_("Save as PDF"), "Ctrl+S", save),
        Button(_("Print"), "Ctrl+P", lambda: _print(parent, sheet)),
    ]
