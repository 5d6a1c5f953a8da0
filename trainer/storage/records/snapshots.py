"""Unchanging copies of the rules that attempts were dealt under.

A later version may write the same rules another way. So a snapshot that was stored is carried as
it is, and two are compared as the rules that they hold, never by their hashes.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from trainer.engine.rules.documents import rules_from_document
from trainer.engine.rules.house import Rules
from trainer.engine.rules.writing import rules_to_document
from trainer.storage.database.connection import Database
from trainer.training.runs.audition.rules_mark import without_later_keys


class Snapshot(NamedTuple):
    hash: str
    content: str  # the rule file's tables, as JSON

    @staticmethod
    def holding(content: str) -> "Snapshot":
        from hashlib import sha256  # loads OpenSSL, which the first question does not need

        return Snapshot(sha256(content.encode()).hexdigest()[:24], content)

    def rules(self, rules_id: str) -> Rules:
        return _rules_in(self.content, rules_id)


@lru_cache(maxsize=64)
def _rules_in(content: str, rules_id: str) -> Rules:
    return rules_from_document(msgspec.json.decode(content, type=dict[str, object]), rules_id)


def _of_document(document: dict[str, Any]) -> Snapshot:
    if "max_pay" in document["table"]:  # the order of the bets settles equal wins under a cap
        return Snapshot.holding(msgspec.json.encode(document).decode())
    return Snapshot.holding(msgspec.json.encode(document, order="sorted").decode())


@lru_cache(maxsize=8)
def snapshot(rules: Rules) -> Snapshot:
    """Returns a snapshot of the rules, as this version writes them."""
    return _of_document(rules_to_document(rules))


def save_snapshot(database: Database, taken: Snapshot) -> str:
    with database.transaction() as connection:
        connection.execute("INSERT OR IGNORE INTO rule_snapshots VALUES (?, ?)", taken)
    return taken.hash


def load_snapshot(database: Database, rules_hash: str) -> Snapshot:
    [(content,)] = database.rows("SELECT content FROM rule_snapshots WHERE hash = ?", [rules_hash])
    return Snapshot(rules_hash, content)


def is_hash_of(database: Database, rules_hash: str, rules: Rules) -> bool:
    if database.rows("SELECT 1 FROM rule_snapshots WHERE hash = ?", [rules_hash]):
        return load_snapshot(database, rules_hash).rules(rules.id) == rules
    # Schema 1 kept only the hash of rules that were brought but never dealt under.
    return _of_document(without_later_keys(rules_to_document(rules))).hash == rules_hash
