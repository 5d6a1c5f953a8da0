"""Imports a roster: adds those who are new, corrects names, and says what was done."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.engine.words import listed, sentences
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database
from trainer.storage.exchange.roster_matching import Finding, Match, listing_of, match_names
from trainer.storage.exchange.roster_reader import (
    NO_OPTIONS,
    RosterOptions,
    encoding_title,
    on_sheet,
    only_reading,
    read_roster,
)
from trainer.storage.exchange.roster_rows import RosterName, RowKind
from trainer.storage.people.names import LONGEST_NAME, name_key
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.rules.rule_files import is_rule_file

ROSTER_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")
_GZIP = b"\x1f\x8b"


class RosterTaken(Struct):
    added: list[str] = []
    renamed: list[Trainee] = []  # under their new names
    old_names: dict[str, str] = {}  # of those who were renamed, by id
    skipped: list[str] = []  # each with its reason
    alike: list[tuple[str, str]] = []  # a name that was added, and one that was here
    trainees: list[Trainee] = []  # everyone on the roster, new or not
    notes: list[str] = []  # sentences on how the file was read, where nobody saw it first


def is_roster(path: Path) -> bool:
    """Returns whether the file is to be read as a roster. A progress file can have any name."""
    if path.suffix.lower() not in ROSTER_SUFFIXES or is_rule_file(path):
        return False
    try:
        with path.open("rb") as file:
            return file.read(len(_GZIP)) != _GZIP
    except OSError:
        return True  # reading it will say what is wrong


def import_roster(
    database: Database,
    path: Path,
    approved: Sequence[RosterName] | None = None,
    options: RosterOptions = NO_OPTIONS,
) -> RosterTaken:
    """Enrols the approved names. With none, it reads the file, which must have only one reading."""
    enrolled = RosterTaken()
    try:
        names = _read_unseen(path, options, enrolled) if approved is None else approved
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    with database.transaction():
        enrolment = _Enrolment(Trainees(database), enrolled)
        for match in match_names(database, names):
            enrolment.take(match, was_asked=approved is not None)
    if approved is None and not enrolled.trainees:
        problem = _("{path}: none of the names can be used: {reasons}")
        raise InputError(problem.format(path=path, reasons=listed(enrolled.skipped[:3])))
    return enrolled


def _read_unseen(path: Path, options: RosterOptions, enrolled: RosterTaken) -> list[RosterName]:
    """Returns the file's names, and notes in `enrolled` what the window would have shown."""
    roster = read_roster(path, options.encoding)
    reading = only_reading(roster, options)
    rows = list(chain.from_iterable(reading.values()))
    for row in (each for each in rows if each.kind is RowKind.NOTE and each.listed.name):
        reason = _("{text} does not seem to be a name").format(text=quoted(row.listed.name))
        enrolled.skipped.append(_skipped_line(row.listed, reason))
    if roster.encoding and not roster.encoding.startswith("utf"):
        text = _("It was read as {encoding}. If the names look wrong, use --encoding.")
        enrolled.notes.append(text.format(encoding=encoding_title(roster.encoding)))
    left_out = [sheet.name for sheet in roster.sheets if sheet.name not in reading]
    if len(roster.sheets) > 1:
        enrolled.notes += [sheets_note(list(reading), left_out), _("To choose, use --sheet.")]
    return [row.listed for row in rows if row.kind is RowKind.NAME]


def sheets_note(taken: Sequence[str], left_out: Sequence[str]) -> str:
    """Returns which sheets of a workbook are used, or nothing if it has only one."""
    several = _("The names come from the sheets {sheets}.")
    unused = ngettext(
        "The sheet {sheets} is left out.", "The sheets {sheets} are left out.", len(left_out)
    )
    return sentences(
        several.format(sheets=listed(map(quoted, taken))) if len(taken) > 1 else "",
        unused.format(sheets=listed(map(quoted, left_out))) if left_out else "",
    )


def _skipped_line(name: RosterName, reason: str) -> str:
    # Translators: one item in the list of names that were skipped.
    text = _("line {line} ({reason})")
    return text.format(line=name.line, reason=on_sheet(name.sheet, reason))


class _Enrolment:
    def __init__(self, trainees: Trainees, enrolled: RosterTaken) -> None:
        self._trainees, self._enrolled = trainees, enrolled
        self._numbers: dict[str, Iterator[int]] = {}

    def take(self, match: Match, *, was_asked: bool) -> None:
        enrolled, known = self._enrolled, match.trainee
        if match.finding is Finding.UNUSABLE:
            enrolled.skipped.append(_skipped_line(match.listed, match.problem))
            return
        name = match.listed.tidy()
        if match.finding is Finding.TWICE:
            enrolled.skipped.append(_("{name} (listed twice)").format(name=name))
            return
        if known and match.finding is Finding.HERE:
            trainee = known
            enrolled.skipped.append(_("{name} (already here)").format(name=name))
        elif known and match.finding is Finding.CORRECTED:
            trainee = self._rename(known, name)
        else:
            trainee = self._trainees.add(self._unused(name))
            enrolled.added.append(trainee.name)
            if known and not was_asked:
                enrolled.alike.append((trainee.name, known.name))
        self._trainees.add_known_as(trainee, [listing_of(match.listed)])
        enrolled.trainees.append(trainee)

    def _rename(self, trainee: Trainee, name: str) -> Trainee:
        renamed = Trainee(trainee.id, self._unused(name, owner=trainee))
        if renamed != trainee:
            self._trainees.rename(trainee, renamed.name)
            self._enrolled.renamed.append(renamed)
            self._enrolled.old_names[trainee.id] = trainee.name
        return renamed

    def _unused(self, name: str, owner: Trainee | None = None) -> str:
        """Returns the name, with a number if it is taken. Each number is tried only once."""
        numbers = self._numbers.setdefault(name_key(name), count(2))
        numbered = (f"{name[: LONGEST_NAME - 8]} ({number})" for number in numbers)
        names = chain([name], numbered)
        return next(each for each in names if self._trainees.named(each) in (None, owner))


def roster_summary(path: Path, enrolled: RosterTaken) -> str:
    """Returns the sentences that tell who was added, renamed and skipped."""
    if enrolled.added and enrolled.skipped:
        # Translators: both are lists of names.
        text = _("{file}: added {added}; skipped {skipped}.")
    elif enrolled.added:
        text = _("{file}: added {added}.")
    elif enrolled.skipped:
        text = _("{file}: added nobody; skipped {skipped}.")
    else:
        text = _("{file}: added nobody.")
    added = listed(quoted(name) if "," in name else name for name in enrolled.added)
    renamed = _("{old} is now named {new}.")
    alike = _("If {name} and {other} are the same person, merge them on the Class page.")
    return sentences(
        text.format(file=path.name, added=added, skipped=listed(enrolled.skipped)),
        *(
            renamed.format(old=enrolled.old_names[each.id], new=each.name)
            for each in enrolled.renamed
        ),
        *(alike.format(name=name, other=other) for name, other in enrolled.alike),
        *enrolled.notes,
    )
