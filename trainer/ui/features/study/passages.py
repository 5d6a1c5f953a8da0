"""Study matter on screen and on paper."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.training.study import passages as study
from trainer.training.study.pocket_card import pocket_card
from trainer.ui.felt.picture import cards_picture
from trainer.ui.kit import theme
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import STRETCH, Panel, column, extend, row
from trainer.ui.kit.printing import Sheet
from trainer.ui.kit.text import Text, heading


def passages_view(passages: Sequence[study.Passage]) -> QLayout:
    layout = column(gap=6)
    for passage in passages:
        extend(
            layout, heading(passage.title), *(Text(text, wrap=True) for text in passage.paragraphs)
        )
        if passage.rows:
            extend(layout, text_grid(passage.header, passage.rows))
        extend(layout, 8)
    return extend(layout, STRETCH)


def rankings_view(game: Game) -> QLayout:
    layout = column(Text(words_for(game).basics, wrap=True), gap=4)
    for cards, name, about in study.rankings(game):
        words = column(
            Text(name, bold=True), Text(about, theme.SMALL, "muted", wrap=True), STRETCH, gap=2
        )
        line = row(cards_picture(cards), (words, 1), gap=theme.GAP)
        line.setContentsMargins(10, 8, 10, 8)
        extend(layout, Panel(line))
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
