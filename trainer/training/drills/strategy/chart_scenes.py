"""The chart as a grid on the felt."""

from collections.abc import Callable

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import ladder_of
from trainer.engine.solver.squares import Square, grid_of
from trainer.engine.words import labelled
from trainer.language import _, cached_by_language
from trainer.training.drills.strategy.chart_wording import choice_label, column_name, line_title
from trainer.training.model.scene import ChartScene, ChartSquare, Shade

SHADES = {Choice.FOLD: Shade.FOLD, Choice.PLAY: Shade.PLAY, Choice.PLAY_MAX: Shade.MAXIMUM}


def row_name(game: Game, row: int) -> str:
    """Returns a row's hands in figures: "17", "≤ 12", "Q-3-2 – Q-5-2"."""
    grid, ladder, name = grid_of(game), ladder_of(game), words_for(game).rung_name
    rungs = grid.rows[row]
    low, high = name(ladder[rungs[0]][0]), name(ladder[rungs[-1]][0])
    if len(rungs) == 1:
        return low
    if row == len(grid.rows) - 1:
        return f"≥ {low}"
    return f"{low} – {high}" if row else f"≤ {high}"


def square_name(game: Game, square: Square) -> str:
    line, hands = grid_of(game).columns[square[0]], row_name(game, square[1])
    return labelled(line_title(line), hands) if line.ups else hands


def chart_scene(
    game: Game, square_at: Callable[[Square], ChartSquare], *, shows_lines: bool = True
) -> ChartScene:
    grid = grid_of(game)
    columns, rows = range(len(grid.columns)), range(len(grid.rows))
    return ChartScene(
        _("The dealer's card") if game.shows_up_card else "",
        tuple(map(column_name, grid.columns)),
        tuple(row_name(game, row) for row in rows),
        tuple(tuple(square_at((column, row)) for row in rows) for column in columns),
        tuple(
            (column, row)
            for column, row in grid.squares
            if shows_lines and row and grid.choice((column, row)) != grid.choice((column, row - 1))
        ),
    )


def square_saying(game: Game, square: Square, choice: Choice) -> ChartSquare:
    spoken = labelled(square_name(game, square), choice_label(choice))
    return ChartSquare(choice_label(choice), SHADES[choice], spoken)


@cached_by_language
def whole_chart_scene(game: Game) -> ChartScene:
    return chart_scene(
        game, lambda square: square_saying(game, square, grid_of(game).choice(square))
    )
