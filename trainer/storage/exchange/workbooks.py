"""Writing .xlsx files, in which numbers and dates are real and text is never anything else."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from io import BytesIO
from math import ceil
from pathlib import Path
from unicodedata import east_asian_width
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct
from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from trainer import APP_NAME
from trainer.storage.exchange.progress_writer import ReportProgress
from trainer.storage.files import replacing

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_READ_AS_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_A_SHEET_NAME = re.compile(r"[][:*?/\\]")
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST = 11, 44  # in letters
_LINE_HEIGHT, _HEADER_LINES = 15, 4  # in points, and lines
_WHITE_BOLD, _GREEN = (
    Font("Calibri", 11, b=True, color="FFFFFF"),
    PatternFill("solid", fgColor="135C45"),
)
_RED_BOLD, _PINK = (
    Font("Calibri", 11, b=True, color="AB2318"),
    PatternFill("solid", fgColor="FFE3DF"),
)
_WORDS = Alignment("left", "center", wrap_text=True)
_FIGURES = Alignment("center", "center", wrap_text=True)


class Share(Struct, frozen=True):
    value: float  # from 0 to 1
    is_low: bool = False


Value = str | int | float | date | Share | None


class WorkbookTab(Struct, frozen=True):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Value]]


class _InMemoryWriter(ExcelWriter):
    """Writes a workbook without touching the disk, which takes openpyxl's private sheet writer.

    Every public way of saving puts each sheet in a temporary file. With the system's disk full, a
    workbook could then not be saved to a stick, and openpyxl would print a traceback.
    """

    def __init__(self, workbook: Workbook, content: BytesIO) -> None:
        self._zip = ZipFile(content, "w", ZIP_DEFLATED)
        super().__init__(workbook, self._zip)

    def write_worksheet(self, ws: Worksheet) -> None:
        xml = BytesIO()
        WorksheetWriter(ws, xml).write()
        self._zip.writestr(ws.path.removeprefix("/"), xml.getvalue())
        self.manifest.append(ws)


def write_workbook(
    path: Path, tables: Sequence[WorkbookTab], heading: str, footing: str, report: ReportProgress
) -> None:
    """Writes a sheet for each table. `heading` and `footing` are on every printed page."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = APP_NAME
    for done, table in enumerate(tables):
        report(done / (len(tables) + 1))
        sheet = workbook.create_sheet(_sheet_name(table.title))
        for down, values in enumerate([table.header, *table.rows], start=1):
            for across, value in enumerate(values, start=1):
                if value is not None and value != "":
                    _put(sheet.cell(down, across), value)
        _dress(sheet, table)
        _set_up_for_printing(sheet, heading, footing)
    content = BytesIO()
    _InMemoryWriter(workbook, content).save()
    with replacing(path) as file:
        file.write(content.getvalue())


def _sheet_name(title: str) -> str:
    """Fits a title, however translated, to Excel's limits. openpyxl numbers one that repeats."""
    return _NOT_IN_A_SHEET_NAME.sub(" ", title)[: _LONGEST_SHEET_NAME - 1].strip("' ")


def _storable(text: str) -> str:
    return _READ_AS_AN_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("\ufffd", text))


def _put(cell: Cell, value: str | float | date | Share) -> None:
    cell.alignment = _WORDS if isinstance(value, str) else _FIGURES
    if isinstance(value, str):
        cell.value = _storable(value)
        cell.data_type = "s"  # or openpyxl makes a formula of "=1", and an error of "#N/A"
        cell.quotePrefix = True  # so that it stays text when someone edits the cell
    elif isinstance(value, Share):
        cell.value, cell.number_format = value.value, "0.0%"
        if value.is_low:
            cell.font, cell.fill = _RED_BOLD, _PINK
    elif isinstance(value, datetime):  # as the clock showed it: a workbook has no time zones
        cell.value = value.replace(tzinfo=None, microsecond=0)
        cell.number_format = "yyyy-mm-dd hh:mm"
    else:
        cell.value = value


def _letters(value: Value) -> int:
    """Returns a value's width in letters. A Chinese character is as wide as two."""
    if isinstance(value, datetime):
        return len("2030-01-01 12:00")
    if not isinstance(value, str):
        return 0
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in value)


def _dress(sheet: Worksheet, table: WorkbookTab) -> None:
    for across, title in enumerate(table.header):
        head = sheet.cell(1, across + 1)
        head.font, head.fill = _WHITE_BOLD, _GREEN
        if not any(isinstance(row[across], str) for row in table.rows):
            head.alignment = _FIGURES
        needed = [*map(_letters, title.split()), *(_letters(row[across]) for row in table.rows)]
        width = max(_NARROWEST, _letters(title) // 3 + 2, *needed)
        sheet.column_dimensions[get_column_letter(across + 1)].width = min(width, _WIDEST) + 3
    for down, row in enumerate(table.rows, start=2):
        if (letters := max(map(_letters, row))) > _WIDEST:  # not every program fits a row itself
            sheet.row_dimensions[down].height = _LINE_HEIGHT * ceil(letters / (_WIDEST - 4))
    sheet.row_dimensions[1].height = _LINE_HEIGHT * _HEADER_LINES
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions


def _set_up_for_printing(sheet: Worksheet, heading: str, footing: str) -> None:
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.print_title_rows = "1:1"
    for margin, text in ((sheet.oddHeader, heading), (sheet.oddFooter, footing)):
        assert margin is not None
        # Excel calls a file damaged if one of these is over 255 letters. & starts a code.
        margin.left.text = _storable(text[:120]).replace("&", "&&")
