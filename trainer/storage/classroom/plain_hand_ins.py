"""Collects the unsealed files that a class with no key left in its folder."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from trainer.engine.errors import InputError
from trainer.storage.classroom import parcels
from trainer.storage.classroom.class_files import ClassFile
from trainer.storage.classroom.folder import HandInFolder
from trainer.storage.classroom.receiving import Received
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.packing import errors_naming
from trainer.storage.exchange.progress_format import SUFFIX
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.training.classroom.school_class import Presence, SchoolClass

_LAST_PLAIN_FORMAT = 2


def collect_plain(
    database: Database,
    folder: HandInFolder,
    in_folder: Sequence[ClassFile],
    got: Received,
    now: datetime | None,
) -> list[Path]:
    """Imports the unsealed files, and returns those that may go once their work is sealed.

    Someone on no roster asks to join. A file with work of another class is left for that class.
    """
    school_class, classes, taken = got.school_class, Classes(database), []
    others = [*classes.known(), *(file.school_class for file in in_folder)]
    others = [each for each in others if each.id != school_class.id]
    for path in folder.loose_files(SUFFIX):
        try:
            file = ProgressFile(path)
        except InputError as error:
            got.problems.append(str(error))
            continue
        ids = [_every_id(database, person.ids) for person in file.people]
        is_ours = all(_knows(school_class, e) or not any(_knows(c, e) for c in others) for e in ids)
        if file.format > _LAST_PLAIN_FORMAT or not (ids and is_ours):
            continue
        if len(ids) == 1 and (deleted := ids[0] & school_class.gone.keys()):
            _keep_sealed(database, school_class, min(deleted), path)
            taken.append(path)
            continue
        result = Importer(database, apart={e.ids[0] for e in file.people}, now=now).take([path])
        for trainee in result.trainees:
            if not _knows(school_class, _every_id(database, [trainee.id])):
                classes.note_applicant(school_class, trainee)
        got.files += len(result.taken)
        got.work += result.work
        got.notes += result.notes
        got.problems += result.refused
        taken += result.taken
    return taken


def _every_id(database: Database, ids: Sequence[str]) -> set[str]:
    trainees = Trainees(database)
    here = trainees.with_any_id(ids)
    return {*ids, *(trainees.ids_of(here) if here else ())}


def _knows(school_class: SchoolClass, ids: set[str]) -> bool:
    listed = {*school_class.members, *school_class.gone}
    return not ids.isdisjoint(listed) or school_class.member_with(ids) is not None


def _keep_sealed(database: Database, school_class: SchoolClass, member_id: str, path: Path) -> None:
    if school_class.gone[member_id] is Presence.DELETED:
        with errors_naming(path, ""):
            content = path.read_bytes()
        parcels.hold(database, parcels.seal(school_class, member_id, "", content))
