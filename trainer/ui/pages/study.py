"""The selected rules, to read and to try out."""

from PySide6.QtWidgets import QWidget

from trainer.training import study
from trainer.ui import theme
from trainer.ui.pages.page import Page
from trainer.ui.printing import paper_buttons
from trainer.ui.study.analyser import Analyser
from trainer.ui.study.passages import passages_view, pocket_sheet, rankings_view
from trainer.ui.widgets.buttons import Switch
from trainer.ui.widgets.layout import Scroller, column, row
from trainer.ui.widgets.text import Text

_TABS = {
    "dealing": "Dealing",
    "hands": "Hands",
    "pay-tables": "Pay tables",
    "strategy": "Strategy",
    "analyser": "Analyser",
    "pocket-card": "Pocket card",
}


class StudyPage(Page):
    def open(self, place: str) -> None:
        tab = place.partition("/")[2] or next(iter(_TABS))
        self.place = f"study/{tab}"
        tabs = Switch("Show", "S", _TABS, tab, lambda chosen: self.open(f"study/{chosen}"))
        self.display(column(tabs, (self._content(tab), 1)))

    def _content(self, tab: str) -> QWidget:
        game = self.state.game
        if tab == "analyser":
            return Analyser(game)
        if tab == "hands":
            return Scroller(rankings_view(game))
        if tab == "pocket-card":
            about = Text(
                "Pays for common stakes, with the rules and the chart, on one page.",
                theme.SMALL,
                wrap=True,
            )
            buttons = paper_buttons(self, pocket_sheet(game), f"Pocket card {game.rules.name}")
            return Scroller(
                column(row((about, 1), *buttons), passages_view(study.pocket_card(game)))
            )
        written = {
            "dealing": study.dealing,
            "pay-tables": study.pay_tables,
            "strategy": study.strategy,
        }
        return Scroller(passages_view(written[tab](game)))
