"""What to teach next, and the things to teach it with."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.engine.game import Game
from trainer.language import _, pgettext
from trainer.training.classroom.subjects import any_seat
from trainer.training.course.pictures import unit_picture
from trainer.training.course.units import CHIPS, COMPARE, HANDS
from trainer.training.model.figures import Group
from trainer.ui.features.classroom.class_test_codes import show_code_to_the_room
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.lesson_list import lesson_list, subject_picture
from trainer.ui.features.classroom.paper_dialog import PaperDialog
from trainer.ui.features.classroom.set_work_parts import nearest
from trainer.ui.felt.picture_tile import Drawing, PictureTile
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.layout import column, extend, holding, row
from trainer.ui.kit.text import group_title
from trainer.ui.paper.blocks import Block, down, line_to_write_on, text
from trainer.ui.paper.ink import picture
from trainer.ui.paper.pocket_card_view import PocketCardView
from trainer.ui.paper.preview import paint_page, preview_size
from trainer.ui.state.routes import PageId

_TILES_ACROSS = 2
_SAMPLE = QSizeF(210, 128)
_MARGIN = 14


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
        extend(heading, Button(_("Test code"), "C", read_out, Style.SMALL))
    tools = column(heading, (_in_a_grid(_tiles(context)), 1))
    return holding(row((lesson, 4), (tools, 3), gap=theme.GAP))


def paper_tiles(page: QWidget, game: Game) -> list[QWidget]:
    hand, dealer = (Group(cards=unit_picture(game, unit).cards) for unit in (HANDS, COMPARE))
    chips = Group(piles=(unit_picture(game, CHIPS).chips[:4],))
    answer, score = (
        line_to_write_on(label, 12, 90)
        for label in (pgettext("before a blank for it", "Answer"), _("Score"))
    )
    version = _("Version {letter}").format(letter="A")
    return [
        PictureTile(
            _("Worksheet"),
            # Translators: heads the rules at the top of a worksheet.
            _sample(_("Remember"), (dealer, chips), answer),
            lambda: PaperDialog(page, game, is_test=False).open(),
            key="W",
            blurb=_("Practice on paper, with the rules at the top."),
        ),
        PictureTile(
            _("Paper test"),
            _sample(version, (hand, chips), score),
            lambda: PaperDialog(page, game, is_test=True).open(),
            key="E",
            blurb=_("No hints, several versions and an answer key."),
        ),
        PictureTile(
            _("Pocket card"),
            _sample(_("Hands"), (hand,), text(_("The best hand"), 12)),
            partial(_show_pocket_card, page, game),
            key="K",
            blurb=_("The hands and every bet, to fold and carry."),
        ),
    ]


def _sample(title: str, groups: tuple[Group, ...], last: Block) -> Drawing:
    """Returns a drawing of a scrap of paper, lying on the tile's felt."""
    width = _SAMPLE.width() - 2 * _MARGIN
    content = down([text(title, 13, bold=True), picture(groups, width), last], gap=8)

    def draw(painter: QPainter, cloth: QRectF) -> None:
        box = QRectF(
            QPointF(), _SAMPLE.scaled(cloth.size() * 0.86, Qt.AspectRatioMode.KeepAspectRatio)
        )
        box.moveCenter(cloth.center())
        paint_page(painter, box, partial(content.draw, x=_MARGIN, y=_MARGIN), _SAMPLE)

    return draw


def _show_pocket_card(page: QWidget, game: Game) -> None:
    dialog = Dialog(page, _("Pocket card"), (PocketCardView(game), 1))
    dialog.resize(preview_size(page.window()))
    dialog.open()
