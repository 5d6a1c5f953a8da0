"""Leaving work in the hand-in folder, and knowing which of its files are still to be read."""

import platform
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from trainer.engine.errors import InputError
from trainer.storage.database.connection import Database
from trainer.storage.database.settings import save_setting, setting
from trainer.storage.exchange import class_files
from trainer.storage.exchange.hand_in_folder import HandInFolder
from trainer.storage.exchange.progress_files import SUFFIX, ReportProgress, export_progress
from trainer.storage.files import safe_file_name
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees

_COMPUTER = "computer id"


def _file_name(database: Database, trainee: Trainee) -> str:
    """One for each trainee on each computer, so that no hand-in replaces work that it lacks."""
    if not setting(database, _COMPUTER):
        save_setting(database, _COMPUTER, new_id())
    # A school may copy one data folder to every laptop, and the id with it.
    whose = f"{setting(database, _COMPUTER)} {platform.node()} {trainee.id}"
    return safe_file_name(trainee.name, f" {crc32(whose.encode()):08x}{SUFFIX}")


def hand_in(
    database: Database, trainee: Trainee, report: ReportProgress = lambda share: None
) -> int:
    """Returns how many attempts were handed in."""
    path = HandInFolder(database).require() / _file_name(database, trainee)
    return export_progress(database, [trainee], path, report)


def newer_class_files(database: Database) -> list[Path]:
    """Those in the folder that would update a class on this computer."""
    classes, newer = Classes(database), []
    for path in HandInFolder(database).files(class_files.SUFFIX):
        with suppress(InputError):  # a trainee who is handing in can do nothing about it
            offered = class_files.read_class_file(path).school_class
            if (here := classes.find(offered.id)) and offered.revision > here.revision:
                newer.append(path)
    return newer


def unread_hand_ins(database: Database) -> dict[Path, str]:
    """Each with its size and time as they are now, for `mark_as_read`."""
    read = set(database.rows("SELECT name, version FROM hand_ins_read"))
    versions = {path: _version(path) for path in HandInFolder(database).files(SUFFIX)}
    return {path: version for path, version in versions.items() if (path.name, version) not in read}


def _version(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""  # the import will say what is wrong
    return f"{status.st_size} {status.st_mtime_ns}"


def mark_as_read(database: Database, paths: Iterable[Path], versions: Mapping[Path, str]) -> None:
    with database.transaction() as connection:
        rows = [(path.name, versions[path]) for path in paths if path in versions]
        connection.executemany("REPLACE INTO hand_ins_read VALUES (?, ?)", rows)


def with_work(database: Database) -> list[Trainee]:
    """A class file puts every name on every laptop, so most have none."""
    query = "SELECT trainee FROM rules_used UNION SELECT trainee FROM activities"
    busy = {each for (each,) in database.rows(f"{query} UNION SELECT trainee FROM sittings")}
    return [each for each in Trainees(database).all() if each.id in busy]


def everyone_with_work(database: Database) -> list[Trainee]:
    """Instructors aside."""
    busy = set(with_work(database))
    return [each for each in Classes(database).all_but_instructors() if each in busy]
