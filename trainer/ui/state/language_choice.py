"""Whose language the window speaks."""

from trainer.language import LANGUAGES
from trainer.storage.people.preferences import Preferences
from trainer.ui.kit.languages import system_language


def language_for(preferences: Preferences, override: str = "") -> str:
    """The command line's, or else the trainee's own, or else the system's."""
    wanted = override or preferences.language  # which a file from a later version may have set
    return wanted if wanted in LANGUAGES else system_language()
