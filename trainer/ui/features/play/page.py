"""Choose your bets, see what an hour of them costs, and sit down to play."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.solver.forecast import Swing
from trainer.language import _
from trainer.storage.ids import new_id
from trainer.training.drills import BUILD, DRILLS
from trainer.training.runs.run import Run
from trainer.training.runs.seat_bets import buy_in_for, stakes_for
from trainer.training.runs.seat_run import SeatRun, purse_of
from trainer.training.runs.seat_wording import AnHour, an_hour
from trainer.ui.felt.felt import Felt
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import Panel, column, row
from trainer.ui.kit.long_work import Background
from trainer.ui.kit.painting import fill_rounded, painting, write
from trainer.ui.kit.switch import Switch, off_on
from trainer.ui.kit.text import Fitted, Line, heading
from trainer.ui.play.bet_controls import BetControls
from trainer.ui.play.page import Page
from trainer.ui.play.placard import Lines
from trainer.ui.state import preferences
from trainer.ui.state.preferences import Preference
from trainer.ui.state.routes import PageId, Route

_NAME_WIDTH, _LABEL = 130, 76


class _SwingChart(QWidget):
    """Draws how often an hour ends at each result. The nine hours in ten are the brighter bars."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._money = partial(game.rules.money, signed=True)
        self.swing: Swing | None = None
        self.setMinimumHeight(48)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (swing := self.swing) is None:
            return
        plot, nets = QRectF(self.rect()).adjusted(0, 4, 0, -20), list(swing.chances)
        across, tallest = plot.width() / len(nets), max(swing.chances.values())

        def place_of(net: int) -> float:
            return across * (0.5 + (len(nets) - 1) * (net - nets[0]) / (nets[-1] - nets[0] or 1))

        with painting(self) as painter:
            for net, chance in swing.chances.items():
                height = max(2, plot.height() * chance / tallest)
                bar = QRectF(place_of(net) - across / 2, plot.bottom() - height, across - 2, height)
                strength = 255 if swing.low <= net <= swing.high else 110
                fill_rounded(
                    painter, bar, theme.colour("wrong" if net < 0 else "right", strength), 2
                )
            for net in (swing.low, swing.high):
                middle = min(max(_LABEL / 2, place_of(net)), plot.width() - _LABEL / 2)
                label = QRectF(middle - _LABEL / 2, plot.bottom() + 2, _LABEL, 18)
                write(painter, label, self._money(net), "text", theme.SMALL, bold=True)


class _Forecast(Panel):
    def __init__(self, game: Game) -> None:
        self._headline = Line("", theme.TITLE + 2, bold=True)
        self._told = Fitted(theme.BODY, "muted")
        self._told.setMaximumHeight(130)
        self._swing = _SwingChart(game)
        self._by_bet = Lines({})
        figures = (self._headline, self._by_bet, (self._swing, 1), (self._told, 1))
        super().__init__(column(heading(_("At these bets")), *figures, gap=6, margin=14))

    def show_hour(self, hour: AnHour) -> None:
        self._headline.setText(hour.headline)
        self._told.setText(hour.told)
        self._by_bet.show_lines(hour.by_bet)
        self._swing.swing = hour.swing
        self._swing.update()


class PlayPage(Page):
    def open(self, route: Route | None = None) -> None:
        if route is not None and route is not PageId.PLAY:
            self.start()
            return
        state, game = self.state, self.state.game
        stakes = stakes_for(game, preferences.SEAT_STAKES.read(state.preferences))
        felt, forecast = Felt(), _Forecast(game)
        felt.has_motion = state.preferences.motion
        bets = BetControls(
            game, stakes, felt, lambda: purse_of(game, buy_in_for(game, bets.stakes))
        )
        working = Background(forecast, forecast.show_hour)

        def follow_the_bets() -> None:
            state.prefer(preferences.SEAT_STAKES, bets.stakes)
            working.calculate(partial(an_hour, game, bets.stakes))

        bets.changed.connect(follow_the_bets)
        bets.show_bets()
        working.calculate(partial(an_hour, game, stakes))
        sit = Button(_("Sit down and play"), "Space", self.start, Style.GOLD)
        sit.set_key("Space", "Enter")
        side = column((forecast, 1), self._options(), gap=8)
        onward = column(Line(_("It is all play money."), theme.SMALL, "muted"), sit, gap=3)
        below = row((bets, 1), onward, gap=theme.GAP)
        self.display(column((row((felt, 13), (side, 8), gap=theme.GAP), 1), below, gap=8))

    def _options(self) -> Panel:
        state = self.state

        def switch(
            name: str, key: str, labels: dict[bool, str], which: Preference[bool]
        ) -> QWidget:
            chosen = which.read(state.preferences)
            return Switch(name, key, labels, chosen, partial(state.prefer, which), _NAME_WIDTH)

        when = {True: _("At once"), False: _("At the end")}
        switches = [switch(_("The coach speaks"), "C", when, preferences.SEAT_COACH)]
        if DRILLS[BUILD].applies_to(state.game):
            switches.append(switch(_("Build the hand"), "B", off_on(), preferences.SEAT_BUILDS))
        return Panel(column(*switches, gap=2, margin=6))

    def start(self, route: Route | None = None) -> None:
        state = self.state
        state.prefer(preferences.LAST_ROUTE, PageId.PLAY)
        self.play(
            SeatRun(state.game, new_id(), state.shuffler("play"), state.preferences.practice.seat)
        )

    def after(self, run: Run) -> Sequence[Button]:
        return [
            Button(_("Back"), "Esc", self.open),
            Button(_("Play again"), "Enter", self.start, Style.GOLD),
        ]
