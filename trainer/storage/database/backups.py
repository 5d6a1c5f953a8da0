"""Daily copies of the database, and getting one back."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database import schema
from trainer.storage.database.connection import FILE_NAME, DamagedError, Database, StorageError
from trainer.storage.files import cause, folder_made
from trainer.storage.records.rebuilding import bring_up_to_date

_DAILY = "daily %Y-%m-%d.sqlite3"
_ABANDONED_DRAFT_SECONDS = 24 * 3600
# (up to this many days old, keep one for each so many days)
_THINNING = ((7, 1), (35, 7), (365, 30))


def _backups(folder: Path) -> Path:
    return folder / "backups"


def made_on(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime).astimezone()


def available(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(_backups(folder).glob("*.sqlite3"), key=made_on, reverse=True)


def worth_keeping(days: Iterable[date], today: date) -> set[date]:
    """The newest week of backups always stays, however old: a clock can be wrong."""
    newest_first = sorted(days, reverse=True)
    kept: dict[tuple[int, int], date] = {}
    for day in newest_first:
        for oldest, every in _THINNING:
            if (today - day).days <= oldest:
                kept[every, day.toordinal() // every] = day
                break
    return {*kept.values(), *newest_first[:7]}


def is_due(folder: Path, now: datetime) -> bool:
    return not (_backups(folder) / now.strftime(_DAILY)).exists()


def back_up_daily(database: Database, now: datetime) -> None:
    backups = _backups(database.folder)
    if not is_due(database.folder, now) or not database.rows("SELECT 1 FROM trainees LIMIT 1"):
        return
    database.copy_to(backups / now.strftime(_DAILY))
    dated = {}
    for path in backups.glob("daily *.sqlite3"):
        with suppress(ValueError):  # renamed by someone who wants it kept
            dated[date.fromisoformat(path.stem.removeprefix("daily "))] = path
    with suppress(OSError):
        for day in dated.keys() - worth_keeping(dated, now.date()):
            dated[day].unlink()
        for draft in backups.glob(".*.part*"):
            if now.timestamp() - draft.stat().st_mtime > _ABANDONED_DRAFT_SECONDS:
                draft.unlink()


def _reading(backup: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{backup.resolve().as_uri()}?immutable=1", uri=True))


def is_good(backup: Path) -> bool:
    try:
        with _reading(backup) as copy:
            readable = (
                0 < copy.execute("PRAGMA user_version").fetchone()[0] <= len(schema.MIGRATIONS)
            )
            sound = readable and copy.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            return sound and bool(copy.execute("SELECT 1 FROM trainees").fetchone())
    except sqlite3.Error:
        return False


def newest_good(folder: Path) -> Path | None:
    return next(filter(is_good, available(folder)), None)


def restore(database: Database, backup: Path, now: datetime) -> None:
    """What it replaces becomes a backup itself."""
    if not is_good(backup):
        problem = _("{file} is damaged, or is from a newer version of the trainer")
        raise InputError(problem.format(file=backup.name))
    if database.rows("SELECT 1 FROM trainees LIMIT 1"):
        database.copy_to(
            _backups(database.folder) / f"before restoring {now:%Y-%m-%d %H%M%S%f}.sqlite3"
        )
    with database.errors_explained(), _reading(backup) as copy:
        copy.backup(database.connection, progress=_give_up_if_locked)
    with database.errors_explained():
        database.prepare()
    bring_up_to_date(database)


def _give_up_if_locked(status: int, _left: int, _pages: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # or it would wait for ever
        raise StorageError(
            _("another window or command is using the records: close it and try again")
        )


def set_aside(error: DamagedError, now: datetime) -> Path:
    """Moves a damaged database, which must be closed, to a folder of its own."""
    aside = folder_made(error.folder / f"damaged {now:%Y-%m-%d %H%M%S%f}")
    try:
        # The database last, so that an interruption cannot pair its log with a new one.
        for name in (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", FILE_NAME):
            with suppress(FileNotFoundError):
                (error.folder / name).rename(aside / name)
    except OSError as problem:
        message = _("cannot move the damaged records aside: {cause}")
        raise StorageError(message.format(cause=cause(problem))) from None
    return aside
