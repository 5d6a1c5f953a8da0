"""The cells of a CSV file or a workbook, which may be damaged or of any size."""

import csv
import io
import re
import warnings
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.files import cause, read_text

LARGEST_FILE = 1024 * 1024
LARGEST_UNPACKED = 8 * 1024 * 1024
MOST_TAGS = 200_000  # a cell has two or three
LAST_ROW = 20_000
WIDEST = 200  # columns further right are passed over
_MOST_SHEETS = 20
_LONGEST_CELL = 200
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"

Rows = list[tuple[int, list[str]]]  # those that are not empty, with their line numbers


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm", ".xls")


def csv_readings(path: Path, most_rows: int) -> list[Rows]:
    """The file split at commas, at semicolons and at tabs."""
    text = read_text(path, LARGEST_FILE)
    text = re.sub(r"(?i)\Asep=.(?=\n)", "", text)  # Excel's hint, which leaves its line empty
    return [_split(text, delimiter, most_rows) for delimiter in ",;\t"]


def _split(text: str, delimiter: str, most_rows: int) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        rows = ((reader.line_num, cells[:WIDEST]) for cells in reader if "".join(cells).strip())
        return list(islice(rows, most_rows))
    except csv.Error as error:
        problem = _("line {line} cannot be read as CSV: {cause}")
        raise InputError(problem.format(line=reader.line_num, cause=error)) from None


def workbook_sheets(path: Path, most_rows: int) -> list[Rows]:
    """Those that are not hidden, starting with the one that was open when it was saved."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(_("the file cannot be read: {cause}").format(cause=cause(error))) from None
    if data.startswith(_OLD_OFFICE):
        raise InputError(
            _("the workbook has a password or is in the old .xls format: save it as plain .xlsx")
        )
    if not data.startswith(_ZIP):
        raise InputError(_("the file is damaged, or is not an .xlsx workbook"))
    if len(data) > LARGEST_FILE:
        raise _too_large()
    try:
        _check_size(io.BytesIO(data))
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl passes over
            return _sheets(io.BytesIO(data), most_rows)
    except InputError:
        raise
    except Exception:  # openpyxl lets out whatever zipfile, the XML parser and its own checks raise
        raise InputError(_("the workbook is damaged: save it again, as .xlsx or CSV")) from None


def _too_large() -> InputError:
    return InputError(
        _("the workbook is too large for a roster: copy the names to a new one, or save it as CSV")
    )


def _check_size(file: BinaryIO) -> None:
    """Before openpyxl sees it, since that keeps an object in memory for every tag."""
    from zipfile import ZipFile

    with ZipFile(file) as archive:
        parts, tags = archive.infolist(), 0
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise _too_large()
        for part in parts:
            with archive.open(part) as packed:
                content = packed.read(part.file_size + 1)  # which also checks its checksum
            if len(content) != part.file_size or b"<!DOCTYPE" in content.replace(b"\0", b""):
                raise ValueError  # no spreadsheet declares entities, which can expand without end
            tags += content.count(b"<") - content.count(b"</")
        if tags > MOST_TAGS:
            raise _too_large()


def _sheets(file: BinaryIO, most_rows: int) -> list[Rows]:
    from openpyxl import load_workbook

    with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        shown.sort(key=lambda sheet: sheet is not book.active)
        sheets = []
        for sheet in shown[:_MOST_SHEETS]:
            sheet.reset_dimensions()  # the size that a sheet claims is often wrong
            rows: Rows = []
            for line, values in enumerate(sheet.iter_rows(max_col=WIDEST, values_only=True), 1):
                if line > LAST_ROW:
                    raise _too_large()
                if values.count(None) < len(values) and len(rows) < most_rows:
                    rows.append((line, _texts(values)))
            sheets.append([(line, cells) for line, cells in rows if cells])
        return sheets


def _texts(values: tuple[object, ...]) -> list[str]:
    # Many cells can share one long text, so each keeps little more than a name could need.
    cells = ["" if value is None else str(value)[:_LONGEST_CELL].strip() for value in values]
    while cells and not cells[-1]:
        cells.pop()
    return cells
