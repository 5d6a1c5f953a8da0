"""Choose a drill, and play a set of it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.engine.words import counted, percent
from trainer.storage import tallies
from trainer.storage.trainees import new_id
from trainer.training.drills import DRILLS, drills_for
from trainer.training.runs.drill_set import ENDLESS, DrillSet
from trainer.training.runs.run import Run
from trainer.training.tally import Tally
from trainer.ui import theme
from trainer.ui.pages.page import Page
from trainer.ui.widgets.buttons import OFF_ON, Button, Look, Switch
from trainer.ui.widgets.layout import STRETCH, Panel, Scroller, column
from trainer.ui.widgets.text import Text
from trainer.ui.widgets.tile import Tile

_LENGTHS = {10: "10", 20: "20", 50: "50", ENDLESS: "Endless"}
_ACROSS = 2
_NAME_WIDTH = 170


def _record(tally: Tally | None) -> str:
    if tally is None:
        return "Not tried yet"
    return f"{percent(tally.accuracy)} of {counted(tally.attempts, 'answer')} right"


class DrillsPage(Page):
    def open(self, place: str) -> None:
        state = self.state
        state.prefer(place=place or "drills")
        if drill := DRILLS.get(place):
            options = state.preferences.drills
            self.play(DrillSet(state.game, new_id(), state.shuffler(place), drill, options))
        else:
            self.display(Scroller(column(self._tiles(), self._options(), STRETCH, gap=theme.GAP)))

    def after(self, run: Run) -> Sequence[Button]:
        assert isinstance(run, DrillSet)
        return [
            Button("All drills", "Esc", partial(self.open, "")),
            Button("Another set", "Enter", partial(self.open, run.drill.id), Look.GOLD),
        ]

    def _tiles(self) -> QLayout:
        state = self.state
        records = tallies.by_drill(state.database, [state.trainee], state.game.rules.id)
        grid = QGridLayout()
        grid.setSpacing(10)
        for place, drill in enumerate(drills_for(state.game)):
            start, note = partial(self.open, drill.id), _record(records.get(drill.id))
            tile = Tile(drill.title, drill.blurb, str(place + 1), start, note=note)
            grid.addWidget(tile, *divmod(place, _ACROSS))
        for across in range(_ACROSS):
            grid.setColumnStretch(across, 1)
        return grid

    def _options(self) -> Panel:
        preferences, prefer = self.state.preferences, self.state.prefer
        options = preferences.drills

        def switch(name: str, key: str, labels: dict[Any, str], field: str) -> Switch[Any]:
            def choose(value: object) -> None:
                prefer(drills=replace(self.state.preferences.drills, **{field: value}))

            return Switch(name, key, labels, getattr(options, field), choose, _NAME_WIDTH)

        def toggle(name: str, key: str, field: str) -> Switch[bool]:
            value = getattr(preferences, field)
            return Switch(name, key, OFF_ON, value, lambda on: prefer(**{field: on}), _NAME_WIDTH)

        note = Text(
            "Deals lean toward close calls and traps; dealing naturally is an honest shuffle. "
            "Auto-advance goes on by itself after a right answer.",
            theme.SMALL,
            "muted",
            wrap=True,
        )
        note.setContentsMargins(12, 4, 12, 4)
        return Panel(
            column(
                switch("Hands in a set", "L", _LENGTHS, "length"),
                switch("Deal naturally", "N", OFF_ON, "natural"),
                toggle("Auto-advance", "A", "auto_advance"),
                toggle("Moving cards", "M", "motion"),
                note,
                gap=2,
                margin=8,
            )
        )
