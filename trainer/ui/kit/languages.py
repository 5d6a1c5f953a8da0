"""The language that the window speaks, Qt's own dialogs included."""

import sys

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QPixmapCache

from trainer.language import LANGUAGES, use_catalogue
from trainer.storage.catalogues import catalogue_for
from trainer.ui.kit import theme
from trainer.ui.kit.system_fonts import can_draw

spoken = "en"
_asked_for = (spoken, False)
_qt_translator: "QtCore.QTranslator | None" = None


def system_language() -> str:
    """Returns the first of the system's preferred languages that the trainer speaks."""
    preferred = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in preferred if language in LANGUAGES), "en")


def own_names() -> dict[str, str]:
    """Returns each language's own name, or its English name if that would be drawn as boxes."""
    return {code: name if can_draw(code) else "Chinese" for code, name in LANGUAGES.items()}


def why_not(language: str) -> str:
    """Returns why a language cannot be shown, or "". It is in English, which can be drawn."""
    if can_draw(language):
        return ""
    remedy = "the package fonts-noto-cjk" if sys.platform == "linux" else "one"
    return (
        "This computer has no Chinese font, so the trainer is in English. "
        f"Install {remedy}, and open the trainer again."
    )


def speak(language: str, *, translates_table: bool = False) -> bool:
    """Sets the language, and returns whether it changed. If so, widgets must be made again."""
    global spoken, _asked_for
    if (language, translates_table) == _asked_for:
        return False
    _asked_for = language, translates_table
    spoken = language if can_draw(language) else "en"
    use_catalogue(catalogue_for(spoken, translates_table=translates_table))
    _translate_qt(spoken)
    QPixmapCache.clear()
    theme.apply(theme.appearance)
    return True


def _translate_qt(language: str) -> None:
    global _qt_translator
    if _qt_translator is not None:
        QCoreApplication.removeTranslator(_qt_translator)
    _qt_translator = QtCore.QTranslator()
    folder = QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.TranslationsPath)
    if language != "en" and _qt_translator.load(QLocale(language), "qtbase", "_", folder):
        QCoreApplication.installTranslator(_qt_translator)
