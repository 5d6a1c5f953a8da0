"""The Teach tab's tiles for things to print. Each opens a preview."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.language import _, pgettext
from trainer.training.course.pictures import unit_picture
from trainer.training.course.units import CHIPS, COMPARE, HANDS
from trainer.training.model.figures import Group
from trainer.ui.features.classroom.paper_dialog import PaperDialog
from trainer.ui.felt.picture_tile import Drawing, PictureTile
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.paper.blocks import Block, down, line_to_write_on, text
from trainer.ui.paper.ink import picture
from trainer.ui.paper.pocket_card_view import PocketCardView
from trainer.ui.paper.preview import paint_page, preview_size

_SAMPLE = QSizeF(210, 128)
_MARGIN = 14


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
    """A scrap of paper, lying on the tile's felt."""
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
