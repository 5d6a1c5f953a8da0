"""What the draft comes to: its sign and chips at once, and its edges once they are solved."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.explaining import bet_title, wager_title
from trainer.engine.games import game_for, words_for
from trainer.engine.rules.house import Rules
from trainer.engine.solver.cautions import cautions
from trainer.engine.solver.solver import solve
from trainer.engine.stakes import ANTE
from trainer.engine.words import percent, sentences, with_commas
from trainer.language import _
from trainer.training.drills.strategy.chart_wording import whole_chart
from trainer.training.study.edge_wording import edge_of_bet, edge_of_game
from trainer.ui.features.rules.chip_row import ChipRow
from trainer.ui.features.rules.sign import Sign
from trainer.ui.kit import theme
from trainer.ui.kit.layout import STRETCH, Scroller, column
from trainer.ui.kit.long_work import Background
from trainer.ui.kit.text import Text

_PAUSE_MS = 300
_SIGN_FOOT = 120  # left in view, so that the words below are seen to belong to the sign


class Figures(Struct, frozen=True):
    brief: str = ""
    cautions: list[str] = []
    in_full: list[str] = []


def _figures(rules: Rules) -> Figures:
    game = game_for(rules)
    solver = solve(game)
    edges = [(wager_title(rules, ANTE), solver.house_edge)]
    edges += [(bet_title(terms), solver.side_bet_edges[terms.id]) for terms in rules.staked_bets]
    named = (_("{bet} {edge}").format(bet=bet, edge=percent(edge, 2)) for bet, edge in edges)
    sides = (edge_of_bet(game, terms, places=4) for terms in rules.staked_bets)
    return Figures(
        _("House edge: {edges}").format(edges=with_commas(named)),
        cautions(game),
        [edge_of_game(game, places=4), *sides, *whole_chart(game)],
    )


class HousePreview(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._sign, self._chips = Sign(game_for(rules), grows_from=500), ChipRow(rules, 48)
        self._brief = Text("", theme.SMALL - 1, "muted", wrap=True)
        self._brief.setMinimumHeight(2 * self._brief.fontMetrics().height())
        self._caution = Text("", theme.SMALL - 1, "wrong", wrap=True)
        self._in_full = Text("", theme.SMALL - 1, "muted", wrap=True)
        self._play = Text("", theme.SMALL, wrap=True)
        self._scroller = Scroller(column(self._sign, self._play, self._in_full, STRETCH))
        self.setLayout(column((self._scroller, 1), self._chips, self._caution, self._brief, gap=5))
        self._solving = Background(self, self._show_figures)
        self._asked: Rules | None = None

    def show_rules(self, rules: Rules) -> None:
        self._sign.show_game(game_for(rules))
        self._chips.show_rules(rules)
        self._play.setText(sentences(*words_for(game_for(rules)).house_rules()))
        played = replace(rules, id="", name="", notes="")
        if played != self._asked:
            self._asked = played
            self._show_figures(Figures(_("Working out the house edge…")))
            self._solving.calculate(partial(_figures, played), _PAUSE_MS)

    def wait(self) -> None:
        """Replaces the figures with a note, for as long as the draft is impossible."""
        self._asked = None
        self._solving.cancel()
        self._show_figures(Figures(_("The sign will catch up when the mistake is put right.")))

    def turn_to(self, step: str) -> None:
        """Scrolls to the part that this step changes."""
        top = self._play.y() - _SIGN_FOOT if step == "game" else self._sign.top_of(step)
        self._scroller.verticalScrollBar().setValue(top)

    def _show_figures(self, figures: Figures) -> None:
        # Only the first caution stays in view, or a long list would squeeze out the sign.
        self._brief.setText(figures.brief)
        self._caution.setText("".join(figures.cautions[:1]))
        self._caution.setVisible(bool(figures.cautions))
        self._in_full.setText("\n\n".join([*figures.cautions[1:], *figures.in_full]))
        # At once, or for one frame the longer text would be squeezed over the sign.
        QCoreApplication.sendEvent(self._scroller, QEvent(QEvent.Type.LayoutRequest))
