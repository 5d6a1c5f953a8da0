"""Trainees' names, as people type and paste them."""

import re
import unicodedata

from trainer.engine.errors import InputError, quoted
from trainer.language import _

LONGEST_NAME = 100


_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\u00ad\u2060"))  # pasted in from web pages
_UNACCENTED = {
    **dict.fromkeys([*range(0x300, 0x370), *map(ord, "'’")]),
    **str.maketrans("øđłı", "odli"),  # Unicode does not take these apart
}


def tidy_name(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", name).translate(_INVISIBLE).split())
    if not tidy:
        raise InputError(_("a trainee needs a name"))
    if len(tidy) > LONGEST_NAME:
        raise InputError(_("a name can have at most {most} characters").format(most=LONGEST_NAME))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in tidy):
        raise InputError(
            _("the name {name} holds a character that cannot be shown").format(name=quoted(tidy))
        )
    return tidy


def name_key(name: str) -> str:
    """Returns a key that is equal for names that differ only in case or spacing."""
    return "".join(unicodedata.normalize("NFKC", name).translate(_INVISIBLE).casefold().split())


def without_number(name: str) -> str:
    """Returns a name without the number that tells it from a namesake's.

    >>> without_number("Ana Alpha (2)")
    'Ana Alpha'
    """
    return re.sub(r" \(\d+\)$", "", name)


def is_written_without_spaces(name: str) -> bool:
    """Says whether a name is in Chinese, Japanese or Korean, which put the family name first."""
    letters = "".join(name.split())
    return bool(letters) and all(unicodedata.east_asian_width(each) == "W" for each in letters)


def sort_key(name: str) -> str:
    """Returns a key that ignores accents, so that Álvaro comes before Bo, and not after Zoë."""
    return unicodedata.normalize("NFKD", name).casefold().translate(_UNACCENTED)


def likeness(name: str) -> str:
    """Returns a key that is equal for names differing only by accents, punctuation or word order.

    >>> likeness("Díaz-Sørensen, José") == likeness("jose diaz sorensen")
    True
    >>> likeness("芳 王") == likeness("王芳")
    True
    """
    if is_written_without_spaces(name):
        return " ".join(sorted(name_key(name)))
    return " ".join(sorted(re.split(r"[\s,.-]+", sort_key(name)))).strip()


def is_found_by(name: str, typed: str) -> bool:
    """Says whether a search for the typed text finds this name.

    >>> is_found_by("José Díaz", "dia jo"), is_found_by("José Díaz", "joe")
    (True, False)
    """
    words = likeness(name)
    return all(part in words for part in likeness(typed).split()) or name_key(typed) in name_key(
        name
    )
