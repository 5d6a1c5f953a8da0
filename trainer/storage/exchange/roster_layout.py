"""Which row of a sheet holds the headings, and which columns hold the names and the badges."""

import re
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from trainer.engine.errors import InputError, quoted
from trainer.engine.words import listed
from trainer.language import _
from trainer.storage.exchange.roster_headings import (
    BADGE_HEADINGS,
    Heading,
    may_hold_last_names,
    meaning,
    mentions_names,
)
from trainer.storage.exchange.sheets import RosterSheet, Row, column_letter
from trainer.storage.people.names import is_written_without_spaces, name_key

HEADINGS_WITHIN = 30  # rows that are not empty
NO_HEADINGS = Row(0, [])
_MOST_COLUMNS_NAMED = 12


class RosterLayout(Struct, frozen=True):
    headings: Row = NO_HEADINGS
    name_columns: tuple[int, ...] = ()  # whole names, or first names
    last_name_columns: tuple[int, ...] = ()
    badge_column: int | None = None
    doubt: str = ""  # why the sheet could also be read in another way

    @property
    def columns(self) -> tuple[int, ...]:
        """Returns the columns of a name, in the order of a Western one."""
        return self.name_columns + self.last_name_columns

    def without(self, columns: Collection[int | None]) -> "RosterLayout":
        """Returns the layout with these columns set free for another use."""
        return replace(
            self,
            name_columns=tuple(each for each in self.name_columns if each not in columns),
            last_name_columns=tuple(each for each in self.last_name_columns if each not in columns),
            badge_column=None if self.badge_column in columns else self.badge_column,
        )

    def title(self, column: int) -> str:
        return " ".join(self.headings.cell(column).split()) or column_letter(column)


def likeliest_layout(sheet: RosterSheet) -> RosterLayout:
    """Returns the layout to offer, with a doubt unless the sheet has only one reading."""
    return layout_under(sheet, known_headings(sheet) or _unknown_headings(sheet))


def known_headings(sheet: RosterSheet) -> Row | None:
    """Returns the row that heads a column of names, if any does."""
    rows, widest_above = [], 0
    for row in sheet.rows[:HEADINGS_WITHIN]:
        if heads_names(row) or (row.filled > widest_above and _heads_people(sheet, row)):
            rows.append(row)
        widest_above = max(widest_above, row.filled)

    def rank(row: Row) -> tuple[int, bool, int]:
        return len(set(filter(None, map(meaning, row.cells)))), heads_names(row), row.filled

    # A title can look like a heading ("Trainees"), so the fullest wins, and then the highest.
    return max(rows, key=rank, default=None)


def heads_names(row: Row) -> bool:
    return bool(_headed(row, Heading.WHOLE, Heading.FIRST, Heading.LAST))


def _heads_people(sheet: RosterSheet, row: Row) -> bool:
    """Returns whether a word such as "Student" is a heading here, and not somebody's role."""
    if not (people := _headed(row, Heading.PERSON)):
        return False
    if row.filled == 1 or _headed(row, *BADGE_HEADINGS):
        return True
    is_in_a_list_of_names = any(
        _is_whole_name(cell) and _has_whole_names(sheet, row, at)
        for at, cell in enumerate(row.cells)
    )
    return _has_whole_names(sheet, row, people[0]) and not is_in_a_list_of_names


def _headed(row: Row, *headings: Heading) -> list[int]:
    """Returns the columns that have these headings, in the order of the headings."""
    meanings = list(map(meaning, row.cells))
    return [at for heading in headings for at, found in enumerate(meanings) if found is heading]


