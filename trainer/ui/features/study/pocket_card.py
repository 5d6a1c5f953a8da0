"""The pocket card, on screen and on paper."""

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.game import Game
from trainer.language import _
from trainer.training.study.pocket_card import pocket_card
from trainer.ui.kit import theme
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import STRETCH, column, extend, row
from trainer.ui.kit.printing import Sheet, paper_buttons
from trainer.ui.kit.text import Text, heading


def pocket_card_view(page: QWidget, game: Game) -> QLayout:
    about = Text(
        _("Payouts for common bets, with the rules and the chart, on one page."),
        theme.SMALL,
        wrap=True,
    )
    name = _("Pocket card {name}").format(name=game.rules.name)
    layout = column(
        row((about, 1), *paper_buttons(page, lambda: [pocket_sheet(game)], name)), gap=6
    )
    for passage in pocket_card(game):
        extend(
            layout, heading(passage.title), *(Text(text, wrap=True) for text in passage.paragraphs)
        )
        if passage.rows:
            extend(layout, text_grid(passage.header, passage.rows))
        extend(layout, 8)
    return extend(layout, STRETCH)


def pocket_sheet(game: Game) -> Sheet:
    sheet = Sheet(game.rules.name, one_page=True)
    for passage in pocket_card(game):
        sheet.heading(passage.title)
        for text in passage.paragraphs:
            sheet.paragraph(text)
        if passage.rows:
            sheet.table(passage.rows, passage.header)
    return sheet
