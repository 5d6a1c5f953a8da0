"""Takes from the folder the changes that are new here, and the work that this computer can open."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from trainer.engine.errors import InputError
from trainer.storage.classroom import class_files, parcels
from trainer.storage.classroom.applying_changes import follow_changes, key_here, log_of
from trainer.storage.classroom.changes import about_whom, content_id
from trainer.storage.classroom.folder import (
    APPLICATION,
    CHANGES,
    WORK,
    HandInFolder,
    is_whole,
    subfolder_of,
)
from trainer.storage.classroom.folder_index import FolderIndex, KnownFile
from trainer.storage.classroom.keys import ClassKey, PersonalCode
from trainer.storage.classroom.parcels import Opened
from trainer.storage.database.connection import Database, StorageError
from trainer.storage.exchange.imported import Work
from trainer.storage.exchange.packing import NewerVersionError, UnreadableError, errors_naming
from trainer.storage.people.class_rules import give_class_rules
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.training.classroom.school_class import SchoolClass


class Received(Struct):
    school_class: SchoolClass  # as it now stands
    files: int = 0  # that were new to this computer
    work: list[Work] = []
    notes: list[str] = []
    problems: list[str] = []
    unread: dict[str, str] = {}  # the size and time of each file that is still to be read, by name


def index_folder(
    database: Database, school_class: SchoolClass, folder: HandInFolder
) -> dict[str, str]:
    """Notes which of the files that it knows are still there, and whole. Returns the others."""
    index, listing, changed = (
        FolderIndex(database, school_class),
        folder.listing(school_class.public_key),
        {},
    )
    for name, known in index.files().items():
        version = listing.get(name)
        if version is None:
            state = known._replace(is_there=False)
        elif version == known.version:
            state = known._replace(is_there=known.is_whole)
        elif known.is_whole:
            with errors_naming(folder.path / name, ""):
                still_whole = is_whole(name, folder.read(name))
            state = KnownFile(version, still_whole, still_whole)
        else:
            continue  # it was damaged, and may have been mended
        listing.pop(name, None)
        if state != known:
            changed[name] = state
    index.note_states(changed)
    return listing


def receive_changes(
    database: Database, school_class: SchoolClass, folder: HandInFolder, more: Sequence[bytes] = ()
) -> Received:
    """Takes in the folder's new changes, with `more`, which are those in its class files."""
    got = Received(school_class, unread=index_folder(database, school_class, folder))
    index, log, arrived = FolderIndex(database, school_class), log_of(database, school_class), []
    for name in [each for each in got.unread if each.endswith(CHANGES)]:
        version = got.unread.pop(name)
        with _setting_aside(index, name, version, got):
            with errors_naming(folder.path / name, class_files.damaged()):
                content = _read_whole(folder, name)
                changes = class_files.changes_in(folder.path / name, content)
                about = about_whom(school_class.public_key, changes)
            arrived.append((name, about, version, changes))
    with database.transaction():
        log.take_in([*more, *(each for *_file, changes in arrived for each in changes)])
        for name, about, version, changes in arrived:
            index.note_file(name, about, version, dict.fromkeys(map(content_id, changes), 0))
        got.school_class = follow_changes(database, school_class)
    got.files += len(arrived)
    return got


def receive_work(
    database: Database,
    folder: HandInFolder,
    got: Received,
    now: datetime | None,
    report: Callable[[float], object],
) -> None:
    """Takes in new work a trainee at a time, so that nothing else waits long for the database."""
    school_class, index = got.school_class, FolderIndex(database, got.school_class)
    class_key, by_subfolder = key_here(database, school_class), defaultdict(list)
    codes = {
        subfolder_of(school_class.public_key, member): code
        for member, code in _codes_here(database, school_class).items()
    }
    for name in got.unread:
        subfolder = name.rpartition("/")[0]
        if class_key or (subfolder in codes and name.endswith(WORK)):
            by_subfolder[subfolder].append(name)
    for done, (subfolder, names) in enumerate(by_subfolder.items()):
        report(done / len(by_subfolder))
        opened, member_id = {}, ""
        for name in names:
            path = folder.path / name
            with _setting_aside(index, name, got.unread[name], got):
                with errors_naming(path, parcels.damaged()):
                    parcel = parcels.read_parcel(_read_whole(folder, name))
                    is_in_place = subfolder == subfolder_of(
                        parcel.label.public_key, parcel.label.member
                    )
                    if not is_in_place or name.endswith(APPLICATION) == parcel.opens_to_its_trainee:
                        raise ValueError
                opened[name] = parcels.unpack(parcel, class_key or codes[subfolder], path)
                member_id = parcel.label.member
        if opened and member_id not in school_class.gone:
            with database.transaction():
                _take(database, member_id, list(opened.values()), got, now)
                for name, each in opened.items():
                    index.note_file(name, member_id, got.unread[name], each.pieces)
            got.files += len(opened)


def open_held_parcels(database: Database, got: Received, now: datetime | None) -> None:
    """Opens parcels that came in a progress file, or were kept at a deletion since undone."""
    school_class = got.school_class
    class_key, codes = key_here(database, school_class), _codes_here(database, school_class)
    for parcel in parcels.held(database, school_class):
        member_id, key = parcel.label.member, class_key or codes.get(parcel.label.member)
        may_open = isinstance(key, ClassKey) or parcel.opens_to_its_trainee
        if key and may_open and member_id not in school_class.gone:
            with database.transaction():
                try:
                    opened = parcels.unpack(parcel, key, Path(parcel.id))
                except NewerVersionError:
                    continue
                except InputError as error:
                    got.problems.append(str(error))
                else:
                    _take(database, member_id, [opened], got, now)
                parcels.let_go(database, parcel.id)


def _take(
    database: Database, member_id: str, opened: list[Opened], got: Received, now: datetime | None
) -> None:
    """Merges work under the label's id alone. An id that is new here is someone asking to join."""
    trainees, school_class = Trainees(database), got.school_class
    owner: Trainee | None = trainees.with_any_id([member_id])
    is_new = owner is None
    owner = owner or trainees.add(trainees.unused_name(opened[-1].person.name), member_id)
    ids = trainees.ids_of(owner)
    if not school_class.member_with(ids) and set(ids).isdisjoint(school_class.turned_away):
        Classes(database).note_applicant(school_class, owner)
    if is_new:
        give_class_rules(database, school_class, [owner])
    merger = parcels.merge_opened(database, owner, opened, now)
    got.work.append(Work(owner, merger.new_attempts, merger.new_auditions, is_new))
    got.notes += merger.warnings


def _codes_here(database: Database, school_class: SchoolClass) -> dict[str, PersonalCode]:
    """Returns the personal codes that have been typed here, by member's id."""
    rows = database.rows("SELECT code FROM personal_codes WHERE class = ?", [school_class.id])
    codes = {code.public_key: code for code in (PersonalCode(text) for (text,) in rows)}
    return {m.id: codes[m.public_key] for m in school_class.roll if m.public_key in codes}


def _read_whole(folder: HandInFolder, name: str) -> bytes:
    content = folder.read(name)
    if not is_whole(name, content):
        raise ValueError
    return content


@contextmanager
def _setting_aside(index: FolderIndex, name: str, version: str, got: Received) -> Iterator[None]:
    """Reports a file that cannot be taken. A damaged one is not tried again until it changes."""
    try:
        yield
    except StorageError:
        raise
    except (NewerVersionError, UnreadableError) as error:
        got.problems.append(str(error))
    except InputError as error:
        got.problems.append(str(error))
        index.note_file(name, "", version, None)
