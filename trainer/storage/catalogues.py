"""The compiled translations."""

from functools import cache
from gettext import GNUTranslations, NullTranslations

from trainer.language import ENGLISH, EnglishAtTheTable
from trainer.storage.folders import resource


def catalogue_for(language: str, *, translates_table: bool = False) -> NullTranslations:
    """Returns the catalogue for one of `LANGUAGES`."""
    if language == "en":
        return ENGLISH
    return _read(language, GNUTranslations if translates_table else EnglishAtTheTable)


@cache
def _read(language: str, kind: type[GNUTranslations]) -> NullTranslations:
    with resource("translations", f"{language}.mo").open("rb") as file:
        return kind(file)
