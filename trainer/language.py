"""Translates every sentence that a person reads, whole and with named placeholders."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Worded = TypeVar("Worded")

# By code, each under its own name. All but English have a catalogue in `resources/translations`.
LANGUAGES = {"en": "English", "es": "Español", "zh": "简体中文"}
ENGLISH = NullTranslations()

_catalogue = ENGLISH
_this_threads_catalogue: ContextVar[NullTranslations] = ContextVar("catalogue")


class EnglishAtTheTable(GNUTranslations):
    """A catalogue that leaves in English what is printed on the felt and what a dealer says aloud.

    It is a class and not a switch, so that `catalogue_in_use` is all that a cache needs.
    """


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    """Uses another catalogue inside the block, on this thread alone."""
    token = _this_threads_catalogue.set(catalogue)
    try:
        yield
    finally:
        _this_threads_catalogue.reset(token)


@contextmanager
def at_the_table() -> Iterator[None]:
    """Uses the language of the felt and of a dealer's calls inside the block."""
    own = catalogue_in_use()
    with speaking(ENGLISH if isinstance(own, EnglishAtTheTable) else own):
        yield


def catalogue_in_use() -> NullTranslations:
    """Returns this thread's catalogue, which belongs in the key of any cache that holds words."""
    return _this_threads_catalogue.get(_catalogue)


def cached_by_language(function: Callable[Arguments, Worded]) -> Callable[Arguments, Worded]:
    """Caches a function whose result holds words, separately for each language."""

    cached: Callable[..., Worded] = lru_cache(maxsize=256)(
        lambda _catalogue, *args, **kwargs: function(*args, **kwargs)
    )

    @wraps(function)
    def in_this_language(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Worded:
        return cached(catalogue_in_use(), *args, **kwargs)

    return in_this_language


def _(message: str) -> str:
    return catalogue_in_use().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue_in_use().ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translates a word with two meanings, such as Play the bet and Play the choice."""
    return catalogue_in_use().pgettext(context, message)


def N_(message: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` where it is shown."""
    return message


class Translated:
    """A class attribute that reads in the language in use."""

    def __init__(self, message: str) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type) -> str:
        return _(self._message)
