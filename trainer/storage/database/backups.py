"""Daily copies of the database."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise
from pathlib import Path

from trainer.language import _
from trainer.storage.database import backup_order, schema
from trainer.storage.database.connection import (
    FILE_NAME,
    DamagedError,
    Database,
    StorageError,
    reading_backup,
)
from trainer.storage.files import cause, folder_made
from trainer.training.model.attempt import stamp

_DAILY = "daily %Y-%m-%d.sqlite3"
# For a date that comes round again, as it does at every start once a clock's battery is flat.
_REPEATED_DAY = "daily %Y-%m-%d %H%M%S%f.sqlite3"
_REPEATED_DAY_NAME = re.compile(r"daily [\d-]{10} \d{12}\.sqlite3")
_ABANDONED_DRAFT_SECONDS = 24 * 3600
# (up to this many days old, keep one for each so many days)
_THINNING = ((7, 1), (35, 7), (365, 30))
_ALWAYS_KEPT = 7
_LONGEST_GAP_DAYS = 35


def _backups(folder: Path) -> Path:
    return folder / "backups"


def available(folder: Path, now: datetime | None = None) -> list[Path]:
    """Returns the backups, newest first."""
    return list(backup_order.newest_first(_backups(folder), now or datetime.now().astimezone()))


def worth_keeping(days: Iterable[date], today: date) -> set[date]:
    """Returns the days whose backups stay, with any after today, since today may be wrong."""
    kept: dict[tuple[int, int], date] = {}
    for day in sorted(days, reverse=True):
        for oldest, every in _THINNING:
            if (today - day).days <= oldest:
                kept[every, day.toordinal() // every] = day
                break
    return set(kept.values())


def _thin(newest_first: Iterable[Path], today: date) -> None:
    """Removes spare daily backups, but after a jump in the date waits for a week of new ones."""
    dated = {}
    for path in newest_first:
        with suppress(ValueError):  # not a daily one, or renamed by someone who wants it kept
            dated[date.fromisoformat(path.stem.removeprefix("daily "))] = path
    latest = list(dated)[:_ALWAYS_KEPT]
    if all(0 < (day - before).days <= _LONGEST_GAP_DAYS for day, before in pairwise(latest)):
        for day in dated.keys() - worth_keeping(dated, today) - set(latest):
            dated[day].unlink()


def back_up_as(database: Database, name: str, now: datetime) -> None:
    backup = _backups(database.folder) / name
    database.copy_to(backup)
    backup_order.note_newest(backup, now)


def is_due(folder: Path, now: datetime) -> bool:
    return not (_backups(folder) / now.strftime(_DAILY)).exists()


def _is_day_repeated(database: Database, now: datetime) -> bool:
    """Says whether the clock is back before the last answer, and the newest backup lacks that."""
    last = database.rows("SELECT id, utc_ms FROM attempts ORDER BY rowid DESC LIMIT 1")
    if not last:
        return False
    [(answer_id, answered_ms)] = last
    if answered_ms <= stamp(now)[0]:
        return False
    try:
        with reading_backup(available(database.folder, now)[0]) as newest:
            return not newest.execute("SELECT 1 FROM attempts WHERE id = ?", [answer_id]).fetchone()
    except (sqlite3.Error, OSError):
        return True


def _thin_repeated_days(newest_first: Iterable[Path]) -> None:
    """Keeps only the last few backups of repeated days, whose dates say nothing of their age."""
    repeats = [path for path in newest_first if _REPEATED_DAY_NAME.fullmatch(path.name)]
    for path in repeats[_ALWAYS_KEPT:]:
        path.unlink()


def back_up_daily(database: Database, now: datetime) -> None:
    backups = _backups(database.folder)
    if not database.rows("SELECT 1 FROM trainees LIMIT 1"):
        return
    if is_due(database.folder, now):
        back_up_as(database, now.strftime(_DAILY), now)
    elif _is_day_repeated(database, now):
        back_up_as(database, now.strftime(_REPEATED_DAY), now)
    else:
        return
    with suppress(OSError):
        newest_first = available(database.folder, now)
        _thin(newest_first, now.date())
        _thin_repeated_days(newest_first)
        for draft in backups.glob(".*.part*"):
            if now.timestamp() - draft.stat().st_mtime > _ABANDONED_DRAFT_SECONDS:
                draft.unlink()


def is_good(backup: Path) -> bool:
    try:
        with reading_backup(backup) as copy:
            readable = (
                0 < copy.execute("PRAGMA user_version").fetchone()[0] <= len(schema.MIGRATIONS)
            )
            sound = readable and copy.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            return sound and bool(copy.execute("SELECT 1 FROM trainees").fetchone())
    except sqlite3.Error:
        return False


def newest_good(folder: Path) -> Path | None:
    return next(filter(is_good, available(folder)), None)


def set_aside(error: DamagedError, now: datetime) -> Path:
    """Moves a damaged database, which must be closed, to a folder of its own."""
    aside = folder_made(error.folder / f"damaged {now:%Y-%m-%d %H%M%S%f}")
    try:
        # The database last, so that an interruption cannot pair its log with a new one.
        for name in (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", f"{FILE_NAME}-journal", FILE_NAME):
            with suppress(FileNotFoundError):
                (error.folder / name).rename(aside / name)
    except OSError as problem:
        message = _("cannot move the damaged records aside: {cause}")
        raise StorageError(message.format(cause=cause(problem))) from None
    return aside
