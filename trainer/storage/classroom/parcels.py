"""A parcel is some of one trainee's work, sealed so that only the class key or their code opens it.

Inside is a progress file. A computer that cannot open a parcel holds it, and passes it on.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from io import BytesIO
from pathlib import Path

import msgspec
from msgspec import Struct

from trainer.language import _
from trainer.storage.classroom.changes import content_id
from trainer.storage.classroom.keys import ClassKey, PersonalCode, seal_work, unseal_work
from trainer.storage.database.connection import Database
from trainer.storage.exchange.merging import Merger
from trainer.storage.exchange.packing import NewerVersionError, errors_naming
from trainer.storage.exchange.progress_format import KindAndFormat, Person
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.exchange.progress_writer import Portion, write_progress
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.activities import activity_progress
from trainer.storage.records.auditions import audition_progress
from trainer.storage.records.logged import LoggedAttempt
from trainer.storage.records.pieces import ACTIVITY, MOVE, RUN, SITTING, Pieces, of_sittings
from trainer.storage.records.withheld import unreleased_sittings
from trainer.training.classroom.school_class import SchoolClass

KIND = "three-card-trainer work"
FORMAT = 1


class Label(KindAndFormat):
    """The first line of a parcel, which anyone can read."""

    class_id: str
    public_key: str  # the class's
    member: str
    locks: list[bytes]  # the class's, and then the trainee's unless they are still to be admitted


class Parcel(Struct, frozen=True):
    label: Label
    content: bytes  # the whole file, with its label

    @property
    def id(self) -> str:
        return content_id(self.content)

    @property
    def opens_to_its_trainee(self) -> bool:
        return len(self.label.locks) > 1


class Opened(Struct, frozen=True):
    """What was in a parcel, checked and ready to go into the record."""

    person: Person
    batches: list[list[LoggedAttempt]]

    @property
    def first_sequence(self) -> int:
        return self.batches[0][0].sequence if self.batches else 0

    @property
    def pieces(self) -> Pieces:
        person = self.person
        return {
            **Counter(f"{RUN} {each.attempt.run}" for batch in self.batches for each in batch),
            **{f"{SITTING} {each.id}": audition_progress(each) for each in person.auditions},
            **{f"{ACTIVITY} {each.id}": activity_progress(each) for each in person.activities},
            **{f"{MOVE} {run}": ms for run, ms in person.moved_here.items()},
            **{f"{MOVE} {run}": ms for run, (_ids, ms) in person.moved_away.items()},
        }


def damaged() -> str:
    return _(
        "the file is damaged: its trainee's computer sends that work again at the next hand-in"
    )


def seal(school_class: SchoolClass, member_id: str, member_key: str, progress: bytes) -> Parcel:
    locks, sealed = seal_work(progress, school_class.public_key, member_key)
    label = Label(KIND, FORMAT, school_class.id, school_class.public_key, member_id, locks)
    return Parcel(label, msgspec.json.encode(label) + b"\n" + sealed)


def address(database: Database, school_class: SchoolClass, trainee: Trainee) -> tuple[str, str]:
    """Returns the id that a trainee's work goes under, and their public key if they have one."""
    ids = Trainees(database).ids_of(trainee)
    if member := school_class.member_with(ids):
        return member.id, member.public_key
    return next((each for each in ids if each in school_class.gone), trainee.id), ""


def pack(
    database: Database, school_class: SchoolClass, trainee: Trainee, pieces: Collection[str]
) -> Parcel:
    """Seals these pieces of a trainee's work, leaving out any unreleased test of another class."""
    hidden, progress = unreleased_sittings(database, trainee), BytesIO()
    others = of_sittings(pieces, {each for each in hidden if hidden[each] != school_class.id})
    portion = Portion(trainee, set(pieces) - others, is_for_a_class=True)
    write_progress(database, [portion], progress)
    return seal(school_class, *address(database, school_class, trainee), progress.getvalue())


def read_parcel(content: bytes) -> Parcel:
    """Reads a parcel's label. Damage raises the errors that `errors_naming` words."""
    line = content.partition(b"\n")[0]
    if msgspec.json.decode(line, type=KindAndFormat).format > FORMAT:
        problem = _("the file is from a newer version of the trainer: install that version")
        raise NewerVersionError(problem)
    return Parcel(msgspec.json.decode(line, type=Label), content)


def unpack(parcel: Parcel, key: ClassKey | PersonalCode, path: Path) -> Opened:
    """Opens a parcel and checks what is in it. `path` is what an error calls it."""
    with errors_naming(path, damaged()):
        progress = unseal_work(parcel.label.locks, parcel.content.partition(b"\n")[2], key)
    file = ProgressFile(path, progress)
    batches = [batch for _whose, batch in file.batches()]
    with errors_naming(path, damaged()):
        [person] = file.people
    return Opened(person, batches)


def merge_opened(
    database: Database, owner: Trainee, parcels: Sequence[Opened], now: datetime | None
) -> Merger:
    """Merges the parcels all at once and in order, so that the log is seldom read again."""
    merger, in_order = Merger(database, owner, now), sorted(parcels, key=lambda e: e.first_sequence)
    with database.transaction():
        for each in in_order:
            merger.add_rules(each.person)
        merger.add_attempts(batch for each in in_order for batch in each.batches)
        for each in in_order:
            merger.add_the_rest(each.person)
    return merger


def hold(database: Database, parcel: Parcel) -> bool:
    """Keeps a parcel, still sealed, and returns whether it is new here."""
    row = (parcel.id, parcel.label.class_id, parcel.label.member, parcel.content)
    with database.transaction() as connection:
        statement = "INSERT OR IGNORE INTO parcels VALUES (?, ?, ?, ?)"
        return bool(connection.execute(statement, row).rowcount)


def held(database: Database, school_class: SchoolClass | None = None) -> list[Parcel]:
    """Returns the parcels kept here: those of one class under its present key, or else all."""
    if school_class is None:
        return [read_parcel(each) for (each,) in database.rows("SELECT content FROM parcels")]
    rows = database.rows("SELECT content FROM parcels WHERE class = ?", [school_class.id])
    parcels = (read_parcel(content) for (content,) in rows)
    return [each for each in parcels if each.label.public_key == school_class.public_key]


def let_go(database: Database, parcel_id: str) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM parcels WHERE id = ?", [parcel_id])
