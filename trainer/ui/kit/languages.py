"""The language that the window speaks."""

from trainer.language import LANGUAGES, use_catalogue
from trainer.storage.catalogues import catalogue_for
from trainer.ui.kit import theme

spoken = "en"


def speak(language: str) -> bool:
    """Returns whether that is a change. If so, widgets that already exist must be made again."""
    global spoken
    if language not in LANGUAGES:  # in a file from a later version
        language = "en"
    if language == spoken:
        return False
    spoken = language
    use_catalogue(catalogue_for(language))
    theme.apply(theme.appearance)
    return True
