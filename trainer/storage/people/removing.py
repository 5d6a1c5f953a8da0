"""Takes a trainee's rows out of the database, or gives them to another trainee."""

import sqlite3

from trainer.storage.database.connection import Database
from trainer.storage.people.names import name_key
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.folding import forget
from trainer.storage.records.rebuilding import ReportDone, rebuild_statistics


def tables_by_trainee(connection: sqlite3.Connection) -> list[str]:
    """Asks the database which tables have a `trainee` column, so that no new one is forgotten."""
    query = (
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS field "
        "WHERE tables.type = 'table' AND field.name = 'trainee'"
    )
    return [name for (name,) in connection.execute(query)]


def remove_rows(connection: sqlite3.Connection, trainee_id: str) -> None:
    """Deletes all of a trainee's rows, from the database or from a backup of any version."""
    for table in tables_by_trainee(connection):
        connection.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee_id])
    connection.execute("DELETE FROM trainees WHERE id = ?", [trainee_id])


def absorb(
    database: Database, kept: Trainee, other: Trainee, report: ReportDone = lambda done: None
) -> None:
    """Gives `kept` all that `other` has. They answer to the other's ids and name from now on."""
    assert kept.id != other.id
    trainees = Trainees(database)
    with database.transaction() as connection:
        latest = max(kept, other, key=trainees.last_opened_ms)
        preferences, opened_ms = trainees.preferences(latest), trainees.last_opened_ms(latest)
        trainees.save_preferences(kept, preferences, opened_ms)
        forget(database, other.id)
        # Of a PIN and none, the PIN stays: it is guarding work.
        connection.execute("DELETE FROM name_locks WHERE trainee = ? AND pin = ''", [kept.id])
        for table in tables_by_trainee(connection):
            update = f"UPDATE OR IGNORE {table} SET trainee = ? WHERE trainee = ?"
            connection.execute(update, (kept.id, other.id))
        remove_rows(connection, other.id)
        trainees.add_ids(kept, [other.id])
        trainees.add_known_as(kept, [(name_key(other.name), "")])
        rebuild_statistics(database, kept, report)
