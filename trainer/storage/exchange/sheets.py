"""A sheet of cells, and how the lines of a text file become one."""

import csv
import re
from collections.abc import Iterable

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _

SEPARATORS = ",;\t|"
MOST_ROWS = 20_000  # that are not empty
WIDEST = 200  # columns further right are passed over
_LONGEST_CELL = 200
_MOST_LINES_IN_A_ROW = 100
_EXCEL_HINT = re.compile(r'(?i)"?sep=([^"\n])"?[,;\t]*(?=\n)')
_MARKUP = re.compile(r"(?i)\s*<(!doctype|html|head|meta|table|\?xml)\b")


class Row(Struct, frozen=True):
    line: int
    cells: list[str]  # up to the last that is not empty
    has_open_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class RosterSheet(Struct, frozen=True):
    rows: list[Row]  # those that are not empty
    name: str = ""  # a text file's only sheet has none
    is_hidden: bool = False

    @property
    def filled_columns(self) -> list[int]:
        return sorted({at for row in self.rows for at, cell in enumerate(row.cells) if cell})


def column_letter(column: int) -> str:
    """Returns what a spreadsheet calls the column.

    >>> column_letter(0), column_letter(26), column_letter(16383)
    ('A', 'AA', 'XFD')
    """
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def tidy_cells(texts: Iterable[str]) -> list[str]:
    """Returns the cells without the spaces around them, or the empty ones at the end."""
    cells = [text.strip()[:_LONGEST_CELL] for text in texts][:WIDEST]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def check_row_count(rows: list[Row]) -> None:
    if len(rows) > MOST_ROWS:
        problem = _("the file has more than {most} rows: copy the names to a new one")
        raise InputError(problem.format(most=number_text(MOST_ROWS)))


def possible_separators(text: str) -> str:
    """Returns the separator that the file names on its first line, or else all the usual ones."""
    hint = _EXCEL_HINT.match(text)
    return hint[1] if hint else SEPARATORS


def split_text(text: str, separator: str) -> RosterSheet:
    """Returns the text as a sheet. A quote that is never closed spoils only its own line."""
    if _MARKUP.match(text):
        raise InputError(
            _("the file is a web page or XML: open it in a spreadsheet and save it as .xlsx or CSV")
        )
    lines, rows = text.split("\n"), []
    index = 1 if _EXCEL_HINT.match(text) else 0
    while index < len(lines):
        line_count = 1
        if lines[index].strip():
            row, line_count = _row_at(lines, index, separator)
            if row.cells:
                rows.append(row)
                check_row_count(rows)
        index += line_count
    return RosterSheet(rows)


def _row_at(lines: list[str], index: int, separator: str) -> tuple[Row, int]:
    """Returns the row that starts on this line, and how many lines it takes up."""
    ahead = (f"{line}\n" for line in lines[index : index + _MOST_LINES_IN_A_ROW])
    skips_spaces = not separator.isspace()
    reader = csv.reader(ahead, delimiter=separator, skipinitialspace=skips_spaces, strict=True)
    try:
        return Row(index + 1, tidy_cells(next(reader))), reader.line_num
    except csv.Error:
        has_open_quote = lines[index].count('"') % 2 == 1
    alone = lines[index].replace('"', "") if has_open_quote else lines[index]
    try:
        [cells] = csv.reader([alone], delimiter=separator, skipinitialspace=skips_spaces)
    except csv.Error as error:
        problem = _("line {line} cannot be read as CSV: {cause}")
        raise InputError(problem.format(line=index + 1, cause=error)) from None
    return Row(index + 1, tidy_cells(cells), has_open_quote), 1
