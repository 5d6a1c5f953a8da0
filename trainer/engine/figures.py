"""Numbers as a language writes and types them. Its catalogue carries the marks and patterns."""

import re
from datetime import date
from fractions import Fraction

from msgspec import Struct

from trainer.engine.errors import InputError, quoted
from trainer.language import _, pgettext


class Marks(Struct, frozen=True):
    thousands: str
    decimal: str


PLAIN_MARKS = Marks(",", ".")  # for rule files, the log and arguments, in every language

_SAMPLE = re.compile(r"1(\D)234([.,])5")
_SWAPPED = str.maketrans(",.", ".,")
# Not Unicode's own folding, which would also read 5² as 52.
_NARROWED = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    "。￥￡\u3000\u00a0\u202f", ".¥£   "
)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}\.\d{3}", re.ASCII)
_NUMBERS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(\d{0,18})(?:\.(\d{0,18})|,(\d{1,2}))?",  # 1250.5 and 1250,5
        r"([1-9]\d{0,2}(?:,\d{3}){1,5})(?:\.(\d{0,18}))?",  # 1,250.5
        r"([1-9]\d{0,2}(?:\.\d{3}){1,5})(?:,(\d{1,2}))?",  # 1.250,5
    )
]


def marks_in_use() -> Marks:
    # Translators: a setting. Keep the digits, and put in your thousands mark and decimal mark.
    sample = _SAMPLE.search(pgettext("how a number is written", "1,234.5"))
    return Marks(sample[1], sample[2]) if sample else PLAIN_MARKS


def number_text(value: float | Fraction, places: int = 0, *, trimmed: bool = False) -> str:
    """Returns a number as the language in use writes it.

    >>> number_text(1250), number_text(-2.5, 2), number_text(2.5, 2, trimmed=True)
    ('1,250', '−2.50', '2.5')
    """
    # A float would round a large amount of money.
    text = f"{value:,}" if isinstance(value, int) and not places else f"{float(value):,.{places}f}"
    if trimmed and places:
        text = text.rstrip("0").rstrip(".")
    marks = marks_in_use()
    return text.translate({ord(","): marks.thousands, ord("."): marks.decimal, ord("-"): "−"})


def percent_text(out_of_100: float | Fraction, places: int = 0, *, trimmed: bool = False) -> str:
    return _("{percent}%").format(percent=number_text(out_of_100, places, trimmed=trimmed))


def date_in_figures(day: date) -> str:
    """Returns a date in figures, for text written without Qt, which has the months' names."""
    pattern = pgettext("a date in figures", "{year}-{month}-{day}")
    return pattern.format(year=f"{day.year:04}", month=f"{day.month:02}", day=f"{day.day:02}")


def narrowed(typed: str) -> str:
    """Replaces an input method's wide digits and signs, and no-break spaces, with plain ones.

    >>> narrowed("￥１，２５０。５")
    '¥1,250.5'
    """
    return typed.translate(_NARROWED)


def with_usual_thousands(text: str, marks: Marks) -> str:
    """Replaces a language's own thousands mark, such as a space, with a point or a comma.

    >>> with_usual_thousands("1 250,5 or 7 50", Marks(" ", ","))
    '1.250,5 or 7 50'
    """
    between_thousands = rf"(?<=\d){re.escape(narrowed(marks.thousands))}(?=\d{{3}}(?!\d))"
    return re.sub(between_thousands, marks.decimal.translate(_SWAPPED), text)


def parse_number(text: str, what: str, marks: Marks = PLAIN_MARKS) -> Fraction | None:
    """Reads a number, or returns None if the text is not one.

    The thousands mark before one or two digits is a decimal mark, as other languages have it.
    The decimal mark before three digits could be either, and is refused.

    >>> [float(parse_number(text, "it")) for text in ("7,50", "7,500", "1.250,5")]
    [7.5, 7500.0, 1250.5]
    >>> [float(parse_number(text, "it", Marks(".", ","))) for text in ("7.50", "7.500", "1.250,5")]
    [7.5, 7500.0, 1250.5]
    """
    plain = with_usual_thousands(text, marks)
    if marks.decimal == ",":
        plain = plain.translate(_SWAPPED)
    if _EITHER_WAY.fullmatch(plain):
        # Translators: {what} names a field or an option, and {text} is what was typed.
        problem = _("{what} could mean {small} or {large}: write one of those, not {text}")
        small, large = text.rstrip("0").rstrip(marks.decimal), text.replace(marks.decimal, "")
        if len(small) == len(text):  # with a fourth decimal, it cannot be read as thousands
            small += "0"
        raise InputError(problem.format(what=what, small=small, large=large, text=quoted(text)))
    match = next(filter(None, (pattern.fullmatch(plain) for pattern in _NUMBERS)), None)
    if not match or not plain.strip("."):
        return None
    whole, decimals = re.sub(r"\D", "", match[1]), "".join(filter(None, match.groups()[1:]))
    return Fraction(int(whole + decimals), 10 ** len(decimals))
