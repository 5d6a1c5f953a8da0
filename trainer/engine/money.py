"""Reads and writes money, which is a whole number of cents everywhere."""

from fractions import Fraction

from trainer.engine.errors import InputError, quoted
from trainer.engine.figures import (
    PLAIN_MARKS,
    Marks,
    marks_in_use,
    narrowed,
    number_text,
    parse_number,
)
from trainer.language import _, pgettext

UNIT = 100
LARGEST_AMOUNT = 1_000_000_000 * UNIT

SYMBOLS = "$€£¥"


def parse_amount(
    text: str,
    what: str = "",
    largest: int = LARGEST_AMOUNT,
    currency: str = "",
    marks: Marks = PLAIN_MARKS,
) -> int:
    """Reads an amount in cents from a rule file, the log or an argument, alike in any language.

    >>> parse_amount("$1,250.5"), parse_amount("7,50 kr", currency="kr")
    (125050, 750)
    """
    what = what or _("Amount")
    digits = text.strip().removeprefix(currency).removesuffix(currency).strip(SYMBOLS).strip()
    number = parse_number(digits, what, marks)
    if number is None or (number * UNIT).denominator > 1:
        problem = _("{what} must be an amount like 10 or 7.50, not {text}")
        raise InputError(problem.format(what=what, text=quoted(text)))
    if number * UNIT > largest:
        problem = _("{what} can be at most {largest}")
        raise InputError(problem.format(what=what, largest=format_money(largest, "")))
    return int(number * UNIT)


def parse_typed_amount(
    text: str, what: str = "", largest: int = LARGEST_AMOUNT, currency: str = ""
) -> int:
    """Reads an amount in cents as it is typed in the window, in the language in use."""
    return parse_amount(narrowed(text), what, largest, narrowed(currency), marks_in_use())


def format_money(cents: int | Fraction, currency: str, *, signed: bool = False) -> str:
    """Returns an amount with its currency, as the language in use writes it.

    >>> format_money(125000, "$"), format_money(-415, "$"), format_money(500, "€", signed=True)
    ('$1,250', '−$4.15', '+€5')
    """
    whole_cents = round(cents)
    units, rest = divmod(abs(whole_cents), UNIT)
    sign = "−" if whole_cents < 0 else "+" if signed and whole_cents else ""
    decimals = f"{marks_in_use().decimal}{rest:02}" if rest else ""
    return sign + with_currency(number_text(units) + decimals, currency)


def with_currency(number: str, currency: str) -> str:
    if not currency:
        return number
    if currency[-1].isalpha():
        pattern = pgettext("money in letters, such as kr", "{currency} {number}")
    else:
        pattern = pgettext("money with a sign, such as $", "{currency}{number}")
    return pattern.format(currency=currency, number=number)


def in_units(cents: int) -> int | float:
    """Returns an amount as JSON and rule files have it, where 1000 cents is written 10."""
    return cents // UNIT if cents % UNIT == 0 else cents / UNIT


def plain_amount(cents: int) -> str:
    """Returns an amount as the log has it, in every language: "1250" or "7.50"."""
    units, rest = divmod(abs(cents), UNIT)
    return "−" * (cents < 0) + (f"{units}.{rest:02}" if rest else str(units))


def amount_to_type(cents: int) -> str:
    """Returns an amount as it is typed: with the language's decimal mark, and no other."""
    return plain_amount(cents).replace(".", marks_in_use().decimal)


def roughly(cents: int) -> int:
    """Returns an amount without its cents, where they would add nothing.

    >>> roughly(4306), roughly(406)
    (4300, 406)
    """
    return round(cents / UNIT) * UNIT if abs(cents) >= 10 * UNIT else cents
