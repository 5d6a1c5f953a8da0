"""Matches the names on a roster with the trainees here, and adds those who are new."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count, takewhile
from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.exchange.roster_reader import RosterName, read_roster
from trainer.storage.people.names import likeness, name_key, tidy_name
from trainer.storage.people.trainees import Listing, Trainee, Trainees


class Finding(Enum):
    NEW = auto()
    HERE = auto()
    ALIKE = auto()  # new, unless somebody says that they are the same person
    TWICE = auto()
    UNUSABLE = auto()


class Match(Struct, frozen=True):
    listed: RosterName
    finding: Finding
    trainee: Trainee | None = None  # who they are, or may be
    problem: str = ""


class Enrolled(Struct):
    added: list[str] = []
    skipped: list[str] = []  # each with its reason
    alike: list[tuple[str, str]] = []  # a name that was added, and one that was here
    trainees: list[Trainee] = []  # everyone on the roster, new or not


def _listing(listed: RosterName) -> Listing:
    return name_key(listed.name), listed.badge


class _Matcher:
    """No trainee stands for two people on one roster, unless they were merged."""

    def __init__(self, database: Database, names: Sequence[RosterName]) -> None:
        self._trainees = Trainees(database)
        everyone = self._trainees.all()
        self._by_id = {each.id: each for each in everyone}
        self._by_likeness = {likeness(each.name): each for each in reversed(everyone)}
        known = database.rows("SELECT name_key, badge, trainee FROM known_as WHERE badge != ''")
        self._by_badge = {(key, badge): self._by_id[owner] for key, badge, owner in known}
        self._kinds_held = {
            (owner, badge.split()[0]) for _key, badge, owner in known if badge.strip()
        }
        self._taken = {self._by_badge.get(_listing(each)) for each in names}
        keys = {name_key(each.name) for each in names}
        self._listed_exactly = {each for each in everyone if name_key(each.name) in keys}
        self._seen: set[Listing] = set()

    def match(self, listed: RosterName) -> Match:
        try:
            name = tidy_name(listed.name)
        except InputError as error:
            return Match(listed, Finding.UNUSABLE, problem=str(error))
        listing = _listing(listed)
        if listing in self._seen:
            return Match(listed, Finding.TWICE)
        self._seen |= {listing, (name_key(name), "")}
        owner = self._by_id.get(listed.joins) or self._by_badge.get(listing) or self._named(listed)
        if owner:
            self._taken.add(owner)
            return Match(listed, Finding.HERE, owner)
        alike = self._by_likeness.get(likeness(name))
        if alike in self._listed_exactly and name_key(alike.name) != name_key(name):
            alike = None  # the roster has both, so they are two people
        if alike and alike not in self._taken:
            return Match(listed, Finding.ALIKE, alike)
        return Match(listed, Finding.NEW)

    def _named(self, listed: RosterName) -> Trainee | None:
        find, kind = self._trainees.answering_to, listed.badge.partition(" ")[0]
        try:
            found = find(listed.name) or find(listed.as_written)
            numbered = (find(f"{listed.name} ({number})") for number in count(2))
            namesakes = [found, *takewhile(bool, numbered)] if found else []
        except InputError:  # too long to be anyone's name
            return find(listed.name)
        free = (each for each in namesakes if each and each not in self._taken)
        if not listed.badge:
            return found
        return next((each for each in free if (each.id, kind) not in self._kinds_held), None)


def match_names(database: Database, names: Sequence[RosterName]) -> list[Match]:
    return list(map(_Matcher(database, names).match, names))


def import_roster(
    database: Database, path: Path, approved: Sequence[RosterName] | None = None
) -> Enrolled:
    """Without names that somebody has approved, it takes all those in the file."""
    try:
        names = read_roster(path).names() if approved is None else approved
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    trainees, enrolled = Trainees(database), Enrolled()
    with database.transaction():
        for match in match_names(database, names):
            if match.finding not in (Finding.NEW, Finding.ALIKE):
                enrolled.skipped.append(_why_skipped(match))
            if match.finding in (Finding.TWICE, Finding.UNUSABLE):
                continue
            trainee = match.trainee
            if trainee is None or match.finding is Finding.ALIKE:
                trainee = trainees.add(trainees.unused_name(tidy_name(match.listed.name)))
                enrolled.added.append(trainee.name)
                if match.trainee and approved is None:
                    enrolled.alike.append((trainee.name, match.trainee.name))
            trainees.add_known_as(trainee, [_listing(match.listed)])
            enrolled.trainees.append(trainee)
    return enrolled


def _why_skipped(match: Match) -> str:
    if match.finding is Finding.UNUSABLE:
        # Translators: one item in the list of names that were skipped.
        return _("line {line} ({reason})").format(line=match.listed.line, reason=match.problem)
    twice = match.finding is Finding.TWICE
    why = _("{name} (listed twice)") if twice else _("{name} (already here)")
    return why.format(name=tidy_name(match.listed.name))
