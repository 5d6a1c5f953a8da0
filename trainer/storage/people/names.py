"""Trainees' names, as people type and paste them."""

import unicodedata

from trainer.engine.errors import InputError, quoted
from trainer.language import _

LONGEST_NAME = 100


_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\u00ad\u2060"))  # pasted in from web pages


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
    """Names that differ only in case or spacing are one name."""
    return "".join(unicodedata.normalize("NFKC", name).translate(_INVISIBLE).casefold().split())
