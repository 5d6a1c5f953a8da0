"""Documents for paper or PDF: a sheet of text, and the buttons that save or print any document."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from functools import partial
from html import escape

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPainter,
    QPalette,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import full_date
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.file_dialogs import ask_where_to_save, send_history_nowhere
from trainer.ui.kit.paper import (
    INK,
    Page,
    Printable,
    body_of,
    draw_footer,
    draw_header,
    paper_font,
    paper_size,
    print_on,
    save_pdf,
)

_TYPE_SIZE = 13
_RULED = "border-bottom:1px solid #bbb; padding:2px 4px; vertical-align:middle"

# Called when the user asks for the paper, so its words and its date are those of that moment.
Compose = Callable[[], Sequence[Printable]]


class Sheet:
    """Built from plain text only, so nothing that a user typed can become markup.

    Every page is headed with `name` and `day` (today, if none), and has its title and number.
    """

    def __init__(
        self, title: str, *, name: str = "", day: date | None = None, one_page: bool = False
    ) -> None:
        self.title, self.name = title, name
        self._day = day or datetime.now().astimezone().date()
        self._one_page = one_page
        self._parts = [f'<p style="font-size:xx-large; font-weight:600">{escape(title)}</p>']

    def heading(self, text: str) -> None:
        style = "font-size:large; font-weight:600; margin:10px 0 3px 0"
        self._parts.append(f'<p style="{style}">{escape(text)}</p>')

    def paragraph(self, text: str, lead: str = "") -> None:
        lines = escape(text).replace("\n", "<br>")
        self._parts.append(f'<p style="margin:0 0 5px 0"><b>{escape(lead)}</b> {lines}</p>')

    def table(self, rows: Iterable[Sequence[str]], header: Sequence[str] = ()) -> None:
        """The header is repeated on each page that the table runs on to."""
        lines = [f"<thead>{_row(header, f'{_RULED}; font-weight:600')}</thead>"] if header else []
        lines += [_row(cells, _RULED) for cells in rows]
        self._parts.append(
            f'<table width="100%" style="border-collapse:collapse">{"".join(lines)}</table>'
        )

    def pages(self, paper: QSizeF) -> list[Page]:
        document = self._document(body_of(paper).size())
        return [
            partial(self._draw_page, paper, document, index)
            for index in range(document.pageCount())
        ]

    def _document(self, room: QSizeF) -> QTextDocument:
        document = QTextDocument()
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setHtml("".join(self._parts))
        document.setPageSize(room)
        for size in range(_TYPE_SIZE, 5, -1):
            document.setDefaultFont(paper_font(size))
            if not self._one_page or document.pageCount() == 1:
                break
        _keep_paragraphs_whole(document)
        return document

    def _draw_page(
        self, paper: QSizeF, document: QTextDocument, index: int, painter: QPainter
    ) -> None:
        draw_header(painter, paper, self.name, full_date(self._day))
        draw_footer(painter, paper, self.title, index + 1, document.pageCount())
        body = body_of(paper)
        shown = QRectF(0, index * body.height(), body.width(), body.height())
        painter.translate(body.topLeft() - shown.topLeft())
        painter.setClipRect(shown)
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip = shown
        context.palette.setColor(QPalette.ColorRole.Text, INK)
        document.documentLayout().draw(painter, context)


def _row(cells: Sequence[str], style: str) -> str:
    return "<tr>" + "".join(f'<td style="{style}">{escape(cell)}</td>' for cell in cells) + "</tr>"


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


def ask_to_print(parent: QWidget, compose: Compose) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(paper_size())
    send_history_nowhere()  # on Linux, Print to File opens a file dialog of its own
    dialog = QPrintDialog(printer, parent.window())
    is_accepted = dialog.exec()
    dialog.deleteLater()  # or the window keeps it until the program ends
    if not is_accepted:
        return
    try:
        print_on(printer, compose())
    except InputError as error:
        tell(parent, _("Not printed"), str(error))


def ask_to_save_pdf(parent: QWidget, compose: Compose, file_name: str) -> None:
    ask_where_to_save(
        parent, _("Save as PDF"), file_name, ".pdf", lambda path: save_pdf(compose(), path)
    )


def paper_buttons(parent: QWidget, compose: Compose, file_name: str) -> list[Button]:
    """However many documents are composed, they make one PDF or one print job."""
    return [
        Button(_("Save as PDF"), "Ctrl+S", lambda: ask_to_save_pdf(parent, compose, file_name)),
        Button(_("Print"), "Ctrl+P", lambda: ask_to_print(parent, compose)),
    ]
