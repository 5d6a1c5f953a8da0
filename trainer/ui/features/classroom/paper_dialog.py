"""A worksheet or a paper test: its pages, with the options beside them."""

from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.words import sentences
from trainer.language import _, ngettext
from trainer.training.classroom.worksheet_wording import paper_title, topic_title
from trainer.training.classroom.worksheets import MIX, PAPER_NUMBERS, PaperSpec, paper_units
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.layout import STRETCH, Scroller, Slot, column, holding, row
from trainer.ui.kit.paper import Printable, in_dots, paper_size
from trainer.ui.kit.printing import ask_to_print, ask_to_save_pdf
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text
from trainer.ui.paper.paper_language import PaperLanguage
from trainer.ui.paper.preview import PagePicture, preview_size
from trainer.ui.paper.question_papers import Contents, question_papers
from trainer.ui.state import clock

_LENGTHS = (10, 20, 30, 40)
_VERSIONS = (1, 2, 3, 4)
_NAME_WIDTH = 110


class PaperDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game, *, is_test: bool) -> None:
        self._game, self._contents = game, Contents.BOTH
        number, versions = Random().choice(PAPER_NUMBERS), 2 if is_test else 1
        self.spec = PaperSpec(is_test=is_test, number=number, versions=versions)
        self._preview, self._about = Slot(), Text("", theme.SMALL, "muted", wrap=True)
        self._topic = Button("", "T", self._offer_topics)
        self._language = PaperLanguage(self._show, _NAME_WIDTH)
        title = _("Paper test") if is_test else _("Worksheet")
        super().__init__(parent, title, (row((self._preview, 1), self._options(), gap=20), 1))
        print_it = partial(ask_to_print, self, self._compose)
        self.offer(_("Print"), "Ctrl+P", print_it, Look.PLAIN, closes=False)
        self.offer(_("Save as PDF"), "Ctrl+S", self._save, closes=False)
        self.resize(preview_size(parent.window()))
        self._show()

    def _options(self) -> QWidget:
        def numbers(name: str, key: str, values: tuple[int, ...], field: str) -> QWidget:
            labels, now = {value: str(value) for value in values}, getattr(self.spec, field)
            return Switch(name, key, labels, now, lambda n: self._change(**{field: n}), _NAME_WIDTH)

        keys = {Contents.BOTH: _("At the end"), Contents.QUESTIONS: _("None")}
        # Translators: print only the answer key.
        keys[Contents.KEY] = _("By itself")
        options = column(
            self._topic,
            self._language,
            numbers(_("Questions"), "L", _LENGTHS, "length"),
            numbers(_("Versions"), "V", _VERSIONS, "versions"),
            Switch(_("Answer key"), "K", keys, self._contents, self._include, _NAME_WIDTH),
            Button(_("Deal other cards"), "N", self._deal_again),
            self._about,
            STRETCH,
        )
        return holding(options)

    def _offer_topics(self) -> None:
        menu = Menu(self._topic)
        for unit in (MIX, *paper_units(self._game)):
            choose = partial(self._change, unit=unit)
            menu.offer(topic_title(self._game, unit), choose, current=unit == self.spec.unit)
        menu.open()

    def _change(self, **fields: object) -> None:
        self.spec = replace(self.spec, **fields)
        self._show()

    def _include(self, contents: Contents) -> None:
        self._contents = contents
        self._show()

    def _deal_again(self) -> None:
        self._change(number=Random().choice(PAPER_NUMBERS))

    def _compose(self) -> list[Printable]:
        compose = partial(question_papers, self._game, self.spec, self._contents, clock.now())
        return self._language.documents(compose)

    def _save(self) -> None:
        with self._language.speaking():  # so that one language's file does not replace another's
            name = self._file_name()
        ask_to_save_pdf(self, self._compose, name)

    def _file_name(self) -> str:
        # Translators: the name of the file that holds an answer key.
        told = _("{title} {number} key") if self._contents is Contents.KEY else "{title} {number}"
        return told.format(title=paper_title(self._game, self.spec), number=self.spec.number)

    def _show(self) -> None:
        paper = in_dots(paper_size())
        pictures = [
            PagePicture(page, paper, document.title)
            for document in self._compose()
            for page in document.pages(paper)
        ]
        self._preview.put(Scroller(column(*pictures, STRETCH)))
        topic = topic_title(self._game, self.spec.unit)
        self._topic.set_label(_("Topic: {topic}").format(topic=topic))
        pages = ngettext("{count} page.", "{count} pages.", len(pictures))
        self._about.setText(
            sentences(
                pages.format(count=len(pictures)),
                _("Rules: {name}.").format(name=self._game.rules.title),
                _("Versions ask the same skills, with other cards and in another order."),
            )
        )
