"""The pocket card's tab."""

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.game import Game
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.text import Text
from trainer.ui.paper.pocket_card import about_the_card, panel_pictures, pocket_card_buttons


def pocket_card_view(page: QWidget, game: Game) -> QLayout:
    top = row((Text(about_the_card(), wrap=True), 1), *pocket_card_buttons(page, game))
    return column(top, panel_pictures(game), STRETCH)
