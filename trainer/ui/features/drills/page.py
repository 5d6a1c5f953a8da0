"""Choose a drill, and play a set of it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout

from trainer.engine.figures import number_text
from trainer.language import N_, _
from trainer.storage.ids import new_id
from trainer.storage.records import tallies
from trainer.training.course.curriculum import find_skill
from trainer.training.drills import DRILLS, drills_for
from trainer.training.drills.drill import Drill
from trainer.training.runs.drill_set import DrillSet
from trainer.training.runs.run import Run
from trainer.ui.features.drills.options import show_options
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import column, extend, row
from trainer.ui.kit.text import Text, group_title
from trainer.ui.play.page import Page
from trainer.ui.reports.drill_pictures import picture_of
from trainer.ui.state import preferences
from trainer.ui.state.clock import today
from trainer.ui.state.routes import DrillRoute, Route, format_route

# Row by row: each group's title, and the stages of teaching that it holds.
_ROWS = (
    {N_("The cards"): range(50)},
    {N_("Paying"): range(50, 84)},
    {N_("Running the table"): range(84, 90), N_("The player's side"): range(90, 1000)},
)
_KEYS = "1234567890XYZ"
_GAP = 10
_SKILL_SET = 10
_RECENT_DAYS = 7


class DrillsPage(Page):
    def open(self, route: Route | None = None) -> None:
        self.route = route
        if isinstance(route, DrillRoute):
            self._start_set(route)
        else:
            self.display(self._groups())

    def _start_set(self, route: DrillRoute) -> None:
        state, drill = self.state, DRILLS[route.drill_id]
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

    def _groups(self) -> QLayout:
        tiles, rows = self._tiles(), column(gap=6)
        scores = Text(
            _("Scores are from the last {days} days").format(days=_RECENT_DAYS),
            theme.SMALL,
            "muted",
        )
        options = Button(_("Options"), "O", partial(show_options, self, self.state), Look.SMALL)
        corner = (
            [scores, options] if any(t.progress is not None for t in tiles.values()) else [options]
        )
        for groups in _ROWS:
            titles, members = row(gap=_GAP), row(gap=_GAP)
            for title, stages in groups.items():
                group = [tile for drill, tile in tiles.items() if drill.stage in stages]
                extend(titles, (group_title(_(title)), len(group)))
                extend(members, *((tile, 1) for tile in group))
            extend(rows, extend(titles, *corner), (members, 1), 2)
            corner = []
        return rows

    def _tiles(self) -> dict[Drill, PictureTile]:
        """In teaching order."""
        state = self.state
        drills = sorted(drills_for(state.game), key=lambda drill: drill.stage)
        scores = partial(tallies.scores, state.database, state.trainee, state.game.rules)
        ever, recent = scores(), scores(today() - _RECENT_DAYS + 1, today())
        keys = dict(zip(drills, _KEYS, strict=False))
        tiles = {}
        for drill in drills:
            right, answers = recent.get(drill.id, (0, 0))
            if answers:
                note = _("{right} of {answers} right").format(
                    right=number_text(right), answers=number_text(answers)
                )
            else:
                note = _("Not tried lately") if drill.id in ever else _("Not tried yet")
            tiles[drill] = PictureTile(
                drill.title,
                picture_of(drill.id, state.game),
                partial(self.open, DrillRoute(drill.id)),
                key=keys.get(drill, ""),
                blurb=drill.blurb,
                note=note,
                progress=right / answers if answers else None,
            )
        return tiles
