"""What is set for this computer, and not for one trainee. None of it travels in a file."""

from trainer.storage.database.connection import Database


def setting(database: Database, name: str) -> str:
    """Returns a setting's value, which is empty until it is set."""
    rows = database.rows("SELECT value FROM settings WHERE name = ?", [name])
    return str(rows[0][0]) if rows else ""


def save_setting(database: Database, name: str, value: str) -> None:
    with database.transaction() as connection:
        connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
