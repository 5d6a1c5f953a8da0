"""Reads the sheets of an .xlsx, .xls or .ods workbook, which may be damaged or of any size."""

import io
import re
from typing import TYPE_CHECKING

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.exchange.sheets import (
    WIDEST,
    RosterSheet,
    Row,
    check_row_count,
    column_letter,
    tidy_cells,
)

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_LARGEST_UNPACKED = 8 * 1024 * 1024
# Calamine keeps 32 bytes for every cell up to the furthest that is filled, and a copy of a shared
# text for each cell that shows it. If memory runs out, it ends the program.
_MOST_CELLS = 6_000_000
_MOST_CHARACTERS = 250_000_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_CELL_NAME = re.compile(r"([A-Z]+)(\d+)")


def is_workbook(data: bytes) -> bool:
    """Returns whether the file is a workbook, whatever its name says."""
    return data.startswith((_ZIP, _OLD_OFFICE))


def workbook_sheets(data: bytes) -> list[RosterSheet]:
    """Returns the sheets that hold anything, in the workbook's order."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(_ZIP):
            _check_size(data)
        elif _ENCRYPTED in data:
            raise PasswordError
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [
                RosterSheet(
                    _rows(book.get_sheet_by_name(about.name, load_merged_cells=False)),
                    about.name,
                    is_hidden=about.visible != SheetVisibleEnum.Visible,
                )
                for about in book.sheets_metadata
                if about.typ == SheetTypeEnum.WorkSheet
            ]
    except PasswordError:
        raise InputError(_("the workbook has a password: save a copy without one")) from None
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in calamine is no Exception, and its class cannot be imported
        raise InputError(_("the workbook is damaged: save it again, as .xlsx or CSV")) from None
    return [sheet for sheet in sheets if sheet.rows]


def _rows(sheet: "CalamineSheet") -> list[Row]:
    if sheet.start is None:
        return []
    rows, margin = [], [""] * sheet.start[1]
    for line, values in enumerate(sheet.iter_rows(), 1):
        is_filled = values.count("") < len(values)
        if is_filled and (cells := tidy_cells([*margin, *map(_text, values[:WIDEST])])):
            rows.append(Row(line, cells))
            check_row_count(rows)
    return rows


def _text(value: object) -> str:
    """Returns a cell as it was typed: a workbook stores the badge 101 as 101.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _too_large() -> InputError:
    return InputError(
        _("the workbook is too large for a roster: copy the names to a new one, or save it as CSV")
    )


def _check_size(data: bytes) -> None:
    """Refuses a zipped workbook that would take too much memory, before calamine opens it."""
    from zipfile import ZipFile

    extent = _Extent()
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
            raise _too_large()
        names = {name.lower() for name in archive.namelist()}
        if not names & {"xl/workbook.xml", "content.xml"}:
            raise InputError(_("the file is not an .xlsx, .xls or .ods workbook"))
        for part in archive.infolist():
            content = archive.read(part)  # which also checks its size and its checksum
            if re.search(rb"[<:](sheetData|sst|table-row)\b", content):
                extent.measure(content)
    if extent.filled_cells * extent.longest_text > _MOST_CHARACTERS:
        raise _too_large()


class _Extent:
    """Follows the XML of .xlsx and .ods sheets, to see how far their filled cells reach."""

    def __init__(self) -> None:
        self.filled_cells = self.longest_text = 0
        self._earlier_cells = self._text_length = 0
        self._line = self._column = self._last_line = self._last_column = 0
        self._repeated_lines = 1

    def measure(self, xml: bytes) -> None:
        from xml.parsers.expat import ParserCreate

        parser = ParserCreate()
        parser.StartElementHandler = self._enter
        parser.CharacterDataHandler = lambda text: self._lengthen(len(text))
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.Parse(xml, True)

    def _refuse_entities(self, *_declaration: object) -> None:
        raise ValueError  # no spreadsheet declares entities, which can expand without end

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._last_line * self._last_column
                self._line = self._last_line = self._last_column = 0
            case "row":
                self._line, self._column = int(attributes.get("r", self._line + 1)), 0
            case "c":
                self._move_to(attributes.get("r", ""))
            case "v" | "is":
                self._fill(1)
            case "si":
                self._text_length = 0
            case "table-row":
                self._repeated_lines = int(attributes.get("table:number-rows-repeated", 1))
                self._line, self._column = self._line + self._repeated_lines, 0
            case "table-cell" | "covered-table-cell":
                repeats = int(attributes.get("table:number-columns-repeated", 1))
                self._column, self._text_length = self._column + repeats, 0
                if any(name.startswith(("office:", "table:formula")) for name in attributes):
                    self._lengthen(sum(map(len, attributes.values())))
                    self._fill(repeats * self._repeated_lines)
            case "s":  # a run of spaces
                self._lengthen(int(attributes.get("text:c", 1)))

    def _move_to(self, cell_name: str) -> None:
        self._column, self._text_length = self._column + 1, 0
        if named := _CELL_NAME.fullmatch(cell_name.upper()):
            self._line, self._column = int(named[2]), 0
            for letter in named[1][:8]:
                self._column = 26 * self._column + ord(letter) - ord("A") + 1

    def _lengthen(self, characters: int) -> None:
        self._text_length += characters
        self.longest_text = max(self.longest_text, self._text_length)

    def _fill(self, cells: int) -> None:
        self.filled_cells += cells
        self._last_line = max(self._last_line, self._line)
        self._last_column = max(self._last_column, self._column)
        if self._earlier_cells + self._last_line * self._last_column > _MOST_CELLS:
            problem = _(
                "the workbook is too large for a roster, since a sheet reaches cell {cell}: "
                "copy the names to a new one, or save it as CSV"
            )
            corner = f"{column_letter(self._last_column - 1)}{self._last_line}"
            raise InputError(problem.format(cell=corner))
