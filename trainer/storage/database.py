"""Opens the one SQLite file, keeps its schema current, and words its errors."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from trainer.engine.errors import InputError
from trainer.storage import schema
from trainer.storage.files import cause

FILE_NAME = "trainer.sqlite3"


class StorageError(InputError):
    """The database could not be read or written."""


class Database:
    def __init__(self, folder: Path, patience: float = 5) -> None:
        """`patience` is how many seconds to wait for another program that is writing."""
        self.folder = folder
        self.path = folder / FILE_NAME
        with self._errors_explained():
            folder.mkdir(parents=True, exist_ok=True)
            self.connection = sqlite3.connect(self.path, timeout=patience, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.connection.close()
                raise

    def close(self) -> None:
        self.connection.close()

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return list(self.stream(query, values))

    def stream(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        with self._errors_explained():
            yield from self.connection.execute(query, values)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. Inside another transaction, it is part of that one."""
        connection = self.connection
        if connection.in_transaction:
            yield connection
            return
        with self._errors_explained():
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
                f"{self.path} was written by a newer version of the trainer, "
                "and has been left as it is: install that version"
            )
        return version

    def _prepare(self) -> None:
        version = self._version()
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.connection.execute(f"PRAGMA {setting}")
        if version == len(schema.MIGRATIONS):
            return
        if version:
            self._back_up(f"before-version-{version + 1}")
        with self.transaction() as connection:
            # Read again: another window may have got here first.
            for step in schema.MIGRATIONS[self._version() :]:
                # Not `executescript`, which would commit what went before it.
                for statement in step.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    def _back_up(self, name: str) -> None:
        (self.folder / "backups").mkdir(exist_ok=True)
        with closing(sqlite3.connect(self.folder / "backups" / f"{name}.sqlite3")) as copy:
            self.connection.backup(copy)

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise StorageError(f"cannot use {self.path}: {error}") from error
        except OSError as error:
            raise StorageError(f"cannot use the folder {self.folder}: {cause(error)}") from error
