"""The four things that being ready means, and how far a trainee has come with each."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.language import _
from trainer.training.course.activities import MockAudition
from trainer.training.course.course import Course
from trainer.training.course.pictures import unit_picture
from trainer.training.course.readiness import Requirement, UnguidedTable, ready_parts
from trainer.training.drills.drill import Drill
from trainer.training.skills.skill import Skill
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import column
from trainer.ui.kit.list_row import ListRow
from trainer.ui.kit.text import Line, Text
from trainer.ui.reports.skills import Go
from trainer.ui.state.routes import HOME, DrillRoute, MockAuditionRoute, Route, UnguidedTableRoute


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


def readiness_view(course: Course, go: Go) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(8)
    for index, part in enumerate(ready_parts(course.game, course.learning, course.mocks)):
        practise = partial(go, _route_to(part.unmet[0]) if part.unmet else HOME)
        tile = PictureTile(
            part.title,
            unit_picture(course.game, part.unit),
            practise,
            blurb=part.meaning,
            note=_("{done} of {needed}").format(done=int(part.done), needed=part.needed),
            progress=part.done / part.needed,
            is_done=not part.unmet,
        )
        tile.setMinimumHeight(tile.sizeHint().height())
        cell = column((tile, 1), gap=3)
        if part.unmet:
            cell.addWidget(ListRow(part.unmet[0].text, "", "accent", practise, number_key(index)))
        grid.addLayout(cell, *divmod(index, 2))
        grid.setRowStretch(index // 2, 1)
    if course.requirements:
        title = Line(_("Not yet. Your plan on Today works on all four of these."), bold=True)
    else:
        title = Line(_("Yes. You are ready."), theme.HEADING, "right", bold=True)
    ours = Text(_("This standard is ours. A casino sets its own."), theme.SMALL, "muted", wrap=True)
    return column(title, (grid, 1), ours, gap=6)
