"""Money is a whole number of cents everywhere; this reads and writes it."""

import re
from fractions import Fraction

from trainer.engine.errors import InputError, quoted
from trainer.language import _

UNIT = 100
LARGEST_AMOUNT = 1_000_000_000 * UNIT

# A comma is only ever a thousands mark, so "1,50" is refused and not read as 150.
_AMOUNT = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}|\d{0,18})(?:\.(\d{0,2})0*)?", re.ASCII)


def parse_amount(text: str, what: str = "", largest: int = LARGEST_AMOUNT) -> int:
    """
    >>> parse_amount("$1,250.5")
    125050
    """
    what = what or _("the amount")
    digits = text.strip().lstrip("$€£¥").strip()
    match = _AMOUNT.fullmatch(digits)
    if not match or not digits.strip("."):
        problem = _("{what} must be an amount like 10 or 7.50, not {text}")
        raise InputError(problem.format(what=what, text=quoted(text)))
    cents = int(match[1].replace(",", "") or 0) * UNIT + int((match[2] or "").ljust(2, "0"))
    if cents > largest:
        problem = _("{what} can be at most {largest}")
        raise InputError(problem.format(what=what, largest=format_money(largest, "")))
    return cents


def format_money(cents: int | Fraction, currency: str, *, signed: bool = False) -> str:
    """
    >>> format_money(125000, "$"), format_money(-415, "$"), format_money(500, "€", signed=True)
    ('$1,250', '−$4.15', '+€5')
    """
    whole_cents = round(cents)
    units, rest = divmod(abs(whole_cents), UNIT)
    sign = "−" if whole_cents < 0 else "+" if signed and whole_cents else ""
    gap = " " if currency[-1:].isalpha() else ""
    return f"{sign}{currency}{gap}{units:,}" + (f".{rest:02}" if rest else "")


def in_units(cents: int) -> int | float:
    """For JSON and rule files, where 1000 cents is written 10."""
    return cents // UNIT if cents % UNIT == 0 else cents / UNIT


def plain_amount(cents: int) -> str:
    """As it would be typed: "1250" or "7.50"."""
    return format_money(cents, "").replace(",", "")
