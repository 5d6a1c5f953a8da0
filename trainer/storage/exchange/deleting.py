"""Removing a trainee, or making one of two, after a backup."""

from collections.abc import Sequence
from pathlib import Path

from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_files import SUFFIX, ReportProgress, export_progress
from trainer.storage.files import folder_made, safe_file_name
from trainer.storage.ids import new_id
from trainer.storage.people.names import name_key
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.folding import forget
from trainer.storage.records.rebuilding import rebuild_statistics


def tables_by_trainee(database: Database) -> list[str]:
    """Asked of the database, so that a table that is added later cannot be forgotten."""
    query = (
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS field "
        "WHERE tables.type = 'table' AND field.name = 'trainee'"
    )
    return [name for (name,) in database.rows(query)]


def _back_up(
    database: Database, title: str, trainees: Sequence[Trainee], report: ReportProgress
) -> Path:
    name = safe_file_name(f"{title[:50]} {new_id()[:6]}", SUFFIX)
    backup = folder_made(database.folder / "backups") / name
    export_progress(database, trainees, backup, report)
    return backup


def _remove(database: Database, trainee: Trainee) -> None:
    for table in tables_by_trainee(database):
        database.connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee.id])
    database.connection.execute("DELETE FROM trainees WHERE id = ?", [trainee.id])


def delete_trainee(
    database: Database, trainee: Trainee, report: ReportProgress = lambda share: None
) -> Path:
    """Returns the path of the backup, a progress file that can be imported to undo this."""
    with database.transaction():
        backup = _back_up(database, f"deleted {trainee.name}", [trainee], report)
        _remove(database, trainee)
    return backup


def merge_trainees(
    database: Database, kept: Trainee, other: Trainee, report: ReportProgress = lambda share: None
) -> Path:
    """`kept` takes all that `other` has, and answers to their ids and their name from now on.

    Returns the path of the backup, a progress file that holds the two as they were.
    """
    assert kept.id != other.id
    trainees = Trainees(database)
    with database.transaction() as connection:
        both = [kept, other]
        backup = _back_up(database, f"merged {other.name}", both, lambda share: report(share / 2))
        latest = max(both, key=trainees.last_opened_ms)
        preferences, opened_ms = trainees.preferences(latest), trainees.last_opened_ms(latest)
        trainees.save_preferences(kept, preferences, opened_ms)
        forget(database, other.id)
        for table in tables_by_trainee(database):
            update = f"UPDATE OR IGNORE {table} SET trainee = ? WHERE trainee = ?"
            connection.execute(update, (kept.id, other.id))
        _remove(database, other)
        trainees.add_ids(kept, [other.id])
        trainees.add_known_as(kept, [(name_key(other.name), "")])
        rebuild_statistics(database, kept, lambda done: report(0.75))
    return backup
