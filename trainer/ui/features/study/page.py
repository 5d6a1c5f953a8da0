"""The selected rules, to read and to try out."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.training.study import passages as study
from trainer.training.study.dealing_guide import dealing_guide
from trainer.training.study.pocket_card import pocket_card
from trainer.training.study.strategy import strategy
from trainer.ui.features.study.analyser import Analyser
from trainer.ui.features.study.passages import passages_view, pocket_sheet, rankings_view
from trainer.ui.kit import theme
from trainer.ui.kit.layout import Scroller, Slot, column, row
from trainer.ui.kit.printing import paper_buttons
from trainer.ui.kit.tabs import Tabs
from trainer.ui.kit.text import Text
from trainer.ui.play.page import Page
from trainer.ui.state.routes import Route, StudyRoute, StudyTab


def _tabs() -> dict[StudyTab, str]:
    return {
        StudyTab.DEALING: _("Dealing"),
        StudyTab.HANDS: _("Hands"),
        StudyTab.PAY_TABLES: _("Pay tables"),
        StudyTab.STRATEGY: _("Strategy"),
        StudyTab.ANALYSER: _("Analyser"),
        StudyTab.POCKET_CARD: _("Pocket card"),
    }


class StudyPage(Page):
    def open(self, route: Route | None = None) -> None:
        tab = route.tab if isinstance(route, StudyRoute) else StudyTab.DEALING
        body = Slot()

        def show(chosen: StudyTab) -> None:
            self.route = StudyRoute(chosen)
            body.put(self._content(chosen))
            if not tabs.isAncestorOf(self.window().focusWidget() or self):
                self.take_focus()

        tabs = Tabs(_tabs(), tab, show)
        show(tab)
        self.display(column(tabs, (body, 1)))

    def _content(self, tab: StudyTab) -> QWidget:
        game = self.state.game
        if tab is StudyTab.ANALYSER:
            return Analyser(game)
        if tab is StudyTab.HANDS:
            return Scroller(rankings_view(game))
        if tab is StudyTab.POCKET_CARD:
            about = Text(
                _("Pays for common stakes, with the rules and the chart, on one page."),
                theme.SMALL,
                wrap=True,
            )
            buttons = paper_buttons(
                self, pocket_sheet(game), _("Pocket card {name}").format(name=game.rules.name)
            )
            return Scroller(column(row((about, 1), *buttons), passages_view(pocket_card(game))))
        written = {
            StudyTab.DEALING: dealing_guide,
            StudyTab.PAY_TABLES: study.pay_tables,
            StudyTab.STRATEGY: strategy,
        }
        return Scroller(passages_view(written[tab](game)))
