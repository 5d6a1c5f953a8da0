"""Rules as the tables of a rule file."""

from collections.abc import Iterator
from typing import Any

from trainer.engine.bets import SIDE_BETS
from trainer.engine.games import GAMES
from trainer.engine.money import in_units
from trainer.engine.pays import written_pay
from trainer.engine.rules.house import BetRules, Limits, Rules
from trainer.engine.rules.reading_bets import SUIT_KEYS

FORMAT = 2
NEW_TABLE_KEYS = ("chips", "max_pay", "floor_from", "deal_from", "settle_order")


def rules_to_document(rules: Rules) -> dict[str, Any]:
    """Returns the rules as tables. Format 1's keys are spelt out, and later ones only if set.

    Snapshots and audition codes hash this form, so it gives the lowest format that holds the rules.
    """
    document: dict[str, Any] = {"format": 1, "name": rules.name, "game": rules.game}
    document |= _those_set(notes=rules.notes)
    document["table"] = _table_document(rules)
    for option in GAMES[rules.game].options:
        (section, key), value = option.key.split("."), getattr(rules, option.field)
        if not option.optional or value != option.values[0]:
            document.setdefault(section, {})[key] = value
    document["bets"] = {terms.id: _bet_document(terms) for terms in rules.bets}
    return document | {"format": FORMAT} if any(format_2_keys(rules)) else document


def format_2_keys(rules: Rules) -> Iterator[str]:
    """Yields the keys whose values format 1 cannot express."""
    yield from _those_set(notes=rules.notes)
    yield from (f"table.{key}" for key in NEW_TABLE_KEYS if key in _table_document(rules))
    for option in GAMES[rules.game].options:
        if getattr(rules, option.field) in option.since_format_2:
            yield option.key
    for terms in rules.bets:
        if terms.collected:
            yield f"bets.{terms.id}"
        yield from (
            f"bets.{terms.id}.{key}" for key in _those_set(title=terms.title, suit=terms.suit)
        )
        for line, pay in terms.pays:
            if line in SIDE_BETS[terms.id].rare_lines or not isinstance(written_pay(pay), int):
                yield f"bets.{terms.id}.pays.{line}"


def _those_set(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _limit_keys(limits: Limits) -> dict[str, object]:
    return {"min": in_units(limits.low), "max": in_units(limits.high)}


def _table_document(rules: Rules) -> dict[str, object]:
    chips = rules.chips.chips if rules.chips else ()
    return {
        **_limit_keys(rules.limits),
        "seats": rules.seats,
        "currency": rules.currency,
        **_those_set(
            max_pay=in_units(rules.max_pay or 0),
            floor_from=in_units(rules.floor_from or 0),
            deal_from="right" if rules.deals_from_right else "",
            settle_order=list(rules.settle_order),
            chips=[{"value": in_units(chip.value), "colour": chip.colour.value} for chip in chips],
        ),
    }


def _bet_document(terms: BetRules) -> dict[str, object]:
    document = _those_set(title=terms.title)
    document |= (
        {"stake": in_units(terms.limits.low)} if terms.collected else _limit_keys(terms.limits)
    )
    if terms.follows_ante:
        document["staked"] = terms.staked
    else:
        document["on_fold"] = "forfeit" if terms.forfeit_on_fold else "stands"
        if GAMES[SIDE_BETS[terms.id].game].allows_bets_alone:
            document["alone"] = terms.alone
    return document | _those_set(
        max_pay=in_units(terms.max_pay or 0),
        meter=in_units(terms.meter),
        suit=next((key for key, suit in SUIT_KEYS.items() if suit == terms.suit), ""),
        pays={line: written_pay(pay) for line, pay in terms.pays},
        envy={line: in_units(cents) for line, cents in terms.envy},
    )
