"""Everything that an instructor can change about a class, and the class that the changes add up to.

Edits are stored and travel between computers, so their tags and fields never change.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from trainer.training.classroom.school_class import Member, Presence, SchoolClass, Thresholds
from trainer.training.classroom.set_work import PAPERS, ClassTest, ExtraTime, Homework, Id
from trainer.training.course.activities import Name

LONGEST_NOTE = 300
_NAME_BEFORE_A_NUMBER = 92


class _Edit(Struct, frozen=True):
    """A change to a class. Its first `key_fields` say what it sets; the last to set it stands."""

    key_fields: ClassVar[int] = 0
    is_private: ClassVar[bool] = False  # sealed, so that only the class key opens it

    @property
    def slot(self) -> Hashable:
        return type(self), *astuple(self)[: self.key_fields]

    @property
    def about(self) -> str:
        """Returns the id of the trainee whose deletion removes it, or "" if it always stays."""
        return ""


class _AboutMember(_Edit, frozen=True):
    member: str
    key_fields = 1

    @property
    def about(self) -> str:
        return self.member


class Named(_Edit, frozen=True, tag="name"):
    name: Name


class TaughtBy(_Edit, frozen=True, tag="instructor"):
    name: Name


class ThresholdsSet(_Edit, frozen=True, tag="thresholds"):
    thresholds: Thresholds


class RulesSet(_Edit, frozen=True, tag="rules"):
    rules_id: str
    document: dict[str, Any]


class ClassDeleted(_Edit, frozen=True, tag="class-deleted"):
    is_deleted: bool


class StartedAgain(_Edit, frozen=True, tag="started-again"):
    earlier_keys: tuple[str, ...]
    # Each key that agreed to the next, with its signature of it. A lost key breaks the chain.
    consents: tuple[tuple[str, bytes], ...] = ()


class Upgraded(_Edit, frozen=True, tag="upgraded"):
    """Marks the end of the edits that were made from a class with no key."""

    revision: int


class HomeworkSet(_Edit, frozen=True, tag="homework"):
    id: Id
    homework: Homework | None  # None removes it
    key_fields = 1


class ClassTestSet(_Edit, frozen=True, tag="test"):
    id: Id
    test: ClassTest | None  # None removes it
    key_fields = 1


class AnswersReleased(_Edit, frozen=True, tag="release"):
    test: Id
    is_released: bool
    key_fields = 1


class CodeKept(_Edit, frozen=True, tag="code"):
    lock: str
    code: str
    key_fields = 1
    is_private = True


class Merged(_Edit, frozen=True, tag="merge"):
    """Joins two ids as one person. It outlasts a deletion, which must go on reaching both."""

    member: str
    into: str
    key_fields = 2


class PresenceSet(_Edit, frozen=True, tag="presence"):
    member: str
    presence: Presence
    key_fields = 1


class Enrolled(_AboutMember, frozen=True, tag="enrol"):
    """Puts a trainee on the roll. A later one renames them."""

    name: Name
    public_key: str


class MembershipSet(_AboutMember, frozen=True, tag="membership"):
    is_in: bool


class Voided(_AboutMember, frozen=True, tag="void"):
    test: Id
    first_paper: Annotated[int, Meta(ge=0, lt=PAPERS)]  # that still counts
    key_fields = 2


class ExtraTimeGiven(_AboutMember, frozen=True, tag="extra-time"):
    test: Id
    percent: ExtraTime
    key_fields = 2


class SittingChosen(_AboutMember, frozen=True, tag="sitting"):
    test: Id
    sitting: str
    key_fields = 2


class Ticked(_AboutMember, frozen=True, tag="tick"):
    point: Name
    is_ticked: bool
    key_fields = 2
    is_private = True


class Noted(_AboutMember, frozen=True, tag="note"):
    """A note on a trainee. Each has an id, so two instructors' notes never replace each other."""

    id: Id
    text: Annotated[str, Meta(max_length=LONGEST_NOTE)]  # empty removes it
    key_fields = 2
    is_private = True


class Listed(_AboutMember, frozen=True, tag="listing"):
    name_key: str
    badge: str
    key_fields = 3
    is_private = True


