"""Small pieces of English that explanations share."""

from collections.abc import Iterable
from fractions import Fraction


def listed(items: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["take", "push", "pay"], "or")
    'take, push or pay'
    """
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def one_of(items: Iterable[str]) -> str:
    return listed(items, "or")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, leaves "Ante" and "K-Q-J" as they are."""
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    """
    >>> with_article("8"), with_article("ace"), with_article("9")
    ('an 8', 'an ace', 'a 9')
    """
    return f"an {noun}" if noun[0] in "8aeiouAEIOU" else f"a {noun}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def percent(share: Fraction | float, places: int = 0) -> str:
    """A share of 1 as a percentage, never rounded to "never" or "always".

    >>> percent(0.999), percent(0.001), percent(1), percent(-0.05595, 1)
    ('over 99%', 'under 1%', '100%', '−5.6%')
    """
    if places == 0 and 0 < share < 0.01:
        return "under 1%"
    if places == 0 and 0.99 < share < 1:
        return "over 99%"
    return f"{float(share) * 100:.{places}f}%".replace("-", "−")
