"""One unit: its lessons and its check, any of which can be started."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.language import _
from trainer.training.course.activities import Activity, Review
from trainer.training.course.course import Course
from trainer.training.course.pictures import activity_picture
from trainer.training.course.units import Unit
from trainer.training.course.wording import activity_title, unit_blurb, unit_title
from trainer.training.skills.learning.skill_record import Status
from trainer.ui.features.today.next_up import NextUp
from trainer.ui.features.today.plan_list import DoneMark, PlanRow, plan_panel
from trainer.ui.features.today.wording import short_minutes_text
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, row
from trainer.ui.kit.text import Line, Text
from trainer.ui.reports.statuses import status_title
from trainer.ui.state.clock import today

_PRACTICE_MINUTES = 5


def unit_view(
    course: Course, unit: Unit, begin: Callable[[Activity], object], leave: Action
) -> QLayout:
    game, steps, left = course.game, course.steps(unit), course.steps_left(unit)
    rows = []
    for step in steps:
        tick = (
            DoneMark.DONE
            if step not in left
            else DoneMark.NEXT
            if step == left[0]
            else DoneMark.LATER
        )
        time = short_minutes_text(course.seconds_for(step))
        rows.append(PlanRow(activity_title(game, step), time, tick, partial(begin, step)))
    practice = Review(_PRACTICE_MINUTES, unit.id)
    if left:
        buttons = [Button(_("Start"), "Space", partial(begin, left[0]), Style.GOLD)]
    else:
        buttons = [Button(_("Practise it"), "Space", partial(begin, practice), Style.GOLD)]
    if len(left) > 1:
        buttons.append(Button(_("I know this"), "K", partial(begin, steps[-1])))
    number = _("Unit {number} of {count}").format(
        number=course.units.index(unit) + 1, count=len(course.units)
    )
    picture = activity_picture(game, steps[-1])
    card = NextUp(number, unit_title(game, unit.id), unit_blurb(game, unit.id), picture, *buttons)
    top = row((card, 7), (plan_panel(_("In this unit"), rows), 3), gap=theme.GAP)
    back = Button(_("Back"), "Esc", leave, Style.SMALL)
    return column(
        (top, 5),
        row((Line(_("What you will learn"), bold=True), 1), back),
        (Scroller(_skills(course, unit)), 5),
        gap=8,
    )


def _skills(course: Course, unit: Unit) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(6)
    for index, skill in enumerate(unit.skills):
        status = course.learning.status(skill, today(), course.date.day)
        words = column(
            row(
                (Line(skill.title, theme.BODY - 1, bold=True), 1),
                Text(
                    status_title(status),
                    theme.SMALL,
                    "right" if status is Status.SOLID else "muted",
                ),
            ),
            Text(skill.lesson, theme.SMALL, "muted", wrap=True),
            STRETCH,
            gap=2,
            margin=10,
        )
        grid.addWidget(Panel(words), *divmod(index, 2))
        grid.setColumnStretch(index % 2, 1)
    return column(grid, STRETCH)