Edit = (
    Named
    | TaughtBy
    | ThresholdsSet
    | RulesSet
    | ClassDeleted
    | StartedAgain
    | Upgraded
    | HomeworkSet
    | ClassTestSet
    | AnswersReleased
    | CodeKept
    | Merged
    | PresenceSet
    | Enrolled
    | MembershipSet
    | Voided
    | ExtraTimeGiven
    | SittingChosen
    | Ticked
    | Noted
    | Listed
)
_Kind = TypeVar("_Kind", bound=_Edit)


class _History:
    """A class's edits in order, by kind, and who has been merged with whom."""

    def __init__(self, edits: Iterable[Edit]) -> None:
        self._by_kind: defaultdict[type[_Edit], list[Any]] = defaultdict(list)
        for edit in edits:
            self._by_kind[type(edit)].append(edit)
        self._merged_into: dict[str, str] = {}
        for merge in self.all(Merged):
            if (member := self.person(merge.member)) != (into := self.person(merge.into)):
                self._merged_into[member] = into
        self._other_ids = defaultdict(list)
        for member in sorted(self._merged_into):
            self._other_ids[self.person(member)].append(member)

    def all(self, kind: type[_Kind]) -> list[_Kind]:
        return self._by_kind[kind]

    def last(self, default: _Kind) -> _Kind:
        return [default, *self.all(type(default))][-1]

    def person(self, member: str) -> str:
        """Returns the id of whoever this one has ended up merged into."""
        while member in self._merged_into:
            member = self._merged_into[member]
        return member

    def ids_of(self, person: str) -> list[str]:
        return [person, *self._other_ids[person]]

    def tests(self) -> dict[str, ClassTest | None]:
        """Returns each test as it was last set, by id. One that was removed is None."""
        return {each.id: each.test for each in self.all(ClassTestSet)}

    def releases(self) -> dict[str, bool]:
        return {each.test: each.is_released for each in self.all(AnswersReleased)}


def class_from(class_id: str, public_key: str, edits: Iterable[Edit]) -> SchoolClass | None:
    """Returns the class that these edits add up to, or None while it lacks a name or rules."""
    history = _History(edits)
    names, rule_sets = history.all(Named), history.all(RulesSet)
    if not names or not rule_sets:
        return None
    gone = _gone(history)
    enrolled = {each.member: each for each in history.all(Enrolled) if each.member not in gone}
    is_in = dict.fromkeys(enrolled, True) | {e.member: e.is_in for e in history.all(MembershipSet)}
    roll, rules = tuple(_roll(history, enrolled)), rule_sets[-1]
    homework = {each.id: each.homework for each in history.all(HomeworkSet)}
    restart = history.last(StartedAgain(()))
    return SchoolClass(
        id=class_id,
        name=names[-1].name,
        public_key=public_key,
        instructor=history.last(TaughtBy("")).name,
        rules_id=rules.rules_id,
        rules_document=rules.document,
        members=tuple(each.id for each in roll if any(map(is_in.get, each.ids))),
        thresholds=history.last(ThresholdsSet(Thresholds())).thresholds,
        homework=tuple(filter(None, homework.values())),
        tests=tuple(_tests(history, roll)),
        removed_tests=_removed_tests(history),
        roll=roll,
        turned_away=tuple(each for each in is_in if not is_in[each] and each not in enrolled),
        gone=gone,
        codes={each.lock: each.code for each in history.all(CodeKept)},
        earlier_keys=restart.earlier_keys,
        consents=restart.consents,
        is_deleted=history.last(ClassDeleted(False)).is_deleted,
    )


def _gone(history: _History) -> dict[str, Presence]:
    """Returns who is deleted. A deletion must name all their ids, and so know of every merge."""
    presence = {each.member: each.presence for each in history.all(PresenceSet)}
    away = {member: state for member, state in presence.items() if state is not Presence.HERE}
    return {
        member: state
        for member, state in away.items()
        if away.keys() >= set(history.ids_of(history.person(member)))
    }


