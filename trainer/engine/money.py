"""Money is a whole number of cents everywhere; this reads and writes it."""

import re
from fractions import Fraction

from trainer.engine.errors import InputError, quoted
from trainer.language import _

UNIT = 100
LARGEST_AMOUNT = 1_000_000_000 * UNIT


_SYMBOLS = "$€£¥"
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}\.\d{3}", re.ASCII)
_NUMBERS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(\d{0,18})(?:\.(\d{0,18})|,(\d{1,2}))?",  # 1250.5 and 1250,5
        r"([1-9]\d{0,2}(?:,\d{3}){1,5})(?:\.(\d{0,18}))?",  # 1,250.5
        r"([1-9]\d{0,2}(?:\.\d{3}){1,5})(?:,(\d{1,2}))?",  # 1.250,5
    )
]


def parse_number(text: str, what: str) -> Fraction | None:
    """A comma before one or two digits is a decimal comma, and before three a thousands mark.

    >>> [float(parse_number(text, "it")) for text in ("7,50", "7,500", "1.250,5")]
    [7.5, 7500.0, 1250.5]
    """
    if _EITHER_WAY.fullmatch(text):
        # Translators: {what} names a field or an option, and {text} is what was typed.
        problem = _("{what} could mean {small} or {large}: write one of those, not {text}")
        small, large = text.rstrip("0").rstrip("."), text.replace(".", "")
        if len(small) == len(text):  # with a fourth decimal, it cannot be read as thousands
            small += "0"
        raise InputError(problem.format(what=what, small=small, large=large, text=quoted(text)))
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _NUMBERS)), None)
    if not match or not text.strip("."):
        return None
    whole, decimals = re.sub(r"\D", "", match[1]), "".join(filter(None, match.groups()[1:]))
    return Fraction(int(whole + decimals), 10 ** len(decimals))


def parse_amount(
    text: str, what: str = "", largest: int = LARGEST_AMOUNT, currency: str = ""
) -> int:
    """
    >>> parse_amount("$1,250.5"), parse_amount("7,50 kr", currency="kr")
    (125050, 750)
    """
    what = what or _("Amount")
    digits = text.strip().removeprefix(currency).removesuffix(currency).strip(_SYMBOLS).strip()
    number = parse_number(digits, what)
    if number is None or (number * UNIT).denominator > 1:
        problem = _("{what} must be an amount like 10 or 7.50, not {text}")
        raise InputError(problem.format(what=what, text=quoted(text)))
    if number * UNIT > largest:
        problem = _("{what} can be at most {largest}")
        raise InputError(problem.format(what=what, largest=format_money(largest, "")))
    return int(number * UNIT)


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
