"""Raises and lowers a player's bets, by buttons or by a click on a betting circle."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.explaining import wager_title
from trainer.engine.game import Game
from trainer.engine.stakes import Stakes
from trainer.language import _
from trainer.training.drills.strategy.seat_scenes import betting_scene
from trainer.training.model.scene import Purse
from trainer.training.runs.seat_bets import stepped, wagers_on_offer
from trainer.ui.felt.felt import Felt
from trainer.ui.felt.layout import Handling, OnWager
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.painting import CENTRE
from trainer.ui.kit.text import Text, announce

BETTING = Handling(points=True)
_LOWERING_KEYS = "QWERTY"  # each under the digit that raises the same bet


class BetControls(QWidget):
    changed = Signal()

    def __init__(self, game: Game, stakes: Stakes, felt: Felt, purse: Callable[[], Purse]) -> None:
        super().__init__()
        self.stakes = stakes
        self._game, self._felt, self._purse = game, felt, purse
        groups = (self._group(*each) for each in enumerate(wagers_on_offer(game)))
        self.setLayout(row(*((group, 1) for group in groups), gap=theme.GAP))
        felt.touched.connect(self._touch)

    def _group(self, index: int, wager: str) -> QLayout:
        name = wager_title(self._game.rules, wager)
        title = Text(name, theme.SMALL, "muted")
        title.setAlignment(CENTRE)
        less = Button("−", _LOWERING_KEYS[index], partial(self._step, wager, -1), Style.TIGHT)
        more = Button("+", number_key(index), partial(self._step, wager, 1), Style.TIGHT)
        less.setAccessibleName(_("Bet less on {bet}").format(bet=name))
        more.setAccessibleName(_("Bet more on {bet}").format(bet=name))
        less.repeats = more.repeats = True
        return column(title, row((less, 1), (more, 1), gap=4), gap=3)

    def _touch(self, touch: OnWager) -> None:
        if self.isVisible():  # a replaced view lingers until the event loop deletes it
            self._step(touch.wager, 1)

    def _step(self, wager: str, step: int) -> None:
        self.stakes = stepped(self._game, self.stakes, wager, step)
        self.show_bets()
        announce(self, self._game.rules.money(self.stakes.on(wager)))
        self.changed.emit()

    def show_bets(self) -> None:
        scene = replace(betting_scene(self._game, self.stakes), purse=self._purse())
        self._felt.show_scene(scene, BETTING, motion=self._felt.has_motion)