def _unknown_headings(sheet: RosterSheet) -> Row:
    """Returns the first full row if it looks unlike those below it."""
    first = max(sheet.rows[:HEADINGS_WITHIN], key=lambda row: row.filled, default=NO_HEADINGS)
    heads_numbers = any(
        not re.search(r"\d", cell)
        and (below := _cells(sheet, first, column))
        and all(re.search(r"\d", each) for each in below)
        for column, cell in enumerate(first.cells)
        if cell
    )
    has_heading_words = any(
        mentions_names(cell) or meaning(cell) not in (None, Heading.PERSON) for cell in first.cells
    )
    return first if has_heading_words or (heads_numbers and first.filled > 1) else NO_HEADINGS


def _cells(sheet: RosterSheet, headings: Row, column: int) -> list[str]:
    """Returns what is written in the column, below the headings."""
    below = (row.cell(column) for row in sheet.rows if row.line > headings.line)
    return list(filter(None, below))


def layout_under(sheet: RosterSheet, headings: Row) -> RosterLayout:
    """Returns the likeliest columns, given the row that heads them."""
    names, last_names = _name_columns(sheet, headings)
    layout = RosterLayout(headings, names, last_names, _badge_column(sheet, headings))
    if layout.columns:
        return replace(layout, doubt=_doubt_about_columns(sheet, layout))
    layout = replace(layout, name_columns=(_wordiest_column(sheet, headings),))
    return replace(layout, doubt=_doubt_about_a_list(sheet, layout))


def _name_columns(sheet: RosterSheet, headings: Row) -> tuple[tuple[int, ...], tuple[int, ...]]:
    def first_of_each(*wanted: Heading) -> tuple[int, ...]:
        return tuple(column for each in wanted for column in _headed(headings, each)[:1])

    first = first_of_each(Heading.FIRST, Heading.MIDDLE)
    last = first_of_each(Heading.LAST, Heading.SECOND_LAST)
    whole, has_first = first_of_each(Heading.WHOLE), bool(_headed(headings, Heading.FIRST))
    if has_first and last:
        return first, last
    if not whole:
        return first_of_each(Heading.PERSON) or first, last if has_first else last[:1]
    rows = [row for row in sheet.rows if row.line > headings.line]
    if all(row.cell(part) in row.cell(whole[0]) for row in rows for part in first + last):
        return whole, ()
    # Beside "Surname", "Name" is the first name. Beside "First name", it is the last.
    return (first, whole) if has_first else (whole + first, last)


def _badge_column(sheet: RosterSheet, headings: Row) -> int | None:
    for column in _headed(headings, *BADGE_HEADINGS):
        cells = _cells(sheet, headings, column)
        counts_the_rows = all(cell == str(number) for number, cell in enumerate(cells, 1))
        is_id = meaning(headings.cell(column)) is Heading.ID
        if any(map(is_badge, cells)) and not (is_id and counts_the_rows):
            return column
    return None


def is_badge(cell: str) -> bool:
    """Returns whether the cell holds a badge, and not a stand-in such as "n/a"."""
    return not re.fullmatch(r"(?i)\W*|#?n/?a|nan|none|tbd|#.*[!?]", cell)


def _wordiest_column(sheet: RosterSheet, headings: Row) -> int:
    def rank(column: int) -> tuple[bool, int]:
        words = {word for cell in _cells(sheet, headings, column) for word in cell.split()}
        return mentions_names(headings.cell(column)), sum(map(str.isalpha, words))

    return max(sheet.filled_columns, key=rank, default=0)


def _doubt_about_columns(sheet: RosterSheet, layout: RosterLayout) -> str:
    headings = layout.headings
    used = {meaning(headings.cell(column)) for column in layout.columns}
    is_half_a_name = len(layout.columns) == 1 and used <= {Heading.FIRST, Heading.LAST}
    has_last_names = bool(layout.last_name_columns)
    rivals = [
        column
        for column, cell in enumerate(headings.cells)
        if column not in layout.columns
        and _cells(sheet, headings, column)
        and (
            meaning(cell) in used
            or (meaning(cell) is None and has_last_names and may_hold_last_names(cell))
            or (is_half_a_name and (mentions_names(cell) or may_hold_last_names(cell)))
        )
    ]
    if rivals or {Heading.PERSON, Heading.LAST} <= used:
        titles = (quoted(layout.title(column)) for column in sorted([*layout.columns, *rivals]))
        return _("the names could be in any of the columns {columns}").format(
            columns=listed(titles)
        )
    has_unknown_columns = any(cell and not meaning(cell) for cell in headings.cells)
    if (
        is_half_a_name
        and has_unknown_columns
        and not _has_whole_names(sheet, headings, layout.columns[0])
    ):
        return _("the column {column} may not hold whole names").format(
            column=quoted(layout.title(layout.columns[0]))
        )
    return ""


