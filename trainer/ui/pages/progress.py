"""Accuracy, speed and the cost of mistakes, by drill."""

from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.engine.words import percent
from trainer.storage import tallies
from trainer.training.markers import MARKERS
from trainer.training.tally import Tally, total
from trainer.ui import theme
from trainer.ui.art.painting import LEFT, RIGHT
from trainer.ui.pages.page import Page
from trainer.ui.widgets.buttons import Button, Look, Switch
from trainer.ui.widgets.layout import STRETCH, Panel, Scroller, column, row
from trainer.ui.widgets.summary_view import figure_row
from trainer.ui.widgets.text import Text

_HEADINGS = ("Drill", "Answers", "Right", "Median time", "Cost of mistakes")


def _cells(tally: Tally) -> tuple[str, ...]:
    median = f"{tally.median_seconds:.1f} s"
    return f"{tally.attempts:,}", percent(tally.accuracy), median, tally.cost_text


class ProgressPage(Page):
    _all_rules = True

    def open(self, place: str) -> None:
        state = self.state
        state.prefer(place="progress")
        rules_id = None if self._all_rules else state.game.rules.id
        by_drill = tallies.by_drill(state.database, [state.trainee], rules_id)
        scopes = {True: "All rule sets", False: "These rules"}
        scope = Switch("Show", "S", scopes, self._all_rules, self._choose_scope)
        body = self._figures(by_drill) if by_drill else self._empty()
        self.display(Scroller(column(scope, body, STRETCH, gap=theme.GAP)))

    def _choose_scope(self, all_rules: bool) -> None:
        self._all_rules = all_rules
        self.open("")

    def _empty(self) -> Panel:
        start = Button("Choose a drill", "Enter", lambda: self.wants.emit("drills"), Look.GOLD)
        words = Text("Your accuracy and speed will show here after your first answers.", wrap=True)
        return Panel(column(words, row(start, STRETCH), margin=20))

    def _figures(self, by_drill: dict[str, Tally]) -> QLayout:
        grid = QGridLayout()
        grid.setContentsMargins(18, 14, 18, 14)
        grid.setVerticalSpacing(12)
        rows = [
            (drill.title, *_cells(by_drill[drill.id]))
            for drill in MARKERS.values()
            if drill.id in by_drill
        ]
        for down, cells in enumerate([_HEADINGS, *rows]):
            for across, cell in enumerate(cells):
                label = Text(cell) if down else Text(cell, theme.SMALL, "muted")
                grid.addWidget(label, down, across, RIGHT if across else LEFT)
        note = Text(
            "The cost is what your wrong calls would lose on average.", theme.SMALL, "muted"
        )
        meanings = [heading.lower() for heading in _HEADINGS[1:]]
        whole = list(zip(_cells(total(by_drill.values())), meanings, strict=True))
        return column(figure_row(whole), Panel(grid), note, gap=theme.GAP)
