"""What to teach next, and the things to teach it with."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.language import _
from trainer.training.classroom.subjects import any_seat
from trainer.ui.features.classroom.class_test_codes import show_code_to_the_room
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.lesson_list import lesson_list, subject_picture
from trainer.ui.features.classroom.paper_tiles import paper_tiles
from trainer.ui.features.classroom.set_work_parts import nearest
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import column, extend, holding, row
from trainer.ui.kit.text import group_title
from trainer.ui.state.routes import PageId

_TILES_ACROSS = 2


def _tiles(context: ClassContext) -> list[QWidget]:
    projector = PictureTile(
        _("Projector"),
        subject_picture(any_seat(context.game)),
        partial(context.page.wants.emit, PageId.PROJECTOR),
        key="P",
        blurb=_("Show any hand to the room, one bet at a time."),
    )
    return [projector, *paper_tiles(context.page, context.game)]


def _in_a_grid(tiles: list[QWidget]) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(10)
    for index, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(index, _TILES_ACROSS))
    return grid


def teach_tab(context: ClassContext) -> QWidget:
    lesson = column(group_title(_("Tomorrow's lesson")), (lesson_list(context), 1), gap=4)
    heading = row((group_title(_("For the classroom")), 1))
    if context.school_class and (tests := context.school_class.tests):
        days = {each.id: each.day for each in tests}
        test = next(each for each in tests if each.id == nearest(days))
        read_out = partial(show_code_to_the_room, context, test, context.reopen)
        extend(heading, Button(_("Test code"), "C", read_out, Look.SMALL))
    tools = column(heading, (_in_a_grid(_tiles(context)), 1))
    return holding(row((lesson, 4), (tools, 3), gap=theme.GAP))
