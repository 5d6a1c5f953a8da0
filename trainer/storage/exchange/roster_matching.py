"""Matches the names on a roster with the trainees here, by badge and then by name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import count

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.storage.database.connection import Database
from trainer.storage.exchange.roster_rows import RosterName
from trainer.storage.people.names import likeness, name_key
from trainer.storage.people.trainees import Listing, Trainee, Trainees

NAMESAKE = "line"  # the kind of badge given to a second person of one name, who has no real one
_CLOSE_SPELLING = 0.75


class Finding(Enum):
    NEW = auto()
    HERE = auto()
    CORRECTED = auto()  # here, and to be renamed
    ALIKE = auto()  # new, unless somebody says that they are the same person
    SAME_BADGE = auto()  # likewise: the badge is known, but the name is no correction
    TWICE = auto()
    UNUSABLE = auto()


class Match(Struct, frozen=True):
    listed: RosterName
    finding: Finding
    trainee: Trainee | None = None  # who they are, or may be
    problem: str = ""


def match_names(database: Database, names: Sequence[RosterName]) -> list[Match]:
    """Returns a match for each name. No trainee stands for two people, unless they were merged."""
    return list(map(_Matcher(database, names).match, names))


def listing_of(listed: RosterName) -> Listing:
    return name_key(listed.name), listed.badge


def _as_a_number(badge: str) -> str:
    """Returns the badge as a spreadsheet would leave it, and as earlier versions stored it.

    >>> [_as_a_number(f"id {each}") for each in ("0101", "101.0", "1.01e+02", "1,010", "a-07")]
    ['id 101', 'id 101', 'id 101', 'id 1010', 'id a-07']
    """
    kind, space, text = badge.partition(" ")
    if re.fullmatch(r"\d(\.\d+)?e\+\d\d?", text):
        return f"{kind} {round(Decimal(text))}"
    return kind + space + re.sub(r"^['0]+(?=.)|[.,]00?$|,", "", text)


def _kind(badge: str) -> str:
    return badge.partition(" ")[0]


def _could_correct(old: str, new: str) -> bool:
    """Returns whether the names share a word, or are spelt nearly alike."""
    old, new = likeness(old), likeness(new)
    shares_a_word = bool(set(old.split()) & set(new.split()))
    return shares_a_word or SequenceMatcher(None, old, new).ratio() >= _CLOSE_SPELLING


class _Matcher:
    def __init__(self, database: Database, names: Sequence[RosterName]) -> None:
        everyone = Trainees(database).all()
        self._by_id = {each.id: each for each in everyone}
        self._by_likeness = {likeness(each.name): each for each in reversed(everyone)}
        rows = database.rows("SELECT name_key, badge, trainee FROM known_as ORDER BY badge DESC")
        known = {(key, badge): self._by_id[owner] for key, badge, owner in rows}
        self._by_name = {key: owner for (key, _badge), owner in known.items()}
        self._by_name |= {name_key(each.name): each for each in everyone}
        badges = {listing: owner for listing, owner in known.items() if listing[1]}
        self._kinds_held = {(owner, _kind(badge)) for (_key, badge), owner in badges.items()}
        keys = {name_key(each.name) for each in names}
        self._listed_exactly = {each for each in everyone if name_key(each.name) in keys}

        self._owners = self._known_by_name_and_badge(badges, names)
        self._taken = set(self._owners.values())
        self._taken |= {self._by_id[each.joins] for each in names if each.joins in self._by_id}
        self._holders = self._known_by_badge_alone(badges, names)
        self._badges_are_reused = self._are_mostly_strangers(names)
        self._namesakes: dict[tuple[str, str], Iterator[Trainee]] = {}
        self._seen: set[Listing] = set()

    @staticmethod
    def _known_by_name_and_badge(
        badges: dict[Listing, Trainee], names: Sequence[RosterName]
    ) -> dict[Listing, Trainee]:
        """Returns who each listing is. 007 finds 7, unless the roster has both under that name."""
        listings = list(map(listing_of, names))
        owners = {each: badges[each] for each in listings if each in badges}
        taken = set(owners.values())
        by_number = {(key, _as_a_number(badge)): owner for (key, badge), owner in badges.items()}
        for key, badge in listings:
            owner = by_number.get((key, _as_a_number(badge)))
            if owner and owner not in taken and (key, badge) not in owners:
                owners[key, badge] = owner
                taken.add(owner)
        return owners

    def _known_by_badge_alone(
        self, badges: dict[Listing, Trainee], names: Sequence[RosterName]
    ) -> dict[Listing, Trainee]:
        """Returns who had each listing's badge under another name. A shared badge finds nobody."""
        holders = defaultdict(set)
        for (_key, badge), owner in badges.items():
            holders[badge].add(owner)
        listings = set(map(listing_of, names))
        uses = Counter(badge for _key, badge in listings)
        found = {}
        for key, badge in listings - self._owners.keys():
            stored = badge if badge in holders or uses[_as_a_number(badge)] else _as_a_number(badge)
            if len(holders.get(stored, ())) == uses[badge] == 1 and _kind(badge) != NAMESAKE:
                [found[key, badge]] = holders[stored]
        return found

    def _are_mostly_strangers(self, names: Sequence[RosterName]) -> bool:
        """Returns whether the badges belong to other people now, as when each class starts at 1."""
        corrections = [
            _could_correct(holder.name, each.name)
            for each in names
            if (holder := self._holders.get(listing_of(each)))
        ]
        return corrections.count(False) > corrections.count(True) + len(self._owners)

    def match(self, listed: RosterName) -> Match:
        try:
            listed.tidy()
        except InputError as error:
            return Match(listed, Finding.UNUSABLE, problem=str(error))
        listing = listing_of(listed)
        if listing in self._seen:
            return Match(listed, Finding.TWICE)
        self._seen |= {listing, (name_key(listed.name), "")}
        finding, trainee = self._find(listed)
        if trainee and finding in (Finding.HERE, Finding.CORRECTED):
            self._taken.add(trainee)
        return Match(listed, finding, trainee)

    def _find(self, listed: RosterName) -> tuple[Finding, Trainee | None]:
        if joined := self._by_id.get(listed.joins):
            return Finding.CORRECTED if listed.corrects_name else Finding.HERE, joined
        if owner := self._owners.get(listing_of(listed)):
            return Finding.HERE, owner
        holder = self._holders.get(listing_of(listed))
        if holder and (holder in self._taken or holder.id == listed.is_not):
            holder = None
        if holder and name_key(holder.name) == name_key(listed.name):
            return Finding.HERE, holder
        if holder in self._listed_exactly:
            holder = None  # the roster has both names, so they are two people
        if holder and not self._badges_are_reused and _could_correct(holder.name, listed.name):
            return Finding.CORRECTED, holder
        if owner := self._named(listed):
            return Finding.HERE, owner
        if alike := self._alike(listed):
            return Finding.ALIKE, alike
        if holder and (len(self._holders) == 1 or not self._badges_are_reused):
            return Finding.SAME_BADGE, holder
        return Finding.NEW, None

    def _named(self, listed: RosterName) -> Trainee | None:
        """Returns the first of this name who has no other badge of the same kind."""
        key, kind = name_key(listed.name), _kind(listed.badge)
        found = self._by_name.get(key) or self._by_name.get(name_key(listed.as_written))
        if not found or not listed.badge:
            return found
        # Each search goes on from the last, or 2,000 namesakes would take two million steps.
        namesakes = self._namesakes.setdefault((key, kind), self._numbered_from(found, key))
        free = (each for each in namesakes if each not in self._taken)
        return next((each for each in free if (each, kind) not in self._kinds_held), None)

    def _numbered_from(self, first: Trainee, key: str) -> Iterator[Trainee]:
        yield first
        for number in count(2):
            if not (namesake := self._by_name.get(f"{key}({number})")):
                return
            yield namesake

    def _alike(self, listed: RosterName) -> Trainee | None:
        find = self._by_likeness.get
        alike = find(likeness(listed.name)) or find(likeness(listed.short_name))
        if alike is None or alike in self._taken:
            return None
        is_listed_too = alike in self._listed_exactly
        return None if is_listed_too and name_key(alike.name) != name_key(listed.name) else alike
