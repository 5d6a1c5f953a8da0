"""Decides which of a class's keys stands, once it has been started again.

Anyone with the folder can start a class again, so a key is retired only by its own signature.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom.class_files import ClassFile
from trainer.storage.classroom.keys import has_consented
from trainer.training.classroom.school_class import SchoolClass


class Kinship(Enum):
    """What one copy of a class is to another, going by their keys."""

    SAME = auto()
    OLDER = auto()
    SUCCESSOR = auto()
    RIVAL = auto()  # neither key has agreed to the other, so only a person can choose


def retired_by(school_class: SchoolClass) -> set[str]:
    """Returns the public keys that it has replaced. Any key replaces having none."""
    retired, successor = {""} - {school_class.public_key}, school_class.public_key
    for public_key, consent in reversed(school_class.consents):
        if not has_consented(public_key, successor, consent):
            break
        retired.add(successor := public_key)
    return retired


def kinship(arriving: SchoolClass, here: SchoolClass) -> Kinship:
    if arriving.public_key == here.public_key:
        return Kinship.OLDER if _is_an_older_plain_copy(arriving, here) else Kinship.SAME
    if arriving.public_key in retired_by(here):
        return Kinship.OLDER
    return Kinship.SUCCESSOR if here.public_key in retired_by(arriving) else Kinship.RIVAL


def _is_an_older_plain_copy(arriving: SchoolClass, here: SchoolClass) -> bool:
    return not here.public_key and arriving.revision < here.revision


def standing_files(files: Sequence[ClassFile]) -> list[ClassFile]:
    """Returns a file for each key of each class, leaving out keys that another has replaced."""
    by_age = sorted(files, key=lambda each: each.school_class.revision)
    latest = {(each.school_class.id, each.school_class.public_key): each for each in by_age}
    for school_class in (each.school_class for each in files):
        for public_key in retired_by(school_class):
            latest.pop((school_class.id, public_key), None)
    return list(latest.values())


def require_no_rivals(standing: Iterable[ClassFile]) -> None:
    first: dict[str, ClassFile] = {}
    for file in standing:
        if (other := first.setdefault(file.school_class.id, file)) is not file:
            problem = _(
                "the folder has the class {name} under two keys: "
                "ask the instructor whether to import {file} or {other}"
            )
            names = {"file": file.path.name, "other": other.path.name}
            raise InputError(problem.format(name=file.school_class.name, **names))
