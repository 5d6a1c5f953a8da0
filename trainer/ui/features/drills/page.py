"""Choose a drill, and play a set of it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.engine.words import percent, seconds_text
from trainer.language import _, ngettext
from trainer.storage.ids import new_id
from trainer.storage.records import tallies
from trainer.training.catalogue import ALL_DRILLS, drills_for
from trainer.training.course.curriculum import find_skill
from trainer.training.runs.drill_set import DrillSet
from trainer.training.runs.options import ENDLESS
from trainer.training.runs.run import Run
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, column
from trainer.ui.kit.switch import off_on
from trainer.ui.kit.tile import Tile
from trainer.ui.play.page import Page
from trainer.ui.play.preference_panel import PreferencePanel, stake_levels
from trainer.ui.state import preferences
from trainer.ui.state.routes import DrillRoute, Route, format_route


def _lengths() -> dict[int, str]:
    return {10: "10", 20: "20", 50: "50", ENDLESS: _("Endless")}


_FLASHES_MS = (2000, 1000, 500)
_ACROSS = 4
_KEYS_AFTER_NINE = "0XYZ"
_SKILL_SET = 10


def _record(right: int, answers: int) -> str:
    if not answers:
        return _("Not tried yet")
    return ngettext(
        "{share} of {count:,} answer right", "{share} of {count:,} answers right", answers
    ).format(count=answers, share=percent(right / answers))


class DrillsPage(Page):
    def open(self, route: Route | None = None) -> None:
        self.route = route
        if isinstance(route, DrillRoute):
            self._start_set(route)
        else:
            self.display(Scroller(column(self._tiles(), self._options(), STRETCH, gap=theme.GAP)))

    def _start_set(self, route: DrillRoute) -> None:
        state, drill = self.state, ALL_DRILLS[route.drill_id]
        state.prefer(preferences.LAST_ROUTE, DrillRoute(drill.id))
        options, focus = state.preferences.drills, find_skill(state.game, route.skill_id)
        if focus:
            options = replace(options, length=_SKILL_SET)
        rng = state.shuffler(format_route(route))
        self.play(DrillSet(state.game, new_id(), rng, drill, options, focus=focus))

    def after(self, run: Run) -> Sequence[Button]:
        return [
            Button(_("All drills"), "Esc", self.open),
            Button(_("Another set"), "Enter", partial(self.open, self.route), Look.GOLD),
        ]

    def _tiles(self) -> QLayout:
        state = self.state
        records = tallies.scores(state.database, state.trainee, state.game.rules)
        grid = QGridLayout()
        grid.setSpacing(10)
        spare_keys = iter(_KEYS_AFTER_NINE)
        for index, drill in enumerate(drills_for(state.game)):
            start, note = (
                partial(self.open, DrillRoute(drill.id)),
                _record(*records.get(drill.id, (0, 0))),
            )
            key = number_key(index) or next(spare_keys, "")
            tile = Tile(drill.title, drill.blurb, key, start, note=note)
            grid.addWidget(tile, *divmod(index, _ACROSS))
        for across in range(_ACROSS):
            grid.setColumnStretch(across, 1)
        return grid

    def _options(self) -> PreferencePanel:
        note = _(
            "Deals lean toward close calls and traps; dealing naturally is an honest shuffle. "
            "Flash turns a hand to be read face down again. Auto-advance follows a right answer."
        )
        settings = PreferencePanel(self.state, note, across=2)
        settings.add(_("Hands in a set"), "L", _lengths(), preferences.DRILL_LENGTH)
        settings.add(_("Deal naturally"), "N", off_on(), preferences.DRILL_NATURAL)
        settings.add(_("Stakes"), "K", stake_levels(), preferences.DRILL_STAKES)
        settings.add(_("Auto-advance"), "A", off_on(), preferences.AUTO_ADVANCE)
        flashes = {0: _("Off")} | {ms: seconds_text(ms / 1000, "g") for ms in _FLASHES_MS}
        settings.add(_("Flash"), "F", flashes, preferences.FLASH_MS)
        return settings
