"""The exceptions to the chart, as groups to learn one at a time."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout

from trainer.engine.game import Game
from trainer.engine.solver.solver import solve
from trainer.language import _
from trainer.training.drills import DRILLS, EXCEPTIONS
from trainer.training.drills.strategy.play_fold import usual_ante
from trainer.training.model.figures import high_first
from trainer.training.model.scene import Illustration
from trainer.training.skills.skill import Skill
from trainer.ui.felt.picture_tile import PictureTile, TileGrid
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.layout import Scroller, column, row
from trainer.ui.kit.text import Text

_ACROSS, _TILE_HEIGHT = 2, 190


def exception_groups_view(
    game: Game, learn: Callable[[Skill], object], *buttons: Button
) -> QLayout:
    ante, money = usual_ante(game), game.rules.money
    about = _(
        "Learn the chart first. All of these together gain only {amount} in 10,000 hands of "
        "{ante}. The most valuable group is first."
    ).format(amount=money(10_000 * solve(game).chart_cost * ante), ante=money(ante))
    tiles = [
        PictureTile(
            skill.title,
            Illustration(high_first(skill.each_side[0].deal(Random(skill.id)).player)),
            partial(learn, skill),
            key=number_key(index),
            blurb=skill.lesson,
        )
        for index, skill in enumerate(DRILLS[EXCEPTIONS].skills(game))
    ]
    top = row((Text(about, theme.BODY - 1, "muted", wrap=True), 1), *buttons)
    for tile in tiles:
        tile.setMaximumHeight(2 * _TILE_HEIGHT)
    return column(top, (Scroller(TileGrid(tiles, _ACROSS, _TILE_HEIGHT)), 1))
