"""The class file: gzip of one JSON value, with a class and the names of its trainees."""

import gzip
import zlib
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct, field
from msgspec.structs import replace

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_format import Stamp
from trainer.storage.files import cause, folder_made, replacing, safe_file_name
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import tidy_name
from trainer.storage.people.trainees import Trainees
from trainer.storage.rules.rule_files import LARGEST_FILE
from trainer.training.classroom.school_class import MOST_MEMBERS, SchoolClass

SUFFIX = ".3class"
KIND = "three-card-trainer class"
FORMAT = 1
LARGEST_MB = 2  # packed or unpacked
_LARGEST = LARGEST_MB * 1024 * 1024
_MOST_IDS = 20
_OPENING = msgspec.json.encode({"kind": KIND})[:-1]

_Id = Annotated[str, Meta(min_length=1, max_length=100)]


class Member(Struct, frozen=True):
    ids: Annotated[tuple[_Id, ...], Meta(min_length=1, max_length=_MOST_IDS)]
    name: str


class ClassFile(Stamp):
    school_class: SchoolClass = field(name="class")
    roster: Annotated[list[Member], Meta(max_length=MOST_MEMBERS)]


class _RulesUnread(Struct):
    rules_document: Raw


class _Outline(Struct):
    """Enough to weigh the rules, which could take any shape, before they are built."""

    school_class: _RulesUnread = field(name="class")


def save_class_file(database: Database, school_class: SchoolClass, path: Path, utc_ms: int) -> None:
    """The revision becomes the time, so that the file is the newer even after a restored backup."""
    classes, trainees = Classes(database), Trainees(database)
    with database.transaction():
        stored = classes.find(school_class.id) or school_class
        if classes.is_taught_here(stored):
            stored = replace(stored, revision=max(stored.revision + 1, utc_ms))
            classes.save_copy(stored)
            classes.note_handed_out(stored)
        roster = [
            Member(tuple(trainees.ids_of(each)[:_MOST_IDS]), each.name)
            for each in classes.members_of(stored)
        ]
        content = msgspec.json.encode(ClassFile(KIND, FORMAT, replace(stored, members=()), roster))
        if len(content) > _LARGEST:
            raise InputError(_("the class is too large for a class file: delete some old homework"))
        with replacing(path) as file:
            file.write(gzip.compress(content, mtime=0))


def delete_with_backup(database: Database, school_class: SchoolClass, utc_ms: int) -> Path:
    """Returns the path of a class file that can be imported to undo this."""
    name = safe_file_name(f"deleted {school_class.name}", f" {utc_ms}{SUFFIX}")
    backup = folder_made(database.folder / "backups") / name
    with database.transaction():
        save_class_file(database, school_class, backup, utc_ms)
        Classes(database).delete(school_class)
    return backup


def is_class_file(path: Path) -> bool:
    """By its name, or by how it starts: a file can be renamed on its way."""
    try:
        with gzip.open(path) as packed:
            opening = packed.read(len(_OPENING))
    except (OSError, EOFError, zlib.error):
        opening = b""
    is_progress = opening.startswith(b'{"kind":"three-card-trainer pro')
    return opening == _OPENING or (path.suffix.lower() == SUFFIX and not is_progress)


def read_class_file(path: Path) -> ClassFile:
    """Whatever is wrong with it comes out as an error that names it."""
    try:
        return _checked(_unpacked(path))
    except InputError as error:
        problem = str(error)
    except (
        gzip.BadGzipFile,
        EOFError,
        zlib.error,
        ValueError,
        RecursionError,
        msgspec.MsgspecError,
    ):
        problem = _("the file is damaged, or is not a class file: ask for a new copy")
    except OSError as error:
        problem = _("the file cannot be read: {cause}").format(cause=cause(error))
    raise InputError(f"{path}: {problem}")


def _unpacked(path: Path) -> bytes:
    if path.stat().st_size <= _LARGEST:
        with gzip.open(path) as packed:
            content = packed.read(_LARGEST + 1)
        if len(content) <= _LARGEST:
            return content
    raise InputError(_("the file holds more than the limit of {size} MB").format(size=LARGEST_MB))


def _checked(content: bytes) -> ClassFile:
    stamp = msgspec.json.decode(content, type=Stamp)
    if stamp.kind != KIND:
        raise InputError(_("this is not a class file"))
    if stamp.format > FORMAT:
        raise InputError(_("the file is from a newer version of the trainer: install that version"))
    if len(msgspec.json.decode(content, type=_Outline).school_class.rules_document) > LARGEST_FILE:
        raise InputError(_("the file holds rules larger than any rule file"))
    file = msgspec.json.decode(content, type=ClassFile)
    ids = [each for member in file.roster for each in member.ids]
    if len(set(ids)) < len(ids):
        raise InputError(_("the file is damaged: it lists a trainee twice"))
    held = file.school_class
    if not (held.id and held.name.strip()):
        raise InputError(_("the file is damaged: its class has no name"))
    file.roster = [Member(member.ids, tidy_name(member.name)) for member in file.roster]
    file.school_class = replace(
        held,
        name=tidy_name(held.name),
        instructor=held.instructor and tidy_name(held.instructor),
        rules_id=held.rules.id,  # reading the rules is what checks them
        members=tuple(member.ids[0] for member in file.roster),
    )
    return file
