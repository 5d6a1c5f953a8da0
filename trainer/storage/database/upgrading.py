"""Brings the rule ids and preferences of 0.1.0 and 0.2.0 up to date.

It is done once to a database, and to an old progress file or class file as that is read.
"""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from trainer.engine.rules.documents import rules_from_document
from trainer.storage.rules.library import OWN_IDS, RuleLibrary, with_current_id

_PREFIX = "builtin:"  # 0.2.0 put it before a built-in id that a house's file could also have
_OLD_IDS = (*OWN_IDS, *(_PREFIX + name for name in OWN_IDS))
_IS_OLD = f"IN ({', '.join('?' * len(_OLD_IDS))})"


def upgraded_id(rules_id: str, document: dict[str, Any] | None) -> str:
    """Returns the id that these rules have now. Only 0.1.0 stored an id with no document."""
    name = rules_id.lower().removeprefix(_PREFIX)
    if name not in OWN_IDS:
        return rules_id
    if document is None:
        return OWN_IDS[name]
    return with_current_id(rules_from_document(document, name)).id


def upgraded_preferences(stored: dict[str, Any], has: Callable[[str], bool]) -> dict[str, Any]:
    """Returns preferences as they are stored now. `has` says if the house has rules of some id."""
    upgraded, chosen = dict(stored), stored.get("rules", "").strip().lower()
    if chosen in _OLD_IDS:
        is_own = chosen in OWN_IDS and has(OWN_IDS[chosen])
        upgraded["rules"] = OWN_IDS[chosen] if is_own else chosen.removeprefix(_PREFIX)
    if "audition_day" in stored.get("practice", {}):
        practice = upgraded["practice"] = dict(stored["practice"])
        if day := practice.pop("audition_day"):  # it stood for each game with no date of its own
            for_both = {game: {"day": day} for game in ("blackjack", "poker")}
            practice["dates"] = for_both | practice.get("dates", {})
    return upgraded


def upgrade_records(connection: sqlite3.Connection, folder: Path) -> None:
    """Finishes the step to schema 4, in its transaction. It changes no file but the database."""
    _upgrade_attempts(connection)
    _upgrade_ids_in(connection, "sittings", "result")
    _upgrade_ids_in(connection, "classes", "record")
    _upgrade_trainees(connection, RuleLibrary(folder))
    for name, own_id in OWN_IDS.items():
        statement = "UPDATE OR REPLACE rules_brought SET id = ? WHERE lower(id) = ?"
        connection.execute(statement, (own_id, name))


def _upgrade_attempts(connection: sqlite3.Connection) -> None:
    query = (
        "SELECT rules_id, hash, content FROM rule_snapshots JOIN "
        f"(SELECT DISTINCT rules_id, rules_hash FROM attempts WHERE lower(rules_id) {_IS_OLD}) "
        "ON hash = rules_hash"
    )
    for old, rules_hash, content in connection.execute(query, _OLD_IDS).fetchall():
        if (new := upgraded_id(old, msgspec.json.decode(content))) != old:
            statement = "UPDATE attempts SET rules_id = ? WHERE rules_id = ? AND rules_hash = ?"
            connection.execute(statement, (new, old, rules_hash))
            connection.execute("UPDATE derived_version SET version = 0")  # so they are rebuilt


def _upgrade_ids_in(connection: sqlite3.Connection, table: str, column: str) -> None:
    """Upgrades the rule ids in a column of JSON objects with `rules_id` and `rules_document`."""
    rules_id = f"json_extract({column}, '$.rules_id')"
    query = f"SELECT id, {column} FROM {table} WHERE lower({rules_id}) {_IS_OLD}"
    statement = f"UPDATE {table} SET {column} = json_set({column}, '$.rules_id', ?) WHERE id = ?"
    for row_id, text in connection.execute(query, _OLD_IDS).fetchall():
        stored = msgspec.json.decode(text)
        new = upgraded_id(stored["rules_id"], stored.get("rules_document"))
        connection.execute(statement, (new, row_id))


def _upgrade_trainees(connection: sqlite3.Connection, library: RuleLibrary) -> None:
    for trainee_id, text in connection.execute("SELECT id, preferences FROM trainees").fetchall():
        stored = msgspec.json.decode(text)
        upgraded = upgraded_preferences(stored, library.has)
        # Rules may have been chosen by their path, which changes when the file is renamed.
        path = Path(stored.get("rules", ""))
        own_id = OWN_IDS.get(path.stem.lower())
        if own_id and path.parent == library.folder.resolve() and library.has(own_id):
            upgraded["rules"] = own_id
        if upgraded != stored:
            statement = "UPDATE trainees SET preferences = ? WHERE id = ?"
            connection.execute(statement, (msgspec.json.encode(upgraded).decode(), trainee_id))
