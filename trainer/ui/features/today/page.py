"""The home page: one key to ten minutes of what the trainee most needs."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLayout

from trainer.engine.games import game_for
from trainer.language import N_, _, ngettext
from trainer.storage.ids import new_id
from trainer.storage.records.derived import count_open_misses, learning_of, open_misses
from trainer.training.course.curriculum import curriculum
from trainer.training.course.practice import Practice
from trainer.training.course.readiness import unmet_requirements, whose_thresholds
from trainer.training.learning.record import Learning
from trainer.training.learning.skill_record import Status
from trainer.training.runs.retry import Retry
from trainer.training.runs.run import Run
from trainer.ui.features.today.mistakes_view import MistakesView
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.dates import weekday_and_date
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.kit.switch import Switch, off_on
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.page import Page
from trainer.ui.reports.skills import requirement_list
from trainer.ui.reports.statuses import status_count
from trainer.ui.state import preferences
from trainer.ui.state.clock import now, today
from trainer.ui.state.preferences import Preference, Value
from trainer.ui.state.routes import Route, is_offered, route_title

_RETRY_BATCH = 20
_FIRST_DAY = (
    N_("Press Space. Each skill starts with a short lesson and an example, then you try it."),
    N_(
        "A wrong answer costs nothing: you are told why, and it comes round again with fresh cards."
    ),
    N_("Come back each day. This page will list what is left to do before your audition."),
    N_("When you feel sure, deal whole rounds at the Table, then sit a mock Audition."),
)
_DAYS_AHEAD = (*range(1, 8), 10, 14, 21, 28)


def _day_in_words(day: int) -> str:
    shown, left = weekday_and_date(date.fromordinal(day)), day - today()
    if not left:
        return _("{date}, today").format(date=shown)
    return ngettext("{date}, in {count} day", "{date}, in {count} days", left).format(
        count=left, date=shown
    )


class PracticePage(Page):
    def _learning(self) -> Learning:
        return learning_of(self.state.database, self.state.trainee, self.state.game.rules)

    def open(self, route: Route | None = None) -> None:
        learning = self._learning()
        body = column(self._invitation(learning), self._settings())
        if learning.skills:
            extend(
                body,
                heading(_("Between you and the audition")),
                requirement_list(unmet_requirements(self.state.game, learning), self.wants.emit),
                Text(whose_thresholds(), theme.SMALL, "muted", wrap=True),
            )
        else:  # a list of everything that there is to learn is no welcome
            extend(body, heading(_("How this works")), *(Text(_(t), wrap=True) for t in _FIRST_DAY))
        self.display(Scroller(extend(body, STRETCH)))

    def start(self, route: Route | None = None) -> None:
        state = self.state
        options, rng = state.preferences.practice, state.shuffler("practice")
        self.play(Practice(state.game, new_id(), rng, self._learning(), options, now()))

    def after(self, run: Run) -> Sequence[Button]:
        again = Button(_("Ten more minutes"), "Enter", self.start, Look.GOLD)
        return [*super().after(run), *([again] if isinstance(run, Practice) else [])]

    def _invitation(self, learning: Learning) -> Panel:
        state, options = self.state, self.state.preferences.practice
        skills = curriculum(state.game, strategy=options.strategy)
        counts = Counter(learning.status(skill, today(), options.audition_day) for skill in skills)
        plan = ", ".join(
            status_count(status, counts[status]) for status in reversed(Status) if counts[status]
        )
        start = Button(_("Start"), "Space", self.start, Look.GOLD)
        start.set_key("Space", "Enter")
        start.setMinimumWidth(170)
        words = column(
            Line(_("Ten minutes on what you most need"), theme.TITLE, bold=True),
            Line(_("Your skills: {plan}.").format(plan=plan), tone="muted"),
            gap=2,
        )
        more = row()
        if missed := count_open_misses(state.database, state.trainee, state.game.rules):
            extend(
                more,
                Button(
                    _("My mistakes ({missed:,})").format(missed=missed),
                    "M",
                    self._browse,
                    Look.SMALL,
                ),
            )
        last = preferences.LAST_ROUTE.read(state.preferences)
        if last and is_offered(last, state.game):
            extend(
                more,
                Button(
                    _("Back to {page}").format(page=route_title(last)),
                    "B",
                    partial(self.wants.emit, last),
                    Look.SMALL,
                ),
            )
        return Panel(
            column(
                row((words, 1), start), extend(more, STRETCH), margin=16, gap=8 * (more.count() > 1)
            )
        )

    def _settings(self) -> QLayout:
        options = self.state.preferences.practice
        strategy = Switch(
            _("Player strategy"),
            "S",
            off_on(),
            options.strategy,
            lambda on: self._prefer(preferences.PRACTICE_STRATEGY, on),
        )
        day, left = options.audition_day, options.audition_day - today()
        label = (
            _("Audition {date}").format(date=_day_in_words(day))
            if left >= 0
            else _("Set an audition date")
        )
        choose = Button(label, "D", lambda: self._offer_days(choose), Look.SMALL)
        if left < 0:
            return row(strategy, STRETCH, choose)
        earlier = Button(
            _("Earlier"), "-", partial(self._set_day, max(today(), day - 1)), Look.SMALL
        )
        later = Button(_("Later"), "+", partial(self._set_day, day + 1), Look.SMALL)
        later.set_key("+", "=")
        earlier.repeats = later.repeats = True
        return row(strategy, STRETCH, choose, earlier, later, gap=6)

    def _offer_days(self, button: Button) -> None:
        menu, chosen = Menu(button), self.state.preferences.practice.audition_day
        menu.offer(_("No date"), partial(self._set_day, 0), current=chosen < today())
        for day in (today() + ahead for ahead in _DAYS_AHEAD):
            choose = partial(self._set_day, day)
            menu.offer(_day_in_words(day), choose, current=day == chosen)
        menu.open()

    def _prefer(self, preference: Preference[Value], value: Value) -> None:
        self.state.prefer(preference, value)
        self.open()

    def _set_day(self, day: int) -> None:
        self._prefer(preferences.AUDITION_DAY, day)

    def _browse(self) -> None:
        self.display(MistakesView(self.state, self.open, self._retry), _("My mistakes"))

    def _retry(self, skip: int) -> None:
        state = self.state
        batch = open_misses(state.database, state.trainee, state.game.rules, _RETRY_BATCH, skip)
        if batch:
            rules = batch[0].rules  # each is retried under the rules that it was dealt under
            missed = [entry.attempt for entry in batch if entry.rules == rules]
            self.play(Retry(game_for(rules), new_id(), missed))
