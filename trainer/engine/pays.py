"""The kinds of pay, and how each is written."""

import re
from fractions import Fraction

from msgspec import Struct

from trainer.engine.money import format_money, in_units, parse_number
from trainer.language import _

LARGEST_ODDS = 1_000_000
_RATIO = re.compile(r"([\d.,]+)\s*(?:(:|to|-|/|for)\s*(\d{1,4}))?", re.IGNORECASE | re.ASCII)
_SHARE = re.compile(r"([\d.,]+)\s*%", re.ASCII)


class Odds(Struct, frozen=True):
    """So many to so many, as on the sign; or so many for 1, which includes the stake."""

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
    """One form for each pay: 80 to 2 is 40 to 1, and 1.125 to 1 is 9 to 8."""
    ratio = wins / per
    if ratio.denominator == 1 or (per == 1 and (ratio * 100).denominator == 1):
        return Odds(ratio, 1, includes_stake)
    return Odds(Fraction(ratio.numerator), ratio.denominator, includes_stake)


def parse_pay(text: str, what: str) -> Odds | MeterShare | None:
    """
    >>> [str(parse_pay(text, "it").to_one) for text in ("40", "3:2", "6 for 1", "12,5 to 1")]
    ['40', '3/2', '5', '25/2']
    """
    if (match := _SHARE.fullmatch(text)) and (number := parse_number(match[1], what)):
        return MeterShare(number / 100) if (number * 100).denominator == 1 else None
    match = _RATIO.fullmatch(text)
    if not match or not (number := parse_number(match[1], what)):
        return None
    per, includes_stake = int(match[3] or 1), (match[2] or "").lower() == "for"
    if not per or (number / per).denominator >= 10_000:
        return None
    return odds(number, per, includes_stake=includes_stake)


def _number(value: Fraction, marks: str = "") -> str:
    return f"{float(value):{marks}.2f}".rstrip("0").rstrip(".")


def written_pay(pay: Pay) -> int | str | dict[str, int | float]:
    """As a rule file has it."""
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
    """As the sign has it."""
    match pay:
        case FixedAmount(cents):
            return format_money(cents, currency)
        case MeterShare(share):
            # Translators: as in "10% of meter". The meter shows the size of the jackpot.
            return _("{share} of meter").format(share=f"{_number(share * 100)}%")
        case _:
            # Translators: odds that include the bet: "6 for 1" wins 5. Keep it distinct from "to".
            pattern = _("{wins} for {per}") if pay.includes_stake else _("{wins} to {per}")
            return pattern.format(wins=_number(pay.wins, ","), per=pay.per)
