"""What this computer knows of a class's folder: its files, and what is in each.

A laptop cannot open what it has handed in, so this is how it knows what the folder lacks.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec

from trainer.storage.classroom.folder import APPLICATION, CHANGES, WORK
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.pieces import PIECES_OF_TRAINEE, Pieces
from trainer.storage.records.rebuilding import bring_up_to_date
from trainer.training.classroom.school_class import SchoolClass

_FILED = (
    "SELECT max(filed.progress) FROM filed CROSS JOIN folder_files ON name = file "
    "WHERE filed.piece = own.piece AND public_key = ?2"
)


class KnownFile(NamedTuple):
    version: str  # its size and time when it was last checked
    is_whole: bool
    is_there: bool  # and whole, when the folder was last listed


class FolderIndex:
    def __init__(self, database: Database, school_class: SchoolClass) -> None:
        self._database, self._class = database, school_class

    def files(self) -> dict[str, KnownFile]:
        query = "SELECT name, version, is_whole, is_there FROM folder_files WHERE public_key = ?"
        rows = self._database.rows(query, [self._class.public_key])
        return {
            name: KnownFile(version, bool(whole), bool(there))
            for name, version, whole, there in rows
        }

    def note_file(self, name: str, about: str, version: str, pieces: Pieces | None) -> None:
        """Records a file that was written or read. With None for its pieces, it is damaged."""
        is_whole = pieces is not None
        with self._database.transaction() as connection:
            row = (name, self._class.public_key, about, version, is_whole, is_whole)
            connection.execute("REPLACE INTO folder_files VALUES (?, ?, ?, ?, ?, ?)", row)
            rows = [(piece, name, progress) for piece, progress in (pieces or {}).items()]
            connection.executemany("REPLACE INTO filed VALUES (?, ?, ?)", rows)

    def note_states(self, changed: dict[str, KnownFile]) -> None:
        if changed:
            with self._database.transaction() as connection:
                connection.executemany(
                    "UPDATE folder_files SET (version, is_whole, is_there) = (?, ?, ?) "
                    "WHERE name = ?",
                    [(*state, name) for name, state in changed.items()],
                )

    def forget(self, member_ids: Collection[str] | None = None) -> None:
        """Forgets these trainees' files, or all, so that they are read again if they are there."""
        condition, values = "public_key = ?", [self._class.public_key]
        if member_ids is not None:
            condition += " AND about IN (SELECT value FROM json_each(?))"
            values.append(msgspec.json.encode(list(member_ids)).decode())
        with self._database.transaction() as connection:
            names = f"SELECT name FROM folder_files WHERE {condition}"
            if connection.execute(names, values).fetchone():
                connection.execute(f"DELETE FROM filed WHERE file IN ({names})", values)
                connection.execute(f"DELETE FROM folder_files WHERE {condition}", values)

    def changes_lacking(self, change_ids: Iterable[str]) -> set[str]:
        query = (
            "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM filed "
            "CROSS JOIN folder_files ON name = file "
            "WHERE piece = value AND is_there AND name LIKE ?)"
        )
        values = [msgspec.json.encode(list(change_ids)).decode(), f"%{CHANGES}"]
        return {each for (each,) in self._database.rows(query, values)}

    def work_lacking(self, trainee: Trainee, member_id: str, *, has_a_code: bool) -> Pieces:
        """Returns what the folder lacks. It lacks whatever their personal code would not open."""
        kind = f"%{WORK}" if has_a_code else f"%{APPLICATION}"
        there = "AND is_there AND about = ?3 AND name LIKE ?4"
        return self._beyond(f"{_FILED} {there}", trainee, member_id, kind)

    def work_never_sent(self, trainee: Trainee) -> Pieces:
        return self._beyond(_FILED, trainee)

    def has_a_file_of(self, member_id: str) -> bool:
        query = "SELECT 1 FROM folder_files WHERE public_key = ? AND about = ? AND is_there LIMIT 1"
        return bool(self._database.rows(query, [self._class.public_key, member_id]))

    def _beyond(self, filed: str, trainee: Trainee, *values: str) -> Pieces:
        bring_up_to_date(self._database)
        query = (
            f"SELECT * FROM ({PIECES_OF_TRAINEE}) AS own WHERE progress > coalesce(({filed}), -1)"
        )
        return dict(self._database.rows(query, [trainee.id, self._class.public_key, *values]))
