"""Printing in a language of the instructor's choice, while the window keeps its own."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import partial
from gettext import NullTranslations

from msgspec import Struct
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from trainer.language import _, catalogue_in_use, speaking
from trainer.storage.catalogues import catalogue_for
from trainer.ui.kit import languages
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import tell
from trainer.ui.kit.switch import Switch
from trainer.ui.paper.pages import PaperPage, Printable


class PaperLanguage(Switch[str]):
    """A switch for the paper's language. It starts at the window's, and is not remembered."""

    def __init__(self, changed: Action, name_width: int = 0) -> None:
        super().__init__(
            _("Language"), "G", languages.own_names(), languages.spoken, self._choose, name_width
        )
        self._catalogue, self._show_paper = catalogue_in_use(), changed

    def _choose(self, language: str) -> None:
        if languages.why_not(language):
            self._group.button(self._values.index("en")).setChecked(True)
            told = _("This computer has no Chinese font, so it cannot print in Chinese.")
            tell(self, _("No Chinese font"), told)
        else:
            is_the_windows = language == languages.spoken  # which may have the felt translated
            self._catalogue = catalogue_in_use() if is_the_windows else catalogue_for(language)
            self._show_paper()

    def speaking(self) -> AbstractContextManager[None]:
        """Returns a context in the paper's language, for words only: widgets would take it too."""
        return speaking(self._catalogue)

    def page(self, page: PaperPage) -> PaperPage:
        return partial(_draw, self._catalogue, page)

    def documents(self, compose: Callable[[], Iterable[Printable]]) -> list[Printable]:
        with self.speaking():
            return [_Translated(each.title, each, self._catalogue) for each in compose()]


class _Translated(Struct, frozen=True):
    """A document that keeps its language, since it writes words as it is laid out or drawn."""

    title: str
    document: Printable
    catalogue: NullTranslations

    def pages(self, paper: QSizeF) -> list[PaperPage]:
        with speaking(self.catalogue):
            return [partial(_draw, self.catalogue, page) for page in self.document.pages(paper)]


def _draw(catalogue: NullTranslations, page: PaperPage, painter: QPainter) -> None:
    with speaking(catalogue):
        page(painter)
