"""The kinds of pay, and how each is written."""

import re
from fractions import Fraction

from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.engine.figures import (
    PLAIN_MARKS,
    Marks,
    marks_in_use,
    narrowed,
    number_text,
    parse_number,
    percent_text,
    with_usual_thousands,
)
from trainer.engine.money import format_money, in_units
from trainer.language import _

LARGEST_ODDS = 1_000_000
_RATIO = re.compile(r"([\d.,]+)\s*(?:(:|to|-|/|for)\s*(\d{1,4}))?", re.IGNORECASE | re.ASCII)
_BARE_RATIO = re.compile("[:/-]")
_SHARE = re.compile(r"([\d.,]+)\s*%", re.ASCII)


class Odds(Struct, frozen=True):
    """A pay of so many to so many, as on the sign, or so many for 1, which includes the stake."""

    wins: Fraction
    per: int = 1
    includes_stake: bool = False

    @property
    def to_one(self) -> Fraction:
        if self.per == 1 and not self.includes_stake:  # nearly every pay, and fractions are slow
            return self.wins
        return self.wins / self.per - self.includes_stake


class FixedAmount(Struct, frozen=True):
    cents: int


class MeterShare(Struct, frozen=True):
    share: Fraction


Pay = Odds | FixedAmount | MeterShare

EVEN_MONEY = Odds(Fraction(1))


def odds(wins: Fraction, per: int = 1, *, includes_stake: bool = False) -> Odds:
    """Returns odds in their one standard form: 80 to 2 is 40 to 1, and 1.125 to 1 is 9 to 8."""
    ratio = wins / per
    if ratio.denominator == 1 or (per == 1 and (ratio * 100).denominator == 1):
        return Odds(ratio, 1, includes_stake)
    return Odds(Fraction(ratio.numerator), ratio.denominator, includes_stake)


def parse_pay(text: str, what: str, marks: Marks = PLAIN_MARKS) -> Odds | MeterShare | None:
    """Reads a pay as a rule file has it, the same in every language, or returns None.

    >>> [str(parse_pay(text, "it").to_one) for text in ("40", "3:2", "6 for 1", "12,5 to 1")]
    ['40', '3/2', '5', '25/2']
    """
    if (match := _SHARE.fullmatch(text)) and (number := parse_number(match[1], what, marks)):
        return MeterShare(number / 100) if (number * 100).denominator == 1 else None
    match = _RATIO.fullmatch(text)
    if not match or not (number := parse_number(match[1], what, marks)):
        return None
    per, includes_stake = int(match[3] or 1), (match[2] or "").lower() == "for"
    if not per or (number / per).denominator >= 10_000:
        return None
    return odds(number, per, includes_stake=includes_stake)


def parse_typed_pay(text: str, what: str) -> Odds | MeterShare | None:
    """Reads a pay typed in the window, in the language in use or as on an English sign."""
    text, marks = narrowed(text).strip(), marks_in_use()
    text = with_usual_thousands(text, marks)
    for word, includes_stake in (("to", False), ("for", True)):
        if match := _as_typed(_odds_pattern(includes_stake)).fullmatch(text):
            return parse_pay(f"{match['wins']} {word} {match['per']}", what, marks)
    pay, pattern = parse_pay(text, what, marks), _odds_pattern(includes_stake=False)
    is_bet_first = pattern.find("{per}") < pattern.find("{wins}")
    if is_bet_first and isinstance(pay, Odds) and pay.to_one != 1 and _BARE_RATIO.search(text):
        # Translators: shown only if your odds name the bet first, when "2:3" or "3:2" is typed.
        problem = _("{what} could be read either way round: write odds like {odds}, not {text}")
        likely = max(pay.to_one, 1 / pay.to_one)
        example = pay_text(odds(Fraction(likely.numerator), likely.denominator), "")
        raise InputError(problem.format(what=what, odds=example, text=quoted(text)))
    return pay


def _as_typed(pattern: str) -> re.Pattern[str]:
    """Returns a regex for what the pattern shows, with or without its spaces and brackets."""
    figures = {"{wins}": r"(?P<wins>[\d.,]+)", "{per}": r"(?P<per>\d+)"}
    parts = re.findall(r"\{\w+\}|\S", narrowed(pattern))
    pieces = (figures.get(part) or re.escape(part) + "?" * (part in "()") for part in parts)
    return re.compile(r"\s*".join(pieces), re.IGNORECASE)


def _number(value: Fraction) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def written_pay(pay: Pay) -> int | str | dict[str, int | float]:
    """Returns a pay as a rule file has it."""
    match pay:
        case FixedAmount(cents):
            return {"amount": in_units(cents)}
        case MeterShare(share):
            return f"{_number(share * 100)}%"
        case Odds(wins, 1, False) if wins.denominator == 1:
            return int(wins)
        case _:
            return f"{_number(pay.wins)} {'for' if pay.includes_stake else 'to'} {pay.per}"


def pay_text(pay: Pay, currency: str) -> str:
    """Returns a pay as the sign has it."""
    match pay:
        case FixedAmount(cents):
            return format_money(cents, currency)
        case MeterShare():
            # Translators: as in "10% of meter". The meter shows the size of the jackpot.
            return _("{share} of meter").format(share=pay_to_type(pay, currency))
        case _:
            wins = number_text(pay.wins, 2, trimmed=True)
            return _odds_pattern(pay.includes_stake).format(wins=wins, per=pay.per)


def pay_to_type(pay: Pay, currency: str) -> str:
    if isinstance(pay, MeterShare):
        return percent_text(pay.share * 100, 2, trimmed=True)
    return pay_text(pay, currency)


def _odds_pattern(includes_stake: bool) -> str:
    # Translators: odds that include the bet: "6 for 1" wins 5. Keep it distinct from "to".
    return _("{wins} for {per}") if includes_stake else _("{wins} to {per}")
