"""Removing a trainee, after a backup."""

from pathlib import Path

from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_files import SUFFIX, ReportProgress, export_progress
from trainer.storage.files import folder_made, safe_file_name
from trainer.storage.ids import new_id
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.folding import forget


def delete_trainee(
    database: Database, trainee: Trainee, report: ReportProgress = lambda share: None
) -> Path:
    """Returns the path of the backup, a progress file that can be imported to undo this."""
    name = safe_file_name(f"deleted {trainee.name}"[:50] + f" {new_id()[:6]}", SUFFIX)
    backup = folder_made(database.folder / "backups") / name
    with database.transaction() as connection:
        export_progress(database, [trainee], backup, report)
        forget(database, trainee.id)
        for table in ("attempts", "sittings", "activities", "trainee_ids", "moved_runs"):
            connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee.id])
        connection.execute("DELETE FROM trainees WHERE id = ?", [trainee.id])
    return backup
