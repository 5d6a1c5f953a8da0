"""Trainees' names, as people type and paste them."""

import unicodedata

from trainer.engine.errors import InputError, quoted

LONGEST_NAME = 100


_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\u00ad\u2060"))  # pasted in from web pages


def tidy_name(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFC", name).translate(_INVISIBLE).split())
    if not tidy:
        raise InputError("a trainee needs a name")
    if len(tidy) > LONGEST_NAME:
        raise InputError(f"a name can have at most {LONGEST_NAME} characters")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in tidy):
        raise InputError(f"the name {quoted(tidy)} holds a character that cannot be shown")
    return tidy


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are one name."""
    return "".join(unicodedata.normalize("NFKC", name).translate(_INVISIBLE).casefold().split())
