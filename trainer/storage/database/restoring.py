"""Puts a backup back. The trainees' records go back in time, and their classes do not."""

import sqlite3
from datetime import datetime
from pathlib import Path
from typing import Any

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom import parcels
from trainer.storage.classroom.applying_changes import follow_changes
from trainer.storage.classroom.erasing import erase_leftovers
from trainer.storage.classroom.folder_index import FolderIndex
from trainer.storage.classroom.sending import senders_of
from trainer.storage.database.backups import back_up_as, is_good
from trainer.storage.database.connection import Database, StorageError, reading_backup
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.rebuilding import bring_up_to_date

_KEYED = "SELECT id FROM classes WHERE json_extract(record, '$.public_key') NOTNULL"
# By table: the rows that outlast a restore, and replace any that the backup has.
_OF_CLASSES = {
    "classes": f"id IN ({_KEYED})",
    "class_changes": f"class IN ({_KEYED})",
    "changes_set_aside": "TRUE",
    "parcels": "TRUE",
}
# Or a restore would undo a PIN, or let a test be sat again as if for the first time.
_OF_TRAINEES = {
    "name_locks": "TRUE",
    "personal_codes": "TRUE",
    "applicants": "TRUE",
    "sittings": "json_extract(result, '$.test') NOTNULL",
    "places_reached": "TRUE",
}


def restore(database: Database, backup: Path, now: datetime) -> None:
    """Restores a backup, after backing up what it replaces. A class's unsent work is still sent."""
    if not is_good(backup):
        problem = _("{file} is damaged, or is from a newer version of the trainer")
        raise InputError(problem.format(file=backup.name))
    if database.rows("SELECT 1 FROM trainees LIMIT 1"):
        back_up_as(database, f"before restoring {now:%Y-%m-%d %H%M%S%f}.sqlite3", now)
    _hold_unsent_work(database)
    kept = {
        table: _rows(database, table, condition)
        for table, condition in (_OF_CLASSES | _OF_TRAINEES).items()
    }
    ids = {each.id: Trainees(database).ids_of(each) for each in Trainees(database).all()}
    with database.errors_explained(), reading_backup(backup) as copy:
        copy.backup(database.connection, progress=_give_up_if_locked)
    with database.errors_explained():
        database.prepare()
    bring_up_to_date(database)
    with database.transaction() as connection:
        for row in kept["classes"]:
            for table in ("class_changes", "changes_set_aside"):
                connection.execute(f"DELETE FROM {table} WHERE class = ?", [row["id"]])
        connection.execute("DELETE FROM places_reached")
        for table in _OF_CLASSES:
            _put_back(connection, table, kept[table])
        for school_class in (each for each in Classes(database).known() if each.public_key):
            follow_changes(database, school_class)
        here = {old: Trainees(database).with_any_id(every_id) for old, every_id in ids.items()}
        for table in _OF_TRAINEES:
            theirs = ((row, here[row["trainee"]]) for row in kept[table])
            _put_back(connection, table, [row | {"trainee": t.id} for row, t in theirs if t])
    erase_leftovers(database, now)


def _hold_unsent_work(database: Database) -> None:
    for school_class in (each for each in Classes(database).known() if each.public_key):
        for trainee in senders_of(database, school_class):
            if unsent := FolderIndex(database, school_class).work_never_sent(trainee):
                parcels.hold(database, parcels.pack(database, school_class, trainee, unsent))


def _rows(database: Database, table: str, condition: str) -> list[dict[str, Any]]:
    columns = [name for (name,) in database.rows("SELECT name FROM pragma_table_info(?)", [table])]
    rows = database.rows(f"SELECT * FROM {table} WHERE {condition} ORDER BY rowid")
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _put_back(connection: sqlite3.Connection, table: str, rows: list[dict[str, Any]]) -> None:
    for row in rows:
        marks = ", ".join("?" * len(row))
        connection.execute(f"REPLACE INTO {table} VALUES ({marks})", list(row.values()))


def _give_up_if_locked(status: int, _left: int, _pages: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would wait for ever
        raise StorageError(_("another program is using the records: close it and try again"))
