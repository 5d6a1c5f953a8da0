"""Finds the names in a class list, as spreadsheets really save it."""

import re
import unicodedata
from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _
from trainer.storage.exchange.roster_headings import (
    headed_columns,
    is_gradebook_label,
    name_columns,
    puts_family_name_first,
)
from trainer.storage.exchange.sheets import Rows, csv_readings, is_workbook, workbook_sheets
from trainer.storage.people.names import is_written_without_spaces

MOST_NAMES = 2000
_HEADER_WITHIN = 30  # rows that are not empty
_MOST_ROWS = _HEADER_WITHIN + 2 * MOST_NAMES  # enough to see that it is too long
_NO_VALUE = re.compile(r"\W*|#?n/?a|nan|none|tbd|#.*[!?]")
_FAMILY_NAME_FIRST = re.compile(r"([^,]+),(?!\s*(?:[JS]r|I+|IV)\.?\s*$)([^,]+)")


class RosterName(Struct, frozen=True):
    line: int
    name: str
    as_written: str  # column by column, which is how it may be stored already
    badge: str = ""  # its kind, a space and its value: what tells namesakes apart
    joins: str = ""  # the id of the trainee who was said to be the same person


class Roster(Struct, frozen=True):
    rows: Rows  # below the headings
    headings: list[str] = []
    columns: tuple[int, ...] = ()  # that hold the names; none if somebody has to choose

    def names(self, columns: tuple[int, ...] = ()) -> list[RosterName]:
        columns = columns or self.columns
        if not columns:
            raise InputError(
                _('the file has no column headed "Name", or "First name" and "Last name"')
            )
        badges = self._badges()
        turn = len(columns) == 1 and puts_family_name_first(_cell(self.headings, columns[0]))
        names = []
        for line, cells in self.rows:
            parts = [re.sub(r"^'(?=[=+@-])", "", _cell(cells, column)) for column in columns]
            written = " ".join(parts)
            is_rule = bool(written.strip()) and not any(map(str.isalnum, written))  # such as -----
            if not (is_rule or is_gradebook_label(written) or self._repeats_the_headings(cells)):
                names.append(RosterName(line, _spoken(parts, turn), written, badges.get(line, "")))
        if not any(each.name.strip() for each in names):
            raise InputError(_("the file holds no names"))
        if len(names) > MOST_NAMES:
            problem = _("the file has more than {most} names")
            raise InputError(problem.format(most=number_text(MOST_NAMES)))
        return names

    def _repeats_the_headings(self, cells: list[str]) -> bool:
        return len(self.headings) > 1 and all(
            _cell(cells, column).casefold() == _cell(self.headings, column).casefold()
            for column in self.columns or range(len(self.headings))
        )

    def _badges(self) -> dict[int, str]:
        """By line. An ID that only counts the rows tells nobody apart."""
        found = headed_columns(self.headings)
        for kind in (kind for kind in ("badge", "id", "email") if kind in found):
            values = {line: _plain(_cell(cells, found[kind])) for line, cells in self.rows}
            counts = list(values.values()) == [str(n + 1) for n in range(len(values))]
            if any(values.values()) and not (kind == "id" and counts):
                return {line: f"{kind} {value}" for line, value in values.items() if value}
        return {}


def _cell(cells: list[str], column: int) -> str:
    return cells[column].strip() if column < len(cells) else ""


def _plain(badge: str) -> str:
    """The same whatever a spreadsheet has done to a number, and empty for a stand-in.

    >>> [_plain(each) for each in ("0101", "101.0", "1.01E+02", "１０１", "1,010", "A-07", "n/a")]
    ['101', '101', '101', '101', '1010', 'a-07', '']
    """
    text = "".join(unicodedata.normalize("NFKC", badge[:100]).casefold().split())
    if re.fullmatch(r"\d(\.\d+)?e\+\d\d?", text):
        return f"{float(text):.0f}"
    if _NO_VALUE.fullmatch(text):
        return ""
    return re.sub(r"^['0]+(?=.)|[.,]00?$|,", "", text)


def _spoken(parts: list[str], turn: bool) -> str:
    if turn and (match := _FAMILY_NAME_FIRST.fullmatch(parts[0])):
        parts = [match[2].strip(), match[1].strip()]
    if is_written_without_spaces("".join(parts)):
        return "".join(reversed(parts))
    return " ".join(parts)


def read_roster(path: Path) -> Roster:
    """Errors do not name the file."""
    if not is_workbook(path):
        readings = csv_readings(path, _MOST_ROWS)
        return _headed(readings) or _unheaded(readings)
    sheets = workbook_sheets(path, _MOST_ROWS)
    headed = (roster for sheet in sheets if (roster := _headed([sheet])))
    return next(headed, None) or _unheaded([next(filter(None, sheets), [])])


def _headed(readings: list[Rows]) -> Roster | None:
    headers = [
        (len(columns), len(cells), index, rows, columns)
        for rows in readings
        for index, (_line, cells) in enumerate(rows[:_HEADER_WITHIN])
        if (columns := name_columns(cells))
    ]
    if not headers:
        return None
    # A title can look like a heading ("Trainees"), so the fullest header wins, then the lowest.
    _found, width, index, rows, columns = max(headers, key=lambda found: found[:3])
    headings = rows[index][1]
    # Unless it is the same one again, at the top of a second page.
    index = [cells for _line, cells in rows].index(headings)
    below = [(line, cells) for line, cells in rows[index + 1 :] if cells != headings]
    if width == 1:  # with nothing to separate, a comma is part of the name
        below = [(line, [", ".join(filter(None, cells))]) for line, cells in below]
    return Roster(below, headings, columns)


def _unheaded(readings: list[Rows]) -> Roster:
    def rows_split(rows: Rows) -> int:
        return sum(sum(bool(cell.strip()) for cell in cells) > 1 for _line, cells in rows)

    if rows_split(readings[0]) or any(rows_split(rows[:1]) for rows in readings):
        return Roster(max(readings, key=rows_split))
    rows = [(line, ["".join(cells)]) for line, cells in readings[0]]
    is_another_column = any(headed_columns(cells) for _line, cells in rows[:1])
    return Roster(rows, columns=() if is_another_column else (0,))
