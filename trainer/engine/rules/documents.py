"""Turns the tables of a rule file into rules, and rules back into those tables."""

from collections.abc import Mapping
from typing import Any

from trainer.engine.bets import SIDE_BETS
from trainer.engine.bets.side_bet import SideBet
from trainer.engine.errors import InputError
from trainer.engine.games import GAMES
from trainer.engine.money import in_units
from trainer.engine.rules.house import BetRules, Limits, Rules
from trainer.engine.rules.section import FileSection
from trainer.engine.words import one_of
from trainer.language import _

FORMAT = 1
MOST_SEATS = 7
LONGEST_NAME = 200
LONGEST_CURRENCY = 8


def rules_from_document(document: Mapping[str, object], rules_id: str) -> Rules:
    top = FileSection(document)
    _check_format(top, document)
    if "game" not in top:
        top.allow_only({key: None for game in GAMES for key in _top_keys(game)})
    game = top.choice("game", list(GAMES))
    _check_keys(top, game)
    table = top.section("table")
    limits = _limits(table)
    options: dict[str, Any] = {}
    for option in GAMES[game].options:
        section, key = option.key.split(".")
        options[option.field] = top.section(section).choice(key, option.values)
    bets = top.section("bets")
    return GAMES[game].rules_type(
        id=rules_id,
        name=top.text("name", LONGEST_NAME),
        game=game,
        limits=limits,
        seats=table.choice("seats", range(1, MOST_SEATS + 1)),
        currency=table.text("currency", LONGEST_CURRENCY) if "currency" in table else "$",
        bets=tuple(
            _bet_rules(bet, bets.section(bet.id), limits)
            for bet in SIDE_BETS.values()
            if bet.id in bets
        ),
        **options,
    )


def rules_to_document(rules: Rules) -> dict[str, Any]:
    """Every key spelt out, so that equal rules give equal documents."""
    table = {**_limit_keys(rules.limits), "seats": rules.seats, "currency": rules.currency}
    document: dict[str, Any] = {
        "format": FORMAT,
        "name": rules.name,
        "game": rules.game,
        "table": table,
    }
    for option in GAMES[rules.game].options:
        section, key = option.key.split(".")
        document.setdefault(section, {})[key] = getattr(rules, option.field)
    document["bets"] = {terms.id: _bet_document(terms) for terms in rules.bets}
    return document


def terms_of_play(rules: Rules) -> dict[str, Any]:
    """The rules without their title."""
    return rules_to_document(rules) | {"name": ""}


def plays_alike(first: Rules, second: Rules) -> bool:
    return terms_of_play(first) == terms_of_play(second)


def _check_format(top: FileSection, document: Mapping[str, object]) -> None:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        problem = _("format {found} is from a newer version of the trainer; this one reads {known}")
        raise InputError(problem.format(found=version, known=FORMAT))
    top.choice("format", [FORMAT])


def _section_keys(game: str) -> dict[str, list[str]]:
    sections = {"table": ["min", "max", "seats", "currency"]}
    for option in GAMES[game].options:
        section, key = option.key.split(".")
        sections.setdefault(section, []).append(key)
    sections["bets"] = [bet.id for bet in SIDE_BETS.values() if bet.game == game]
    return sections


def _top_keys(game: str) -> list[str]:
    return ["format", "name", "game", *_section_keys(game)]


def _check_keys(top: FileSection, game: str) -> None:
    problem = _("{key} belongs to {other}, and this file's game is {game}: remove it")
    elsewhere = {
        path: problem.format(key=path, other=other, game=game)
        for other in GAMES
        if other != game
        for section, keys in _section_keys(other).items()
        for path in (section, *(f"{section}.{key}" for key in keys))
    }
    top.allow_only(_top_keys(game), elsewhere)
    for section, keys in _section_keys(game).items():
        top.section(section).allow_only(keys, elsewhere)


def _limits(section: FileSection, table: Limits | None = None) -> Limits:
    low = table.low if table and "min" not in section else section.amount("min")
    high = table.high if table and "max" not in section else section.amount("max")
    if low > high:
        low_key, high_key = (
            section.full(key) if key in section else f"table.{key}" for key in ("min", "max")
        )
        problem = _(
            "{low_key} ({low}) is above {high_key} ({high}): a minimum cannot exceed its maximum"
        )
        raise InputError(
            problem.format(
                low_key=low_key, low=in_units(low), high_key=high_key, high=in_units(high)
            )
        )
    return Limits(low, high)


def _bet_rules(bet: SideBet, section: FileSection, table: Limits) -> BetRules:
    game_allows_alone = GAMES[bet.game].allows_bets_alone
    keys = ["pays", "staked" if bet.rides_on_ante else "on_fold", "min", "max", "max_pay"]
    section.allow_only(
        [*keys, "alone"] if game_allows_alone else keys,
        {
            section.full("alone"): _(
                "{key} does not belong to this game, where every bet needs an Ante"
            ),
            section.full("staked"): _("{key} does not apply to this bet: use on_fold"),
            section.full("on_fold"): _("{key} does not apply to this bet: use staked"),
        },
    )
    if bet.rides_on_ante:
        staked, forfeit = section.choice("staked", [True, False]), True
    else:
        staked, forfeit = True, section.choice("on_fold", ["forfeit", "stands"]) == "forfeit"
    alone = game_allows_alone and not bet.rides_on_ante
    if "alone" in section:
        alone = section.choice("alone", [True, False] if alone else [False])
    return BetRules(
        id=bet.id,
        pays=_pays(bet, section),
        limits=_limits(section, table),
        staked=staked,
        follows_ante=bet.rides_on_ante,
        forfeit_on_fold=forfeit,
        alone=alone,
        max_pay=section.amount("max_pay") if "max_pay" in section else None,
    )


def _pays(bet: SideBet, section: FileSection) -> tuple[tuple[str, int], ...]:
    table = section.section("pays")
    table.allow_only(bet.lines)
    pays = tuple((line, table.pay(line)) for line in bet.lines if line in table)
    if not pays:
        problem = _("{key} needs a pay for {lines}")
        raise InputError(problem.format(key=section.full("pays"), lines=one_of(bet.lines)))
    return pays


def _limit_keys(limits: Limits) -> dict[str, int | float]:
    return {"min": in_units(limits.low), "max": in_units(limits.high)}


def _bet_document(terms: BetRules) -> dict[str, object]:
    bet = SIDE_BETS[terms.id]
    document: dict[str, object] = {**_limit_keys(terms.limits)}
    if bet.rides_on_ante:
        document["staked"] = terms.staked
    else:
        document["on_fold"] = "forfeit" if terms.forfeit_on_fold else "stands"
        if GAMES[bet.game].allows_bets_alone:
            document["alone"] = terms.alone
    if terms.max_pay is not None:
        document["max_pay"] = in_units(terms.max_pay)
    document["pays"] = dict(terms.pays)
    return document
