"""Moving a run to the right person, and removing someone."""

from pathlib import Path

from trainer.storage import derived
from trainer.storage.attempts import rebuild_statistics
from trainer.storage.database import Database
from trainer.storage.files import folder_made, safe_file_name
from trainer.storage.progress_files import SUFFIX, Report, export_progress
from trainer.storage.trainees import Trainee, new_id


def move_run(
    database: Database,
    run_id: str,
    source: Trainee,
    target: Trainee,
    report: Report = lambda _: None,
) -> None:
    with database.transaction() as connection:
        # The ids of a run's attempts, and of an audition's sections, start with the run's own.
        connection.execute(
            "UPDATE attempts SET trainee = ? WHERE id BETWEEN ? AND ?",
            (target.id, run_id, f"{run_id}/"),
        )
        connection.execute("UPDATE sittings SET trainee = ? WHERE id = ?", (target.id, run_id))
        for step, trainee in enumerate((source, target)):
            rebuild_statistics(database, trainee, lambda _: report(step / 2))  # noqa: B023


def delete_trainee(database: Database, trainee: Trainee, report: Report = lambda _: None) -> Path:
    """Returns the path of the backup, a progress file that can be imported to undo this."""
    name = safe_file_name(f"deleted {trainee.name}"[:50] + f" {new_id()[:6]}", SUFFIX)
    backup = folder_made(database.folder / "backups") / name
    with database.transaction() as connection:
        export_progress(database, [trainee], backup, report)
        derived.forget(database, trainee.id)
        for table in ("attempts", "sittings", "trainee_ids"):
            connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee.id])
        connection.execute("DELETE FROM trainees WHERE id = ?", [trainee.id])
    return backup
