"""Opens the one SQLite file, keeps its schema current, and words its errors."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from trainer.engine.errors import InputError
from trainer.language import N_, _
from trainer.storage.database import schema
from trainer.storage.files import cause

FILE_NAME = "trainer.sqlite3"


class StorageError(InputError):
    """The database could not be read or written."""


class DamagedError(StorageError):
    def __init__(self, folder: Path) -> None:
        problem = _("{path} is damaged: open the window to restore a backup")
        super().__init__(problem.format(path=folder / FILE_NAME))
        self.folder = folder


class BusyError(StorageError):
    """Another program is writing."""


_CAUSES = {
    sqlite3.SQLITE_BUSY: N_("cannot use {path}: another window or command is using it"),
    sqlite3.SQLITE_READONLY: N_("cannot use {path}: it or its folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: N_("cannot use {path}: its folder is read-only or out of reach"),
    sqlite3.SQLITE_FULL: N_("cannot use {path}: the disk is full"),
    sqlite3.SQLITE_IOERR: N_("cannot use {path}: the disk is full, faulty or unplugged"),
}
_PATIENCE_SECONDS = 5
_IMPATIENT_MS = 100


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        with self.errors_explained():
            folder.mkdir(parents=True, exist_ok=True)
            if (
                self.path.exists()
                and not self.path.stat().st_size
                and any(folder.glob("backups/*.sqlite3"))
            ):
                raise DamagedError(folder)  # emptied by a power cut; SQLite would call it new
            self.connection = sqlite3.connect(
                self.path, timeout=_PATIENCE_SECONDS, isolation_level=None
            )
            try:
                self.prepare()
            except BaseException:
                self.connection.close()
                raise

    def close(self) -> None:
        self.connection.close()

    def be_impatient(self) -> None:
        """For the window, which must not freeze while another program writes."""
        self.rows(f"PRAGMA busy_timeout = {_IMPATIENT_MS}")

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return list(self.stream(query, values))

    def stream(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        with self.errors_explained():
            yield from self.connection.execute(query, values)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. Inside another transaction, it is part of that one."""
        connection = self.connection
        if connection.in_transaction:
            yield connection
            return
        with self.errors_explained():
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.execute("COMMIT")
            finally:
                if connection.in_transaction:
                    connection.execute("ROLLBACK")

    @contextmanager
    def undone_on_error(self) -> Iterator[None]:
        """A part of a transaction that can fail by itself."""
        self.connection.execute("SAVEPOINT part")
        try:
            yield
        except InputError:
            if self.connection.in_transaction:
                self.connection.execute("ROLLBACK TO part")
                self.connection.execute("RELEASE part")
            raise
        self.connection.execute("RELEASE part")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several queries that see the database as it was at one moment."""
        self.rows("SAVEPOINT reading")
        try:
            yield
        finally:
            self.rows("RELEASE reading")

    def _version(self) -> int:
        version: int = self.connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(schema.MIGRATIONS):
            raise StorageError(
                _(
                    "{path} was written by a newer version of the trainer, "
                    "and has been left as it is: install that version"
                ).format(path=self.path)
            )
        return version

    def prepare(self) -> None:
        version = self._version()
        self._use_write_ahead_log()
        self.connection.execute("PRAGMA synchronous = FULL")
        try:
            if version < len(schema.MIGRATIONS):
                self._upgrade_from(version)
        except BusyError:
            if self._version() < len(schema.MIGRATIONS):  # otherwise the other program has done it
                raise
        finally:
            self.connection.execute("PRAGMA foreign_keys = ON")

    def _upgrade_from(self, version: int) -> None:
        if version:
            self.copy_to(self.folder / "backups" / f"before version {version + 1}.sqlite3")
        # Or no table that another refers to could be rebuilt. It cannot be set in a transaction.
        self.connection.execute("PRAGMA foreign_keys = OFF")
        with self.transaction() as connection:
            # Read again: another window may have got here first.
            steps = schema.MIGRATIONS[self._version() :]
            for step in steps:
                # Not `executescript`, which would commit what went before it.
                for statement in step.split(";"):
                    connection.execute(statement)
            if steps and self.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
                raise DamagedError(self.folder)
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    def _use_write_ahead_log(self) -> None:
        # Unlike other statements, this one does not wait when two programs start at once.
        for _try in range(_PATIENCE_SECONDS * 20):
            try:
                self.connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                time.sleep(0.05)

    def copy_to(self, target: Path) -> None:
        """A checked copy, which has its name only once it is whole."""
        draft = target.with_name(f".{os.urandom(6).hex()}.part")
        with self.errors_explained():
            target.parent.mkdir(exist_ok=True)
            try:
                with closing(sqlite3.connect(draft)) as copy:
                    self.connection.backup(copy)
                    if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                        raise DamagedError(self.folder)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)

    @contextmanager
    def errors_explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DamagedError(self.folder) from error
            problem = _(_CAUSES[code]) if code in _CAUSES else _("cannot use {path}: {cause}")
            kind = BusyError if code == sqlite3.SQLITE_BUSY else StorageError
            raise kind(problem.format(path=self.path, cause=error)) from error
        except OSError as error:
            problem = _("cannot use the folder {folder}: {cause}")
            raise StorageError(problem.format(folder=self.folder, cause=cause(error))) from error
