"""Asks for the audition date, the minutes a day, and where the player's side comes."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.engine.games import words_for
from trainer.language import _, pgettext
from trainer.training.course.plan import plan_day
from trainer.training.runs.options import AuditionDate
from trainer.ui.features.today.wording import outlook_text
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dates import weekday_and_date
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.layout import Slot, row
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Line, Text
from trainer.ui.state import preferences
from trainer.ui.state.clock import today
from trainer.ui.state.course import course_now
from trainer.ui.state.current import State
from trainer.ui.state.preferences import Preference, Value

_MINUTES = (10, 15, 20, 30, 45, 60, 90, 120)
_WEEK, _WEEKS = 7, 3
_NAME_WIDTH = 170


class PlanDialog(Dialog):
    def __init__(self, parent: QWidget, state: State) -> None:
        self._state, self._date = state, preferences.audition_date(state.game.rules.game)
        self._calendar, self._outlook = Slot(), Text(wrap=True, bold=True)
        self._outlook.setMinimumHeight(44)
        options = state.preferences.practice
        minutes = Switch(
            _("Minutes a day"),
            "M",
            {each: str(each) for each in sorted({*_MINUTES, options.minutes})},
            options.minutes,
            partial(self._prefer, preferences.MINUTES),
            _NAME_WIDTH,
        )
        strategy = Switch(
            _("The player's side"),
            "S",
            {
                # Translators: learn the player's strategy, and no dealing.
                (True, True, False): _("Only that"),
                # Translators: learn the player's strategy before dealing.
                (True, True, True): _("First"),
                (True, False, True): _("After the audition"),
                (False, False, True): _("Leave it out"),
            },
            (
                options.strategy or options.strategy_first,
                options.strategy_first,
                not options.is_player(state.game.rules.game),
            ),
            self._place_strategy,
            _NAME_WIDTH,
        )
        question = _("When is your {game} audition?").format(game=words_for(state.game).title)
        super().__init__(
            parent,
            _("Your plan"),
            row((Line(question), 1), *self._steppers(), gap=6),
            self._calendar,
            minutes,
            strategy,
            self._outlook,
            close=pgettext("to close a dialog", "Done"),
        )
        self.setMinimumWidth(720)
        self._close.set_key("Enter", "Esc")
        self._refresh()

    @property
    def _day(self) -> int:
        return self._date.read(self._state.preferences).day

    def _steppers(self) -> list[Button]:
        earlier = Button(_("Earlier"), "-", partial(self._step, -1), Style.SMALL)
        later = Button(_("Later"), "+", partial(self._step, 1), Style.SMALL)
        later.set_key("+", "=")
        earlier.repeats = later.repeats = True
        return [earlier, later, Button(_("No date"), "N", partial(self._set_day, 0), Style.SMALL)]

    def _step(self, days: int) -> None:
        self._set_day(max(today(), max(today(), self._day) + days))

    def _set_day(self, day: int) -> None:
        """Sets the audition date. Moving a date keeps the count of days that have been done."""
        was = self._date.read(self._state.preferences)
        set_on = was.set_on if was.day >= today() and was.set_on else today()
        self._prefer(self._date, AuditionDate(day, set_on))

    def _place_strategy(self, choice: tuple[bool, bool, bool]) -> None:
        self._state.prefer(preferences.DEALS_TOO, choice[2])
        if not choice[2]:
            self._state.prefer(self._date, AuditionDate())
        self._state.prefer(preferences.PRACTICE_STRATEGY, choice[0])
        self._prefer(preferences.STRATEGY_FIRST, choice[1])

    def _prefer(self, preference: Preference[Value], value: Value) -> None:
        self._state.prefer(preference, value)
        self._refresh()

    def _refresh(self) -> None:
        course, day = course_now(self._state), today()
        text, tone = outlook_text(course, day, plan_day(course, day))
        self._outlook.setText(text)
        self._outlook.restyle(theme.BODY, tone, bold=True)
        if self._calendar.isAncestorOf(self.focusWidget()):
            self.setFocus()
        self._calendar.put(self._weeks())

    def _weeks(self) -> QGridLayout:
        """Returns a calendar that starts this week or, for a far date, ends with its week."""
        first = max(today(), self._day - (_WEEKS - 1) * _WEEK)
        first -= date.fromordinal(first).weekday()
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, day in enumerate(range(first, first + _WEEKS * _WEEK)):
            label = _("Today") if day == today() else weekday_and_date(date.fromordinal(day))
            look = Style.PAD if day >= today() else Style.NAME
            button = Button(label, action=partial(self._set_day, day), look=look)
            button.setCheckable(True)
            button.setChecked(day == self._day and day >= today())
            button.setEnabled(day >= today())
            grid.addWidget(button, *divmod(index, _WEEK))
            grid.setColumnStretch(index % _WEEK, 1)
        return grid
