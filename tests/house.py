"""Rule sets for tests: the built-in ones, edited ones, and ones made up at random."""

import json
import tomllib
from pathlib import Path
from random import Random

from msgspec.structs import replace

from trainer.engine.games import game_for
from trainer.engine.rules.documents import rules_from_document, rules_to_document
from trainer.storage.folders import resource

DATA = Path(__file__).parent / "data"
BUILT_IN = ["blackjack", "blackjack-17", "poker", "poker-bonus", "poker-home"]
GONE = object()
_DOCUMENTS = {}

_THREE_CARD = ["mini_royal", "straight_flush", "three_of_a_kind", "straight", "flush", "pair"]
_LINES = {
    "ace_plus": ["three_aces", "two_aces_ten", "two_aces", "ace_two_tens", "ace_ten", "ace"],
    "ante_bonus": _THREE_CARD,
    "pair_plus": _THREE_CARD,
    "six_card": ["royal_flush", "four_of_a_kind", "full_house", *_THREE_CARD[1:5]],
    "prime": ["six_same_colour", "three_same_colour"],
}


def rule_text(rules_id):
    return resource("rules", f"{rules_id}.toml").read_text("utf-8")


def document(rules_id, changes=None):
    whole = tomllib.loads(rule_text(rules_id))
    for path, value in (changes or {}).items():
        *sections, key = path.split(".")
        table = whole
        for section in sections:
            table = table.setdefault(section, {})
        if value is GONE:
            del table[key]
        else:
            table[key] = value
    return whole


def house(rules_id, changes=None):
    """A game: `house("poker", {"showdown.ties": "player"})`."""
    name = f"edited-{rules_id}" if changes else rules_id
    written = document(rules_id, changes)
    rules = rules_from_document(written, name)
    _DOCUMENTS[replace(rules, id="", name="")] = written
    return game_for(rules)


def document_of(game):
    """The rules as they were written, for the oracle."""
    if game.rules.id in BUILT_IN:
        return document(game.rules.id)
    return _DOCUMENTS.get(replace(game.rules, id="", name="")) or rules_to_document(game.rules)


def random_house(seed):
    rng = Random(seed)
    pick = rng.choice
    low, high = pick([(5, 100), (10, 10), (2.5, 62), (0.5, 7.25), (25, 5000), (1000, 500_000)])
    changes = {"table.min": low, "table.max": high, "table.seats": rng.randint(1, 7), "bets": {}}
    if seed % 3 == 0:
        game, bets = "blackjack", ["ace_plus"]
        changes |= {
            "table.decks": pick([1, 1, 2, 6, 8]),
            "dealer.up_card": pick([True, False]),
            "dealer.qualifies": rng.randint(16, 20),
            "dealer.unqualified": pick(["ante_wins", "push"]),
            "natural.unqualified": pick(["both_win", "ante_wins"]),
        }
    else:
        game, bets = "poker", ["ante_bonus", "pair_plus", "six_card", "prime"]
        changes |= {
            "dealer.qualifies": pick("JQKA"),
            "dealer.unqualified": pick(["ante_wins", "push", "redeal"]),
            "showdown.compare": pick(["all_cards", "top_card"]),
            "showdown.ties": pick(["push", "player"]),
            "play.limit": pick(["ante", "table_max"]),
        }
    for bet in (bet for bet in bets if rng.random() < 0.7):
        lines = rng.sample(_LINES[bet], rng.randint(1, len(_LINES[bet])))
        terms = {"pays": {line: pick([1, 2, 3, 7, 30, 40, 1000]) for line in lines}}
        if bet == "ante_bonus":
            terms["staked"] = pick([True, False])
        else:
            terms["on_fold"] = pick(["forfeit", "stands"])
            terms |= pick([{}, {}, {"min": 1, "max": 25}])
            terms |= pick([{}, {"alone": False}]) if game == "poker" else {}
        changes[f"bets.{bet}"] = terms | pick([{}, {}, {"max_pay": 20 * low}])
    return house(game, changes)


def every_kind_of_house(random=12):
    return [*map(house, BUILT_IN), *map(random_house, range(random))]


def reference(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]
