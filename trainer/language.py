"""Every sentence that a person reads goes through here, whole and with named placeholders."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue_in_use() -> NullTranslations:
    """Part of the key of any cache that holds words."""
    return _catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word with two meanings, such as Play the bet and Play the choice."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` where it is shown."""
    return message


class Translated:
    """A class attribute that reads in the language in use."""

    def __init__(self, message: str) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type) -> str:
        return _(self._message)
