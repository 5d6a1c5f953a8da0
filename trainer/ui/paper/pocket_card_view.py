"""The pocket card on the screen, with its language and the ways to put it on paper."""

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.engine.game import Game
from trainer.engine.words import with_commas
from trainer.language import _
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, Scroller, Slot, column, row
from trainer.ui.kit.text import Text
from trainer.ui.paper.pages import Printable, in_dots, paper_size
from trainer.ui.paper.paper_language import PaperLanguage
from trainer.ui.paper.pocket_card import ACROSS, PocketCard, panel_by_itself, panel_size
from trainer.ui.paper.preview import PagePicture
from trainer.ui.paper.printing import ask_to_print, ask_to_save_pdf
from trainer.ui.state import clock


class PocketCardView(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._panels = game, Slot()
        self._language = PaperLanguage(self._show)
        about = _("The hands and every bet, on one page that folds to fit a pocket.")
        top = row(
            (self._language, 1),
            Button(_("Save as PDF"), "Ctrl+S", self._save),
            Button(_("Print"), "Ctrl+P", lambda: ask_to_print(self, self._compose)),
        )
        self._show()
        card = Scroller(column(Text(about, wrap=True), self._panels, STRETCH))
        self.setLayout(column(top, (card, 1)))

    def _compose(self) -> list[Printable]:
        return self._language.documents(lambda: [PocketCard(self._game, clock.now())])

    def _save(self) -> None:
        ask_to_save_pdf(self, self._compose, self._compose()[0].title)

    def _show(self) -> None:
        """Shows the panels in reading order, large enough to read."""
        size, grid = panel_size(in_dots(paper_size())), QGridLayout()
        with self._language.speaking():
            panels = PocketCard(self._game, clock.now()).panels
        for index, panel in enumerate(panels):
            passage, page = panel.passage, self._language.page(panel_by_itself(panel, size))
            lines = (*passage.paragraphs, *map(with_commas, (passage.header, *passage.rows)))
            shown = PagePicture(page, size, passage.title, "\n".join(lines))
            grid.addWidget(shown, *divmod(index, ACROSS))
        grid.setSpacing(10)
        self._panels.put(grid)
