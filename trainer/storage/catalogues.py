"""The compiled translations."""

from functools import cache
from gettext import GNUTranslations, NullTranslations

from trainer.language import ENGLISH, EnglishAtTheTable
from trainer.storage.folders import resource


@cache
def catalogue_for(language: str, *, translates_table: bool = False) -> NullTranslations:
    """`language` is one of `LANGUAGES`."""
    if language == "en":
        return ENGLISH
    with resource("translations", f"{language}.mo").open("rb") as file:
        return GNUTranslations(file) if translates_table else EnglishAtTheTable(file)
