"""Adds to the folder what it lacks, and takes out of it whoever has been deleted."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from trainer.engine.errors import InputError
from trainer.storage.classroom import class_files, parcels
from trainer.storage.classroom.applying_changes import log_of
from trainer.storage.classroom.class_files import ClassFile
from trainer.storage.classroom.folder import (
    APPLICATION,
    CHANGES,
    WORK,
    HandInFolder,
    name_for,
    subfolder_of,
)
from trainer.storage.classroom.folder_index import FolderIndex
from trainer.storage.classroom.parcels import Parcel
from trainer.storage.classroom.succession import retired_by
from trainer.storage.database.connection import Database
from trainer.storage.exchange.packing import errors_naming
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.moved_runs import moves
from trainer.storage.records.pieces import Pieces, answers_in, trainees_with_work
from trainer.training.classroom.school_class import Presence, SchoolClass


class Sender:
    def __init__(self, database: Database, school_class: SchoolClass, folder: HandInFolder) -> None:
        self._database, self._class, self._folder = database, school_class, folder
        self._index = FolderIndex(database, school_class)
        self._own_keys = {school_class.public_key, *retired_by(school_class)} - {""}
        self.files = self.answers = 0

    def send_changes(self, in_folder: Sequence[ClassFile]) -> None:
        """Sends the changes that the folder lacks, the class's own first, then any class file.

        `in_folder` are this class's class files there.
        """
        school_class, signed = self._class, log_of(self._database, self._class).signed()
        lacking = self._index.changes_lacking(change_id for change_id, _about, _change in signed)
        by_member: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        for change_id, about, change in signed:
            if change_id in lacking:
                by_member[about][change_id] = change
        for about, changes in sorted(by_member.items()):
            content = class_files.file_of_changes(school_class, list(changes.values()))
            self._add(about, content, CHANGES, dict.fromkeys(changes, 0))
        usable = (each for each in in_folder if not self._names_the_deleted(each))
        keys = {each.school_class.public_key for each in usable}
        if school_class.public_key not in keys and not school_class.is_deleted:
            content = class_files.file_of_changes(school_class, [each[-1] for each in signed])
            self._folder.add_class_file(school_class.name, content)
            self.files += 1

    def remove_the_deleted(self, in_folder: Sequence[ClassFile], unread: dict[str, str]) -> None:
        """Removes deleted trainees' files, keeping unseen work sealed in case that is undone."""
        school_class = self._class
        for member_id, presence in school_class.gone.items():
            subfolder = subfolder_of(school_class.public_key, member_id)
            for name in [each for each in unread if each.startswith(subfolder)]:
                del unread[name]
                if presence is Presence.DELETED and not name.endswith(CHANGES):
                    self._hold(name)
            for key in self._own_keys:
                self._folder.remove(subfolder_of(key, member_id))
        for file in filter(self._names_the_deleted, in_folder):
            self._folder.remove(file.path.name)

    def send_work(self, report: Callable[[float], object]) -> None:
        database, school_class = self._database, self._class
        senders = senders_of(database, school_class)
        for done, trainee in enumerate(senders):
            report(done / len(senders))
            with database.reading():  # so that what is noted is what was packed
                lacking = work_waiting(database, school_class, trainee)
                parcel = (
                    None
                    if lacking is None
                    else parcels.pack(database, school_class, trainee, lacking)
                )
            if parcel:
                self._add_parcel(parcel, lacking or {})
                self.answers += answers_in(lacking or {})

    def pass_on_held_parcels(self, listing: dict[str, str]) -> None:
        for parcel in parcels.held(self._database, self._class):
            label, suffix = parcel.label, _suffix_of(parcel)
            name = name_for(label.public_key, label.member, parcel.content, suffix)
            is_there = name in listing and self._folder.has_whole(name)
            if label.member not in self._class.gone and not is_there:
                self._folder.add(name, parcel.content)
                self.files += 1

    def _names_the_deleted(self, file: ClassFile) -> bool:
        held = file.school_class
        return held.public_key in self._own_keys and held.member_with(self._class.gone) is not None

    def _hold(self, name: str) -> None:
        parcel = None
        with suppress(InputError), errors_naming(self._folder.path / name, ""):
            parcel = parcels.read_parcel(self._folder.read(name))
        if parcel:
            parcels.hold(self._database, parcel)

    def _add_parcel(self, parcel: Parcel, pieces: Pieces) -> None:
        self._add(parcel.label.member, parcel.content, _suffix_of(parcel), pieces)

    def _add(self, about: str, content: bytes, suffix: str, pieces: Pieces) -> None:
        name = name_for(self._class.public_key, about, content, suffix)
        self._index.note_file(name, about, self._folder.add(name, content), pieces)
        self.files += 1


def _suffix_of(parcel: Parcel) -> str:
    return WORK if parcel.opens_to_its_trainee else APPLICATION


def senders_of(database: Database, school_class: SchoolClass) -> list[Trainee]:
    """Returns the trainees whose work is handed in here. A laptop stops for anyone who has left."""
    classes, busy = Classes(database), trainees_with_work(database)
    if school_class.is_deleted:
        return []
    applicants = classes.applicants_to(school_class)
    whose = classes.everyone_of if classes.has_key(school_class) else classes.members_of
    has_moves = bool(moves(database))  # someone whose only run has moved still has that to say
    senders = (each for each in whose(school_class) if has_moves or each.id in busy)
    return list(dict.fromkeys([*senders, *applicants]))


def work_waiting(database: Database, school_class: SchoolClass, trainee: Trainee) -> Pieces | None:
    """Returns what the folder lacks of theirs, or None. An applicant's name is worth sending."""
    index = FolderIndex(database, school_class)
    member_id, member_key = parcels.address(database, school_class, trainee)
    lacking = index.work_lacking(trainee, member_id, has_a_code=bool(member_key))
    return lacking if lacking or not (member_key or index.has_a_file_of(member_id)) else None


def is_all_in_the_folder(database: Database, school_class: SchoolClass) -> bool:
    """Says whether the folder had all that is here now, when it was last seen."""
    signed = log_of(database, school_class).signed()
    return not FolderIndex(database, school_class).changes_lacking(
        each[0] for each in signed
    ) and all(
        work_waiting(database, school_class, trainee) is None
        for trainee in senders_of(database, school_class)
    )
