"""The selected rules as an illustrated handbook, to read and to try out."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.training.games import teaching_for
from trainer.training.study.chips_and_cash import chips_chapter
from trainer.training.study.pay_tables import pay_tables_chapter
from trainer.training.study.settling import settling_chapter
from trainer.training.study.strategy import strategy_chapter
from trainer.ui.features.study.analyser import Analyser
from trainer.ui.features.study.chapter import Chapter, section_head
from trainer.ui.features.study.chart_picture import ChartPicture
from trainer.ui.features.study.round_walk import DealingChapter
from trainer.ui.kit.layout import Slot, column
from trainer.ui.kit.tabs import Tabs
from trainer.ui.paper.pocket_card_view import PocketCardView
from trainer.ui.play.page import Page
from trainer.ui.state.routes import Route, StudyRoute, StudyTab

_CHAPTERS = {
    StudyTab.HANDS: lambda game: teaching_for(game).hands_chapter(game),
    StudyTab.SETTLING: settling_chapter,
    StudyTab.PAY_TABLES: pay_tables_chapter,
    StudyTab.CHIPS: chips_chapter,
}


def _tabs() -> dict[StudyTab, str]:
    return {
        StudyTab.DEALING: _("Dealing"),
        StudyTab.HANDS: _("Hands"),
        StudyTab.SETTLING: _("Settling"),
        StudyTab.PAY_TABLES: _("Payouts"),
        StudyTab.CHIPS: _("Chips"),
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
        match tab:
            case StudyTab.DEALING:
                return DealingChapter(game, motion=self.state.preferences.motion)
            case StudyTab.STRATEGY:
                title = (
                    _("Play or fold, by the dealer's card")
                    if game.shows_up_card
                    else _("Play or fold")
                )
                head = section_head(
                    title, _("This is the player's choice. You do not need it to deal.")
                )
                return Chapter(strategy_chapter(game), head, ChartPicture(game))
            case StudyTab.ANALYSER:
                return Analyser(game)
            case StudyTab.POCKET_CARD:
                return PocketCardView(game)
            case _:
                return Chapter(_CHAPTERS[tab](game))