def _roll(history: _History, enrolled: dict[str, Enrolled]) -> Iterator[Member]:
    ticks: defaultdict[str, dict[str, bool]] = defaultdict(dict)
    notes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    listings: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for tick in history.all(Ticked):
        ticks[history.person(tick.member)][tick.point] = tick.is_ticked
    for note in history.all(Noted):
        notes[history.person(note.member)][note.id] = note.text
    for listed in history.all(Listed):
        listings[history.person(listed.member)].add((listed.name_key, listed.badge))
    namesakes = Counter[str]()
    for person in dict.fromkeys(map(history.person, enrolled)):
        ids = sorted(history.ids_of(person), key=lambda each: each not in enrolled)
        name, public_key = enrolled[ids[0]].name, enrolled[ids[0]].public_key
        namesakes[name.casefold()] += 1
        if (number := namesakes[name.casefold()]) > 1:  # two computers each enrolled one
            name = f"{name[:_NAME_BEFORE_A_NUMBER]} ({number})"
        yield Member(
            tuple(ids),
            name,
            public_key,
            tuple(sorted(point for point, is_ticked in ticks[person].items() if is_ticked)),
            {note: text for note, text in notes[person].items() if text},
            tuple(sorted(listings[person])),
        )


def _tests(history: _History, roll: Iterable[Member]) -> Iterator[ClassTest]:
    member_of = {each: member.id for member in roll for each in member.ids}
    released = history.releases()

    def by_member(kind: type[Voided | ExtraTimeGiven | SittingChosen], test: str) -> dict[str, Any]:
        theirs = (e for e in history.all(kind) if e.test == test and e.member in member_of)
        latest = {member_of[each.member]: astuple(each)[-1] for each in theirs}
        return {member: value for member, value in latest.items() if value}

    for test in filter(None, history.tests().values()):
        yield replace(
            test,
            is_released=released.get(test.id, False),
            voided=by_member(Voided, test.id),
            extra_time=by_member(ExtraTimeGiven, test.id),
            chosen=by_member(SittingChosen, test.id),
        )


def _removed_tests(history: _History) -> dict[str, bool]:
    released, tests = history.releases(), history.tests()
    return {each: released.get(each, False) for each, test in tests.items() if test is None}


def ids_merged_with(edits: Iterable[Edit], ids: Iterable[str]) -> set[str]:
    """Returns these ids, and every other that the same people have had."""
    history = _History(edits)
    return {other for each in ids for other in history.ids_of(history.person(each))}


def setting_test(test: ClassTest) -> ClassTestSet:
    """Returns the edit that sets a test, without what other edits say about it."""
    alone = replace(test, is_released=False, voided={}, extra_time={}, chosen={})
    return ClassTestSet(test.id, alone)


def edits_making(school_class: SchoolClass) -> Iterator[Edit]:
    """Yields edits that add up to this class, for it to go on under another key."""
    yield Named(school_class.name)
    yield TaughtBy(school_class.instructor)
    yield ThresholdsSet(school_class.thresholds)
    yield RulesSet(school_class.rules_id, school_class.rules_document)
    yield from (HomeworkSet(each.id, each) for each in school_class.homework)
    yield from (CodeKept(*each) for each in school_class.codes.items())
    yield from (PresenceSet(*each) for each in school_class.gone.items())
    for test_id, was_released in school_class.removed_tests.items():
        yield from (ClassTestSet(test_id, None), AnswersReleased(test_id, was_released))
    for test in school_class.tests:
        yield setting_test(test)
        if test.is_released:
            yield AnswersReleased(test.id, True)
    for member in school_class.roll:
        yield from edits_about(school_class, member)
    if not school_class.public_key:
        yield Upgraded(school_class.revision)


def edits_about(school_class: SchoolClass, member: Member) -> Iterator[Edit]:
    """Yields all that the class says of one trainee."""
    yield Enrolled(member.id, member.name, member.public_key)
    yield MembershipSet(member.id, member.id in school_class.members)
    yield from (Merged(other, member.id) for other in member.ids[1:])
    yield from (Ticked(member.id, point, True) for point in member.ticks)
    yield from (Noted(member.id, *note) for note in member.notes.items())
    yield from (Listed(member.id, *listing) for listing in member.listings)
    for test in school_class.tests:
        if paper := test.first_paper_for(member.ids):
            yield Voided(member.id, test.id, paper)
        if percent := test.extra_time_for(member.ids):
            yield ExtraTimeGiven(member.id, test.id, percent)
        if sitting := test.chosen.get(member.id):
            yield SittingChosen(member.id, test.id, sitting)
