"""The units of the course, as pictures."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtWidgets import QGridLayout

from trainer.training.course.activities import Activity
from trainer.training.course.course import Course
from trainer.training.course.pictures import unit_picture
from trainer.training.course.units import Unit
from trainer.training.course.wording import unit_title
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit.key_names import number_key

_MOST_ACROSS = 6  # so that twelve units take two rows, and the smallest window shows them all


def course_grid(course: Course, next_up: Activity, choose: Callable[[Unit], object]) -> QGridLayout:
    game, units = course.game, course.units
    across = ceil(len(units) / ceil(len(units) / _MOST_ACROSS))
    current = next((unit for unit in units if next_up in course.steps(unit)), None)
    grid = QGridLayout()
    grid.setSpacing(10)
    for index, unit in enumerate(units):
        tile = PictureTile(
            unit_title(game, unit.id),
            unit_picture(game, unit.id),
            partial(choose, unit),
            key=number_key(index),
            progress=course.share_done(unit),
            is_done=course.is_done(unit),
            is_next=unit is current,
        )
        grid.addWidget(tile, *divmod(index, across))
    return grid
