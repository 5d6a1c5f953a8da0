"""One trainee's progress, in four tabs."""

from PySide6.QtWidgets import QLayout, QWidget

from trainer.storage.people.trainees import Trainee
from trainer.storage.records import tallies
from trainer.storage.records.derived import learning_of
from trainer.training.course.curriculum import curriculum
from trainer.training.course.readiness import WHOSE_THRESHOLDS, unmet_requirements
from trainer.training.results.period import Period
from trainer.ui.features.progress.overview import overview
from trainer.ui.features.progress.skills import Go, error_chart, requirement_list, skill_map
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, Slot, column, holding, row
from trainer.ui.kit.switch import Switch, Tabs
from trainer.ui.kit.text import Text
from trainer.ui.state.current import State, today

_TABS = {"overview": "Overview", "skills": "Skills", "chart": "Strategy", "readiness": "Readiness"}
_PERIODS = {7: "7 days", 30: "30 days", 0: "All time"}
_SCOPES = {False: "These rules", True: "All rule sets"}


class ProgressView(QWidget):
    def __init__(self, state: State, trainee: Trainee, rules_id: str, go: Go) -> None:
        super().__init__()
        self._state, self._trainee, self._go = state, trainee, go
        self._rules_id = rules_id
        self._tab = Tabs(_TABS, "overview", self._refresh)
        self._days = Switch("Period", "P", _PERIODS, 0, self._refresh)
        self._all_rules = Switch("Rules", "R", _SCOPES, False, self._refresh)
        self._filters = holding(row(self._days, self._all_rules, STRETCH))
        self._body = Slot()
        self.setLayout(column(self._tab, self._filters, (self._body, 1), gap=6))
        self._refresh()

    def _refresh(self, _: object = None) -> None:
        tab = self._tab.value
        self._filters.setVisible(tab in ("overview", "chart"))
        self._all_rules.setVisible(tab == "overview")
        scroller = Scroller(column(self._content(tab), STRETCH))
        self._body.put(scroller)
        if not any(
            switch.isAncestorOf(self.window().focusWidget() or self)
            for switch in (self._tab, self._filters)
        ):
            scroller.setFocus()

    def _period(self, *, all_rules: bool) -> Period:
        state, days = self._state, self._days.value
        rules_id, since = (
            None if all_rules else self._rules_id,
            today() - days + 1 if days else 0,
        )
        return Period(tallies.daily(state.database, self._trainee, rules_id, since))

    def _content(self, tab: str) -> QLayout:
        state, game = self._state, self._state.game
        if tab == "overview":
            period = self._period(all_rules=self._all_rules.value)
            return overview(period) if period.whole.attempts else self._empty()
        if tab == "chart":
            return error_chart(game, self._period(all_rules=False).whole, self._go)
        learning = learning_of(state.database, self._trainee.id, self._rules_id)
        if tab == "readiness":
            thresholds = Text(WHOSE_THRESHOLDS, theme.SMALL, "muted", wrap=True)
            return column(
                requirement_list(unmet_requirements(game, learning), self._go), thresholds
            )
        own = (
            state.preferences
            if self._trainee == state.trainee
            else state.trainees.preferences(self._trainee)
        )
        answers = {skill: record.answers for skill, record in learning.skills.items()}
        skills = [
            (
                skill,
                learning.status(skill, today(), own.practice.audition_day),
                answers.get(skill.id, 0),
            )
            for skill in curriculum(game, strategy=own.practice.strategy)
        ]
        return skill_map(skills, self._go)

    def _empty(self) -> QLayout:
        words = Text("No answers yet for this period and these rules.", wrap=True)
        start = Button("Go to Practice", "Enter", lambda: self._go("practice"), Look.GOLD)
        return column(Panel(column(words, row(start, STRETCH), margin=20)))
