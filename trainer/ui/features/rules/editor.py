"""The form, beside what its rules come to."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.engine.solver.cautions import cautions
from trainer.language import _
from trainer.training.study.chart_wording import whole_chart
from trainer.training.study.edge_wording import edge_of_bet, edge_of_game
from trainer.ui.features.rules.form import RulesForm
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, row
from trainer.ui.kit.text import Text, heading


class Editor(QWidget):
    def __init__(self, rules: Rules, save: Callable[[Rules], object], cancel: Action) -> None:
        super().__init__()
        self.form, self._original = RulesForm(rules), rules
        self._edge = Text("", theme.BODY, bold=True, wrap=True)
        self._sides, self._chart = (
            Text("", theme.SMALL, wrap=True),
            Text("", theme.SMALL, wrap=True),
        )
        self._cautions = Text("", theme.SMALL, "wrong", wrap=True)
        self._save = Button(_("Save and use"), "Ctrl+S", lambda: save(self.form.rules()), Look.GOLD)
        figures = column(
            self._edge,
            self._sides,
            self._cautions,
            heading(_("Chart")),
            self._chart,
            STRETCH,
            gap=6,
        )
        side = Panel(
            column(
                (Scroller(figures), 1),
                self._save,
                Button(_("Cancel"), "Esc", cancel),
                margin=12,
                gap=6,
            )
        )
        side.setFixedWidth(250)
        self.setLayout(row((Scroller(self.form), 1), side))
        self.form.edited.connect(self._work_out)
        self._work_out()

    @property
    def is_changed(self) -> bool:
        return not self._save.isEnabled() or self.form.rules() != self._original

    def _work_out(self) -> None:
        try:
            game = game_for(self.form.rules())
        except InputError as error:
            self._save.setEnabled(False)
            self._edge.setText(_("Not valid yet"))
            self._cautions.setText(f"{error}.")
            self._sides.clear()
            self._chart.setText("–")
            return
        self._save.setEnabled(True)
        self._edge.setText(edge_of_game(game, places=4))
        sides = (edge_of_bet(game, terms, places=4) for terms in game.rules.staked_bets)
        self._sides.setText("\n".join(sides))
        self._cautions.setText("\n".join(cautions(game)))
        self._chart.setText("\n".join(whole_chart(game)))
