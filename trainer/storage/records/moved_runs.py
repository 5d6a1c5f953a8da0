"""Runs given to the right person. The moves travel in progress files, and the latest holds."""

from collections.abc import Callable, Mapping

from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.rebuilding import rebuild_statistics


def moves(database: Database) -> dict[str, tuple[Trainee, int]]:
    """Returns whose each moved run is, and when it was moved, by its id."""
    query = "SELECT run, id, name, moved_ms FROM moved_runs JOIN trainees ON id = trainee"
    return {run: (Trainee(*owner), ms) for run, *owner, ms in database.rows(query)}


def move_runs(
    database: Database,
    runs: Mapping[str, int],
    target: Trainee,
    report: Callable[[float], object] = lambda share: None,
) -> None:
    """Notes these moves, then carries out every move on record that an import has undone."""
    with database.transaction() as connection:
        connection.executemany(
            "INSERT INTO moved_runs VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
            "SET trainee = excluded.trainee, moved_ms = excluded.moved_ms "
            "WHERE excluded.moved_ms > moved_ms",
            [(run, target.id, moved_ms) for run, moved_ms in runs.items()],
        )
        changed = set()
        # The ids of a run's attempts, and of an audition's sections, start with the run's own.
        misplaced = "WHERE id BETWEEN ? AND ? AND trainee != ?"
        for run, owner in database.rows("SELECT run, trainee FROM moved_runs"):
            values = (run, f"{run}/", owner)
            for (former,) in database.rows(
                f"SELECT DISTINCT trainee FROM attempts {misplaced}", values
            ):
                changed |= {former, owner}
            for table in ("attempts", "sittings", "activities"):
                connection.execute(f"UPDATE {table} SET trainee = ? {misplaced}", (owner, *values))
        for trainee in Trainees(database).all():
            if trainee.id in changed:
                rebuild_statistics(database, trainee, lambda done: report(0.5))
