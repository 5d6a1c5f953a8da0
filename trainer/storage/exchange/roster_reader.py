"""Opens a roster, as text or as a workbook, and finds its names where it has only one reading."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.engine.figures import number_text
from trainer.engine.words import listed
from trainer.language import N_, _
from trainer.storage.exchange.roster_layout import (
    RosterLayout,
    ask_for_columns,
    known_headings,
    layout_with_columns,
    likeliest_layout,
)
from trainer.storage.exchange.roster_rows import ReadRow, RowKind, read_rows
from trainer.storage.exchange.sheets import RosterSheet, possible_separators, split_text
from trainer.storage.exchange.workbook_reader import is_workbook, workbook_sheets
from trainer.storage.files import decode, read_bytes
from trainer.storage.people.names import name_key

LARGEST_FILE = 1024 * 1024
MOST_NAMES = 2000
ENCODINGS = {  # by Python's names for them
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": N_("Western (Windows-1252)"),
    "mac-roman": N_("Western (Mac Roman)"),
    "gb18030": N_("Simplified Chinese (GBK, GB18030)"),
    "big5": N_("Traditional Chinese (Big5)"),
    "cp1251": N_("Cyrillic (Windows-1251)"),
}


class RosterOptions(Struct, frozen=True):
    """What the command line says about a roster that could be read in two ways."""

    encoding: str = ""
    columns: Sequence[str] = ()
    sheets: Sequence[str] = ()


NO_OPTIONS = RosterOptions()


class Roster(Struct, frozen=True):
    data: bytes
    sheets: list[RosterSheet]  # at least one, and none that is empty
    encoding: str = ""  # a workbook has neither of these
    separator: str = ""


def split_headings(text: str) -> list[str]:
    """Returns the headings in a list such as --columns takes.

    >>> split_headings('Badge, "Last, First"')
    ['Badge', 'Last, First']
    """
    return [cell for row in split_text(text, ",").rows for cell in row.cells if cell]


def encoding_title(encoding: str) -> str:
    return _(ENCODINGS[encoding]) if encoding in ENCODINGS else encoding


def read_roster(path: Path, encoding: str = "") -> Roster:
    """Returns the file's sheets. Errors do not name the file."""
    return roster_from(read_bytes(path, LARGEST_FILE), encoding)


def roster_from(data: bytes, encoding: str = "", separator: str = "") -> Roster:
    """Returns the sheets in a file's bytes, with the likeliest encoding and separator if none."""
    if is_workbook(data):
        roster = Roster(data, workbook_sheets(data))
    else:
        was_chosen = bool(encoding)
        text, encoding = decode(data, encoding)
        is_ascii = text.isascii() and not encoding.startswith("utf")  # the same in every encoding
        if (is_ascii and not was_chosen) or encoding == "utf-8-sig":
            encoding = "utf-8"
        splits = {each: split_text(text, each) for each in separator or possible_separators(text)}
        separator = max(splits, key=lambda each: _how_well_split(splits[each]))
        roster = Roster(data, [splits[separator]], encoding, separator)
    if not any(sheet.rows for sheet in roster.sheets):
        raise InputError(_("the file holds no names"))
    return roster


def sample_in(roster: Roster, encoding: str) -> str:
    """Returns the first cell that shows how the encoding reads the file, if it can read it."""
    text, _encoding = decode(roster.data, encoding)
    cells = (cell for line in text.split("\n") for cell in line.split(roster.separator))
    return next((cell for cell in cells if not cell.isascii()), "")


def _how_well_split(sheet: RosterSheet) -> tuple[int, int]:
    headings = known_headings(sheet)
    if headings is None:
        return 0, sum(row.filled > 1 for row in sheet.rows)
    split = sum(row.filled > 1 for row in sheet.rows if row.line > headings.line)
    # Under a single heading there is nothing to separate, so a comma is part of the name.
    return headings.filled, split if headings.filled > 1 else -split


def sheets_with_names(roster: Roster) -> list[RosterSheet]:
    """Returns every sheet that is on show and heads a column of names, or else the first."""
    shown = [sheet for sheet in roster.sheets if not sheet.is_hidden] or roster.sheets
    return list(filter(known_headings, shown)) or shown[:1]


def check_name_count(count: int) -> None:
    if count > MOST_NAMES:
        problem = _("the file has more than {most} names")
        raise InputError(problem.format(most=number_text(MOST_NAMES)))


def only_reading(roster: Roster, options: RosterOptions) -> dict[str, list[ReadRow]]:
    """Returns the rows of each sheet to import, by its name, and refuses to guess between two."""
    reading = {}
    for sheet, layout in _layouts(roster, options):
        rows = reading[sheet.name] = read_rows(sheet, layout)
        if layout.doubt:
            raise ask_for_columns(sheet, on_sheet(sheet.name, layout.doubt))
        if doubt := next((row.doubt for row in rows if row.doubt), ""):
            problem = _("{problem}: correct the file, or import it in the window")
            raise InputError(problem.format(problem=on_sheet(sheet.name, doubt)))
    names = [row.listed for rows in reading.values() for row in rows if row.kind is RowKind.NAME]
    if not any(each.name for each in names):
        raise InputError(_("the file holds no names"))
    check_name_count(len(names))
    return reading


def on_sheet(sheet: str, text: str) -> str:
    """Returns the words with the name of the sheet that they are about, if it has one."""
    if not sheet:
        return text
    return _("on sheet {sheet}, {text}").format(sheet=quoted(sheet), text=text)


def _layouts(roster: Roster, options: RosterOptions) -> list[tuple[RosterSheet, RosterLayout]]:
    is_text = bool(roster.encoding)
    named = [] if is_text else [_sheet_named(roster, name) for name in options.sheets]
    usual = named or sheets_with_names(roster)
    if not options.columns:
        return [(sheet, likeliest_layout(sheet)) for sheet in usual]
    sheets = named or [sheet for sheet in roster.sheets if not sheet.is_hidden]
    layouts = [(sheet, layout_with_columns(sheet, options.columns)) for sheet in sheets]
    if found := [(sheet, layout) for sheet, layout in layouts if layout]:
        return found
    problem = _("no row has the headings {headings}")
    raise ask_for_columns(usual[0], problem.format(headings=listed(map(quoted, options.columns))))


def _sheet_named(roster: Roster, name: str) -> RosterSheet:
    for sheet in roster.sheets:
        if name_key(sheet.name) == name_key(name):
            return sheet
    problem = _("no sheet named {name} holds anything: choose among {sheets}")
    sheets = listed(quoted(sheet.name) for sheet in roster.sheets)
    raise InputError(problem.format(name=quoted(name), sheets=sheets))
