"""The 16 bits by which a code knows its rules. Codes are on whiteboards, so they never change."""

from typing import Any
from zlib import crc32

import msgspec

from trainer.engine.rules.documents import terms_of_play
from trainer.engine.rules.house import Rules

# Every key of rule file format 1. Never add to this. `None` stands for a value, kept whole.
_BET_KEYS = dict.fromkeys(("min", "max", "staked", "on_fold", "alone", "max_pay", "pays"))
_FORMAT_1_KEYS = {
    **dict.fromkeys(("format", "name", "game")),
    "table": dict.fromkeys(("min", "max", "seats", "currency", "decks")),
    "dealer": dict.fromkeys(("qualifies", "unqualified", "up_card")),
    "natural": dict.fromkeys(("unqualified",)),
    "showdown": dict.fromkeys(("compare", "ties")),
    "play": dict.fromkeys(("limit",)),
    "bets": dict.fromkeys(("ace_plus", "ante_bonus", "pair_plus", "six_card", "prime"), _BET_KEYS),
}


def _only(keys: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    return {
        key: value if keys[key] is None else _only(keys[key], value)
        for key, value in table.items()
        if key in keys
    }


def without_later_keys(document: dict[str, Any]) -> dict[str, Any]:
    """Returns a document of format 1 with only its first keys. A later format stays whole."""
    return _only(_FORMAT_1_KEYS, document) if document["format"] == 1 else document


def rules_mark(rules: Rules) -> int:
    """Returns 16 bits, the same for rules that deal and pay alike, whatever they are called."""
    document = without_later_keys(terms_of_play(rules))
    return crc32(msgspec.json.encode(document, order="sorted")) & 0xFFFF
