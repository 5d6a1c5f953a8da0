"""What is left before a trainee is ready, and what ready means."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from trainer.language import _
from trainer.training.course.activities import MockAudition
from trainer.training.course.readiness import Requirement, UnguidedTable, what_ready_means
from trainer.training.drills.drill import Drill
from trainer.training.skills.skill import Skill
from trainer.ui.kit import theme
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import STRETCH, Panel, column, row
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.reports.skills import Go
from trainer.ui.state.routes import DrillRoute, MockAuditionRoute, Route, UnguidedTableRoute


def _route_to(requirement: Requirement) -> Route:
    match target := requirement.target:
        case Skill():
            return DrillRoute(target.drill, target.id)
        case Drill():
            return DrillRoute(target.id)
        case UnguidedTable():
            return UnguidedTableRoute()
        case MockAudition():
            return MockAuditionRoute()


def readiness_view(requirements: Sequence[Requirement], go: Go) -> QLayout:
    if requirements:
        title = Line(_("Not yet. This is what is left"), theme.HEADING, bold=True)
        note = _("Your plan on Today works through all of it. Or click a line to practise it now.")
    else:
        title = Line(_("Yes. You are ready"), theme.HEADING, "right", bold=True)
        note = _("A short review each day keeps it fresh.")
    left = (
        ListRow(each.text, "", "accent", partial(go, _route_to(each)), number_key(index))
        for index, each in enumerate(requirements)
    )
    meaning = (Text(each, theme.BODY - 1, wrap=True) for each in what_ready_means())
    standard = column(heading(_("What ready means")), *meaning, STRETCH, margin=16)
    to_do = column(title, Text(note, theme.SMALL, "muted", wrap=True), 4, *left, STRETCH, gap=4)
    return row((to_do, 3), (Panel(standard), 2), gap=theme.GAP)
