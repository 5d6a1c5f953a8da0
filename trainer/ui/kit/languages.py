"""The language that the window speaks."""

from trainer.language import LANGUAGES, use_catalogue
from trainer.storage.catalogues import catalogue_for
from trainer.ui.kit import theme

spoken = "en"
_translates_table = False


def speak(language: str, *, translates_table: bool = False) -> bool:
    """Returns whether that is a change. If so, widgets that already exist must be made again."""
    global spoken, _translates_table
    if language not in LANGUAGES:  # in a file from a later version
        language = "en"
    if (language, translates_table) == (spoken, _translates_table):
        return False
    spoken, _translates_table = language, translates_table
    use_catalogue(catalogue_for(language, translates_table=translates_table))
    theme.apply(theme.appearance)
    return True
