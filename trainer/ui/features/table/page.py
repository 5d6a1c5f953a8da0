"""Set up a table, and deal it."""

from collections.abc import Sequence

from trainer.language import N_, _
from trainer.storage.ids import new_id
from trainer.training.runs.options import ENDLESS, Routine
from trainer.training.runs.run import Run
from trainer.training.runs.shift_run import table_run
from trainer.training.study.dealing_guide import steps_of_a_round
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.switch import off_on
from trainer.ui.kit.text import Text
from trainer.ui.play.page import Page
from trainer.ui.play.preference_panel import PreferencePanel, stake_levels
from trainer.ui.state import preferences
from trainer.ui.state.routes import PageId, Route, UnguidedTableRoute

_NOTE = N_(
    "Settle deals for you. In a full round you do every step, and a shift adds cash and colour. "
    "Guided tells you each step. Unguided leaves the order to you, and the bonuses to your memory. "
    "Point to a wrong bet to have it corrected; call the floor for a misdeal, "
    "a late bet or a large pay. This is common practice: your house's manual comes first."
)


class TablePage(Page):
    def open(self, route: Route | None = None) -> None:
        state = self.state
        most = state.game.rules.seats
        options = state.preferences.table
        state.prefer(preferences.SEATS, min(options.seats, most))
        if isinstance(route, UnguidedTableRoute):
            state.prefer(preferences.GUIDED, False)
            self.start()
            return
        settings = PreferencePanel(state, _(_NOTE))
        routines = {
            Routine.SETTLE: _("Settle"),
            Routine.FULL_ROUND: _("Full round"),
            Routine.SHIFT: _("Shift"),
        }
        settings.add(_("Job"), "J", routines, preferences.ROUTINE)
        settings.add(_("Level"), "G", {True: _("Guided"), False: _("Unguided")}, preferences.GUIDED)
        settings.add(_("Seats"), "S", {n: str(n) for n in range(1, most + 1)}, preferences.SEATS)
        settings.add(
            _("Rounds"),
            "R",
            {1: "1", 3: "3", 5: "5", 10: "10", ENDLESS: _("Endless")},
            preferences.ROUNDS,
        )
        settings.add(_("Stakes"), "K", stake_levels(), preferences.TABLE_STAKES)
        settings.add(
            _("Irregularities"),
            "I",
            {0: _("Off"), 15: _("Rare"), 50: _("Frequent")},
            preferences.IRREGULAR,
        )
        settings.add(_("Deal naturally"), "N", off_on(), preferences.TABLE_NATURAL)
        start = Button(_("Open the table"), "Enter", self.start, Look.GOLD)
        top = row((Text("\n".join(steps_of_a_round(state.game)), wrap=True), 1), start)
        self.display(Scroller(column(top, settings, STRETCH, gap=theme.GAP)))

    def start(self, route: Route | None = None) -> None:
        state = self.state
        state.prefer(preferences.LAST_ROUTE, PageId.TABLE)
        self.play(table_run(state.game, new_id(), state.shuffler("table"), state.preferences.table))

    def after(self, run: Run) -> Sequence[Button]:
        return [
            Button(_("Back"), "Esc", self.open),
            Button(_("Deal again"), "Enter", self.start, Look.GOLD),
        ]
