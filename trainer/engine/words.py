"""Lists and figures as they stand inside a sentence."""

from collections.abc import Iterable
from fractions import Fraction

from trainer.engine.figures import number_text, percent_text
from trainer.language import _, pgettext


def listed(items: Iterable[str]) -> str:
    """Joins the items with commas and a final "and".

    >>> listed(["take", "push", "pay"])
    'take, push and pay'
    """
    # Translators: ends a list. {first} is every item but the last.
    return _joined(list(items), _("{first} and {last}"))


def one_of(items: Iterable[str]) -> str:
    return _joined(list(items), _("{first} or {last}"))


def _joined(items: list[str], pattern: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return pattern.format(first=with_commas(items[:-1]), last=items[-1])


def with_commas(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def with_semicolons(items: Iterable[str]) -> str:
    """Joins items that may hold commas with semicolons."""
    return pgettext("between the long items of a list", "; ").join(items)


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def sentences(*parts: str) -> str:
    """Joins whole sentences, leaving out any that is empty."""
    # A pattern, since a catalogue cannot translate a space as nothing.
    pattern = pgettext("two sentences in a row", "{first} {second}")
    first, *rest = [part for part in parts if part] or [""]
    for second in rest:
        first = pattern.format(first=first, second=second)
    return first


def capitalised(text: str) -> str:
    """Capitalises the first letter. Unlike `str.capitalize`, it keeps "Ante" and "K-Q-J"."""
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    """Returns the text with a capital letter and a full stop.

    >>> as_sentence("the file is empty")
    'The file is empty.'
    """
    # Translators: puts a full stop after an error, a sum or the name of a step.
    return _("{sentence}.").format(sentence=capitalised(text))


def percent(share: Fraction | float, places: int = 0) -> str:
    """Returns a share of 1 as a percentage. A whole one is never rounded to 0% or 100%.

    >>> percent(0.999), percent(0.001), percent(1), percent(-0.05595, 1)
    ('over 99%', 'under 1%', '100%', '−5.6%')
    """
    if places == 0 and 0 < share < 0.01:
        return _("under 1%")
    if places == 0 and 0.99 < share < 1:
        return _("over 99%")
    return percent_text(float(share) * 100, places)


def seconds_text(seconds: float, *, trimmed: bool = False) -> str:
    """Returns a number of seconds with its unit.

    >>> seconds_text(3), seconds_text(3, trimmed=True), seconds_text(0.75, trimmed=True)
    ('3.0 s', '3 s', '0.75 s')
    """
    # Translators: s is for seconds.
    pattern = _("{seconds} s")
    return pattern.format(seconds=number_text(seconds, 2 if trimmed else 1, trimmed=trimmed))
