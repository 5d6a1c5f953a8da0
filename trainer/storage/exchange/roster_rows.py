"""Reads each row of a roster's sheet as somebody's name, or says why it is not one."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.language import _
from trainer.storage.exchange.roster_headings import (
    BADGE_HEADINGS,
    Heading,
    is_gradebook_label,
    meaning,
    puts_family_name_first,
)
from trainer.storage.exchange.roster_layout import RosterLayout, heads_names, is_badge, layout_under
from trainer.storage.exchange.sheets import RosterSheet, Row
from trainer.storage.people.names import is_written_without_spaces, name_key, tidy_name

_FAMILY_NAME_FIRST = re.compile(r"([^,]+),(?!\s*(?:[JS]r|I+|IV)\.?\s*$)([^,]+)")
_PLACEHOLDER = re.compile(r"(?i)[-–—_.=*]*|#?n/a|#[a-z/0]+[!?]")
_RULE = re.compile(r"([^\w?\ufffd]|_)+")  # such as -----; question marks were once letters
_LOST_LETTERS = re.compile(r"[?\s,]*\?[?\s,]*|.*(\?\?|\ufffd).*")
_NOTE = re.compile(r".*[\d:].*|(\S+\s+){5}.*")


class RosterName(Struct, frozen=True):
    line: int
    name: str
    as_written: str  # column by column, which is how it may be stored already
    badge: str = ""  # its kind, a space and its text: what tells namesakes apart
    short_name: str = ""  # with one first name and one last name
    sheet: str = ""
    # What somebody has said of this name, by the ids of trainees.
    joins: str = ""
    corrects_name: bool = False
    is_not: str = ""

    def tidy(self) -> str:
        """Returns the name to store, or raises the reason why it cannot be one."""
        if _LOST_LETTERS.fullmatch(self.name):
            problem = _("the name {name} has lost its letters: save the list as .xlsx or CSV UTF-8")
            raise InputError(problem.format(name=quoted(self.name)))
        return tidy_name(self.name)


class RowKind(Enum):
    NAME = auto()
    HEADINGS = auto()
    TITLE = auto()
    LABEL = auto()  # such as "Points Possible", or a line of dashes
    NOTE = auto()
    OTHER_TABLE = auto()


class ReadRow(Struct, frozen=True):
    row: Row
    kind: RowKind
    listed: RosterName  # as it would be taken, even if the row does not seem to be a name
    doubt: str = ""  # why the row could also be read in another way


def read_rows(sheet: RosterSheet, layout: RosterLayout) -> list[ReadRow]:
    """Returns every row of the sheet, in order."""
    found = [
        (row, kind, table, _name_on(row, layout, sheet.name))
        for row, kind, table in _rows_by_kind(sheet, layout)
    ]
    names = {""} | {
        name_key(listed.name) for _row, kind, _table, listed in found if kind is RowKind.NAME
    }
    rows = []
    for row, kind, table, listed in found:
        doubt = ""
        if row.has_open_quote:
            doubt = _("line {line} opens a quotation mark that is never closed")
        elif kind is RowKind.NAME and "\n" in listed.as_written:
            doubt = _("the name on line {line} runs over several lines, and may be several names")
        elif kind is RowKind.OTHER_TABLE and name_key(_name_on(row, table, "").name) not in names:
            # An attendance report only lists the same people again, which loses nobody.
            doubt = _("line {line} has a name in a second table, under other headings")
        rows.append(ReadRow(row, kind, listed, doubt.format(line=row.line)))
    return rows


def _rows_by_kind(
    sheet: RosterSheet, layout: RosterLayout
) -> Iterator[tuple[Row, RowKind, RosterLayout]]:
    """Yields each row with its kind, and with the layout of the table that it is in."""
    rows, table = sheet.rows, layout
    are_headings = [_is_headings(row, layout) for row in rows]
    for index, row in enumerate(rows):
        is_alone = row.filled == 1 and layout.headings.filled > 1
        follows_a_gap = index > 0 and row.line > rows[index - 1].line + 1
        is_above_headings = any(are_headings[index + 1 : index + 2])
        written = " ".join(map(row.cell, layout.columns))
        if are_headings[index]:
            kind = RowKind.HEADINGS
            is_the_same = _same_headings(row, layout.headings)
            table = (
                layout
                if is_the_same and row.line >= layout.headings.line
                else layout_under(RosterSheet([row]), row)
            )
        elif row.line < layout.headings.line and table is layout:
            kind = RowKind.TITLE
        elif is_alone and follows_a_gap and is_above_headings:
            kind = RowKind.TITLE if _NOTE.fullmatch(written) else RowKind.NOTE
        elif table is not layout:
            kind = RowKind.OTHER_TABLE
        elif is_gradebook_label(written) or _RULE.fullmatch("".join(row.cells)):
            kind = RowKind.LABEL
        elif is_alone and follows_a_gap and _NOTE.fullmatch(written):
            kind = RowKind.NOTE
        else:
            kind = RowKind.NAME
        yield row, kind, table


def _same_headings(row: Row, headings: Row) -> bool:
    return list(map(str.casefold, row.cells)) == list(map(str.casefold, headings.cells))


def _is_headings(row: Row, layout: RosterLayout) -> bool:
    """Returns whether the row heads the table, heads it again on a new page, or heads another."""
    if row.line < layout.headings.line:
        return heads_names(row)
    if _same_headings(row, layout.headings):
        return True
    # One such word can be anybody's cell: "First" may be a shift.
    known = sum(meaning(cell) not in (None, Heading.PERSON) for cell in row.cells)
    starts_with_name = any(meaning(row.cell(column)) is Heading.WHOLE for column in layout.columns)
    return bool(layout.headings.cells) and (starts_with_name or (known > 1 and heads_names(row)))


def _name_on(row: Row, layout: RosterLayout, sheet: str) -> RosterName:
    def parts(columns: tuple[int, ...]) -> list[str]:
        cells = (re.sub(r"^'(?=[=+@-])", "", row.cell(column)) for column in columns)
        return [cell for cell in cells if not _PLACEHOLDER.fullmatch(cell)]

    first, last = parts(layout.name_columns), parts(layout.last_name_columns)
    written = " ".join(first + last)
    if (
        len(layout.columns) == 1
        and puts_family_name_first(layout.headings.cell(layout.columns[0]))
        and (turned := _FAMILY_NAME_FIRST.fullmatch(written))
    ):
        first, last = [turned[2].strip()], [turned[1].strip()]
    is_chinese = is_written_without_spaces("".join(first + last))
    name = "".join(last + first) if is_chinese else " ".join(first + last)
    short_name = " ".join(first[:1] + last[:1])
    return RosterName(row.line, name, written, _badge_on(row, layout), short_name, sheet)


def _badge_on(row: Row, layout: RosterLayout) -> str:
    if layout.badge_column is None:
        return ""
    text = name_key(row.cell(layout.badge_column)[:100])
    # An attendance report heads its addresses "Participant ID".
    heading = Heading.EMAIL if "@" in text else meaning(layout.headings.cell(layout.badge_column))
    kind = heading if heading in BADGE_HEADINGS else Heading.BADGE
    return f"{kind.name.lower()} {text}" if is_badge(text) else ""
