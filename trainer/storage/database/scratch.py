"""Copies of the database to work on when the real one cannot be written."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.storage.database.connection import FILE_NAME, Database, connect

_IN_MEMORY, _TEMPORARY_FILE = ":memory:", ""  # SQLite's own names for them


class Scratch(Database):
    """A database that is gone once it is closed, and may be handed to another thread."""

    def __init__(self, folder: Path, place: str = _IN_MEMORY) -> None:
        self.folder, self.path = folder, folder / FILE_NAME
        self.connection = sqlite3.connect(place, isolation_level=None, check_same_thread=False)
        self.has_earlier_records = self._has_failed = False

    @property
    def is_gone(self) -> bool:
        return False

    def require_present(self) -> None:
        """Does nothing, since there is no folder to lose."""

    def _back_up_before_upgrading(self, version: int) -> None:
        """Does nothing, since the original is not being changed."""

    def _set_up_journal(self) -> None:
        """Does nothing, since a scratch copy need not outlast a power cut."""

    def fill_from(self, source: sqlite3.Connection) -> None:
        source.execute("SAVEPOINT copying")
        try:
            # This gives up on a locked file, where the copying would wait for ever.
            source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(self.connection)
        finally:
            if source.in_transaction:
                source.execute("RELEASE copying")
        self.has_earlier_records = True


def lacks_earlier_records(source: Path | Database) -> bool:
    return isinstance(source, Scratch) and not source.has_earlier_records


def copy_in_memory(database: Database) -> Scratch:
    """Copies the database through its open connection, which outlives a deleted folder.

    The copy is empty if that connection cannot read.
    """
    copy = Scratch(database.folder)
    with copy.errors_explained():
        try:
            copy.fill_from(database.connection)
        except (sqlite3.Error, MemoryError):
            copy.close()
            copy = Scratch(database.folder)
        copy.prepare()
    return copy


def copy_of_read_only(folder: Path) -> Scratch:
    """Returns a temporary copy at the current schema, without touching anything in the folder."""
    copy = Scratch(folder, _TEMPORARY_FILE)
    try:
        with copy.errors_explained():
            if copy.path.exists():
                _fill_from_files(copy)
            copy.prepare()
    except BaseException:
        copy.close()
        raise
    return copy


def _fill_from_files(copy: Scratch) -> None:
    if copy.path.with_name(f"{FILE_NAME}-shm").exists():  # someone who may write has it open
        try:
            with closing(connect(copy.path, "mode=ro")) as source:
                return copy.fill_from(source)
        except sqlite3.OperationalError:
            pass  # or had, when their computer crashed
    # SQLite must write to take in a log. Told to ignore it, it would leave out the latest answers.
    with TemporaryDirectory() as writable:
        for name in (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-journal"):
            if (copy.folder / name).exists():
                shutil.copyfile(copy.folder / name, Path(writable, name))
        with closing(connect(Path(writable, FILE_NAME), "mode=rw")) as source:
            return copy.fill_from(source)
