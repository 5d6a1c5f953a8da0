"""The player's chart as pictures, with how often each part of it was missed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from trainer.engine.figures import number_text
from trainer.engine.game import Game
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import Band, ChartLine
from trainer.engine.solver.solver import solve
from trainer.engine.words import labelled
from trainer.language import _
from trainer.training.drills.chart_wording import band_hands, choice_label, line_title
from trainer.training.drills.play_fold import PlayOrFold, band_skill
from trainer.training.model.scene import Illustration
from trainer.training.model.tally import Tally
from trainer.ui.felt.picture_tile import PictureTile, TileGrid
from trainer.ui.kit import theme
from trainer.ui.kit.layout import column, extend, row
from trainer.ui.kit.text import Text, group_title
from trainer.ui.reports.skills import Go
from trainer.ui.state.routes import DrillRoute

_TILE_HEIGHT, _MOST_ACROSS = 124, 4


def strategy_view(game: Game, tally: Tally, go: Go) -> QLayout:
    note = _(
        "When a player should play or fold, and how often you were right. "
        "Click a part to practise it."
    )
    layout = column(Text(note, theme.SMALL, "muted", wrap=True), gap=6)
    for lines in _in_rows(solve(game).chart):
        parts = ((_line_view(game, line, tally, go), len(line.bands)) for line in lines)
        extend(layout, (row(*parts, gap=theme.GAP), 1))
    return layout


def _in_rows(chart: Sequence[ChartLine]) -> list[list[ChartLine]]:
    rows: list[list[ChartLine]] = []
    for line in chart:
        if rows and sum(len(each.bands) for each in (*rows[-1], line)) <= _MOST_ACROSS:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def _line_view(game: Game, line: ChartLine, tally: Tally, go: Go) -> QLayout:
    tiles = [_tile(game, line, band, tally, go) for band in line.bands]
    title = [group_title(line_title(line))] if line.ups else []
    return column(*title, (TileGrid(tiles, len(tiles), _TILE_HEIGHT), 1), gap=4)


def _tile(game: Game, line: ChartLine, band: Band, tally: Tally, go: Go) -> PictureTile:
    """Returns a band's tile, with the hand at which the choice changes: the one to remember."""
    skill = band_skill(game, line, band)
    hand = band.strongest if band.choice is Choice.FOLD else band.weakest
    missed, asked = tally.missed_of(skill)
    score = _("{right} of {answers} right").format(
        right=number_text(asked - missed), answers=number_text(asked)
    )
    return PictureTile(
        labelled(choice_label(band.choice), band_hands(game, line, band)),
        Illustration(tuple(sorted(hand.cards, key=lambda card: -card.rank))),
        partial(go, DrillRoute(PlayOrFold.id, skill)),
        note=score if asked else _("Not tried yet"),
        progress=1 - missed / asked if asked else None,
    )
