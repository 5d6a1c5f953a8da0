"""Unchanging copies of the rules that attempts were dealt under, known by their content."""

from functools import lru_cache

import msgspec

from trainer.engine.rules.documents import rules_from_document, rules_to_document
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database


@lru_cache(maxsize=32)
def snapshot(rules: Rules) -> tuple[str, str]:
    """The hash, and the content as JSON."""
    from hashlib import sha256  # loads OpenSSL, which the first question does not need

    content = msgspec.json.encode(rules_to_document(rules), order="sorted")
    return sha256(content).hexdigest()[:24], content.decode()


def save_snapshot(database: Database, rules: Rules) -> str:
    with database.transaction() as connection:
        connection.execute("INSERT OR IGNORE INTO rule_snapshots VALUES (?, ?)", snapshot(rules))
    return snapshot(rules)[0]


@lru_cache(maxsize=32)
def rules_from_snapshot(content: str, rules_id: str) -> Rules:
    return rules_from_document(msgspec.json.decode(content, type=dict[str, object]), rules_id)


def load_snapshot(database: Database, rules_hash: str, rules_id: str) -> Rules:
    [(content,)] = database.rows("SELECT content FROM rule_snapshots WHERE hash = ?", [rules_hash])
    return rules_from_snapshot(content, rules_id)