def _doubt_about_a_list(sheet: RosterSheet, layout: RosterLayout) -> str:
    """Returns why a sheet may not be a plain list of names, which needs no heading, or nothing."""
    [column] = layout.columns
    names, heading = _cells(sheet, layout.headings, column), layout.headings.cell(column)
    are_words = any(re.search(r"[^\W\d_]", name) and "@" not in name for name in names)
    is_another_column = bool(heading) and not mentions_names(heading)
    if len(sheet.filled_columns) > 1 or is_another_column or not are_words:
        return _('there is no column headed "Name", or "First name" and "Last name"')
    top, *others = names
    if not heading and others and not _is_whole_name(top) and all(map(_is_whole_name, others)):
        problem = _("{text}, on line {line}, could be a name or the heading of a column")
        return problem.format(text=quoted(top), line=sheet.rows[0].line)
    return ""


def _has_whole_names(sheet: RosterSheet, headings: Row, column: int) -> bool:
    cells = _cells(sheet, headings, column)
    return 2 * sum(map(_is_whole_name, cells)) > len(cells)


def _is_whole_name(cell: str) -> bool:
    has_two_parts = bool(re.search(r"\w[ ,]+\w", cell)) or is_written_without_spaces(cell)
    return has_two_parts and not re.search(r"[\d:]", cell)


def layout_with_columns(sheet: RosterSheet, wanted: Sequence[str]) -> RosterLayout | None:
    """Returns the layout whose names are in the columns with these headings, or these letters."""
    keys = list(map(name_key, wanted))
    likeliest = likeliest_layout(sheet).headings
    for headings in (likeliest, *sheet.rows[:HEADINGS_WITHIN]):
        cells = list(map(name_key, headings.cells))
        if all(key in cells for key in keys):
            return _chosen(sheet, headings, list(map(cells.index, keys)))
    by_letter = {column_letter(column).lower(): column for column in sheet.filled_columns}
    if all(key in by_letter for key in keys):
        return _chosen(sheet, likeliest, [by_letter[key] for key in keys])
    return None


def _chosen(sheet: RosterSheet, headings: Row, columns: list[int]) -> RosterLayout:
    """Returns a layout of these columns, marking last names, which start a Chinese name."""
    last_names, split = _headed(headings, Heading.LAST, Heading.SECOND_LAST), len(columns)
    while split and columns[split - 1] in last_names:
        split -= 1
    badge_column = _badge_column(sheet, headings)
    return RosterLayout(headings, tuple(columns[:split]), tuple(columns[split:]), badge_column)


def ask_for_columns(sheet: RosterSheet, problem: str) -> InputError:
    """Returns the command line's refusal, which lists the columns that there are to choose from."""
    top = likeliest_layout(sheet).headings
    if top is NO_HEADINGS:
        top = max(sheet.rows[:HEADINGS_WITHIN], key=lambda row: row.filled)
    columns = [
        f"{column_letter(column)} {quoted(top.cell(column))}"
        for column in sheet.filled_columns[:_MOST_COLUMNS_NAMED]
    ]
    # Translators: {columns} is a list such as: A "Badge" and B "Who".
    text = _("{problem}: choose with --columns, by heading or by letter, among {columns}")
    return InputError(text.format(problem=problem, columns=listed(columns)))
