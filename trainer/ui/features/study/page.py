"""The selected rules, to read and to try out."""

from PySide6.QtWidgets import QWidget

from trainer.training.study import passages as study
from trainer.training.study.dealing_guide import dealing_guide
from trainer.ui.features.study.analyser import Analyser
from trainer.ui.features.study.passages import passages_view, pocket_sheet, rankings_view
from trainer.ui.kit import theme
from trainer.ui.kit.layout import Scroller, Slot, column, row
from trainer.ui.kit.printing import paper_buttons
from trainer.ui.kit.switch import Tabs
from trainer.ui.kit.text import Text
from trainer.ui.play.page import Page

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
        body = Slot()

        def show(chosen: str) -> None:
            self.place = f"study/{chosen}"
            body.put(self._content(chosen))
            if not tabs.isAncestorOf(self.window().focusWidget() or self):
                self.take_focus()

        tabs = Tabs(_TABS, tab, show)
        show(tab)
        self.display(column(tabs, (body, 1)))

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
            "dealing": dealing_guide,
            "pay-tables": study.pay_tables,
            "strategy": study.strategy,
        }
        return Scroller(passages_view(written[tab](game)))
