"""The end of a sitting: what got better, and what comes tomorrow."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trainer.language import _
from trainer.storage.records import tallies
from trainer.training.course.activities import MockAudition
from trainer.training.course.course import Course
from trainer.training.course.gains import gains
from trainer.training.course.pictures import activity_picture
from trainer.training.course.plan import DayPlan, days_left
from trainer.ui.features.today.next_up import NextUp
from trainer.ui.features.today.plan_list import PlanRow, Tick, plan_panel, plan_rows
from trainer.ui.features.today.wording import minutes_text, outlook_text, short_minutes_text
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import column, extend
from trainer.ui.kit.text import Line, Text
from trainer.ui.play.summary_view import figure_row
from trainer.ui.state.clock import today
from trainer.ui.state.current import State

_MOST_GAINS = 4
_DAYS_COMPARED = 30


def day_end(
    state: State, course: Course, plan: DayPlan, tomorrow: DayPlan, buttons: Sequence[Button]
) -> QLayout:
    game, day = course.game, today()
    daily = tallies.daily(state.database, state.trainee, game.rules, day - _DAYS_COMPARED, day)
    better = [(gain.figure, gain.meaning) for gain in gains(course, day, daily)][:_MOST_GAINS]
    card = NextUp(
        _("{time} today").format(time=minutes_text(plan.seconds_spent)),
        _("The rest can wait") if plan.to_do else _("Done for today"),
        outlook_text(course, day, plan)[0],
        activity_picture(game, MockAudition()),
        *buttons,
    )
    rows = list(plan_rows(game, tomorrow, None))
    if homework := sum(item.seconds for item in tomorrow.to_do if item.homework):
        rows.insert(0, PlanRow(_("Homework"), short_minutes_text(homework), Tick.LATER, None))
    is_the_day = days_left(course, day + 1) == 0
    title = _("Tomorrow: a warm-up, then your audition") if is_the_day else _("Tomorrow")
    layout = column((card, 4), gap=theme.GAP)
    if better:
        extend(layout, Line(_("What got better"), bold=True), figure_row(better))
    rest = Text(_("Nothing is due. Take the evening off."), tone="muted")
    return extend(layout, (plan_panel(title, rows or [rest]), 4))
