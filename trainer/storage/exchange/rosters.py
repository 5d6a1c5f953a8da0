"""A class list, as spreadsheets really save it."""

import csv
import io
import re
import unicodedata
from itertools import islice
from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.files import read_text
from trainer.storage.people.names import tidy_name
from trainer.storage.people.trainees import Trainees

LARGEST_FILE = 1024 * 1024
MOST_NAMES = 2000
_HEADER_WITHIN = 30  # rows that are not empty

_WHO = "(?:trainee|student|dealer|employee|participant|learner)s?"
_HEADINGS = {
    "first": re.compile(f"(?:{_WHO})?(?:first|given|fore)(?:names?)?|prenom|vorname|nombre"),
    "last": re.compile(f"(?:{_WHO})?(?:last|family|sur)(?:name)?|nom|nachname|apellidos?"),
    "whole": re.compile(f"(?:{_WHO})?(?:full)?names?"),
    "person": re.compile(_WHO),
}

Rows = list[tuple[int, list[str]]]  # with their line numbers


class Enrolled(Struct):
    added: list[str] = []
    skipped: list[str] = []  # each with its reason


def _kind_of_heading(cell: str) -> str:
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", cell[:80]).casefold()))
    return next((kind for kind, pattern in _HEADINGS.items() if pattern.fullmatch(letters)), "")


def _name_columns(cells: list[str]) -> list[int]:
    found: dict[str, int] = {}
    for index, cell in enumerate(cells[:200]):
        found.setdefault(_kind_of_heading(cell), index)
    if "first" in found and "last" in found:
        return [found["first"], found["last"]]
    if "whole" in found:  # beside "Surname" it is the first name, and beside "First name" the last
        return [found[kind] for kind in ("first", "whole", "last") if kind in found]
    return [found[kind] for kind in ("person", "first", "last") if kind in found][:1]


def _split(text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        rows = ((reader.line_num, cells) for cells in reader if "".join(cells).strip())
        return list(islice(rows, _HEADER_WITHIN + 2 * MOST_NAMES))  # enough to see it is too long
    except csv.Error as error:
        problem = _("line {line} cannot be read as CSV: {cause}")
        raise InputError(problem.format(line=reader.line_num, cause=error)) from None


def _names(text: str) -> list[tuple[int, str]]:
    text = re.sub(r"(?i)\Asep=.(?=\n)", "", text)  # Excel's hint, which leaves its line empty
    readings = [_split(text, delimiter) for delimiter in ",;\t"]
    headers = [
        (len(columns), len(cells), rows, index, columns)
        for rows in readings
        for index, (_line, cells) in enumerate(rows[:_HEADER_WITHIN])
        if (columns := _name_columns(cells))
    ]
    if not headers:
        if any(
            sum(bool(c.strip()) for c in cells) > 1
            for _line, cells in readings[0] + readings[1][:1] + readings[2][:1]
        ):
            raise InputError(
                _('the file has no column headed "Name", or "First name" and "Last name"')
            )
        return [(line, "".join(cells)) for line, cells in readings[0]]
    # A title can look like a heading ("Trainees"), so the fullest header wins, then the lowest.
    _found, width, rows, index, columns = max(headers, key=lambda found: (*found[:2], found[3]))
    if width == 1:  # with nothing to separate, a comma is part of the name
        return [(line, ", ".join(filter(None, cells))) for line, cells in rows[index + 1 :]]
    return [
        (line, " ".join(cells[column] for column in columns if column < len(cells)))
        for line, cells in rows[index + 1 :]
        if _name_columns(cells) != columns
    ]


def import_roster(database: Database, path: Path) -> Enrolled:
    try:
        names = _names(read_text(path, LARGEST_FILE))
        if not names:
            raise InputError(_("the file holds no names"))
        if len(names) > MOST_NAMES:
            raise InputError(
                _("the file has more than {most} names").format(most=f"{MOST_NAMES:,}")
            )
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    trainees, enrolled = Trainees(database), Enrolled()
    with database.transaction():
        for line, written in names:
            try:
                name = tidy_name(re.sub(r"^'(?=[=+@-])", "", written))
            except InputError as error:
                enrolled.skipped.append(_("line {line} ({reason})").format(line=line, reason=error))
                continue
            if namesake := trainees.named(name):
                twice = namesake.name in enrolled.added
                why = _("{name} (listed twice)") if twice else _("{name} (already here)")
                enrolled.skipped.append(why.format(name=name))
            else:
                enrolled.added.append(trainees.add(name).name)
    return enrolled
