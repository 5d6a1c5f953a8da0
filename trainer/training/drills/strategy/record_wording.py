"""A player's record, in words and pictures."""

from random import Random

from trainer.engine.game import Game
from trainer.engine.money import roughly
from trainer.engine.outcomes import Choice
from trainer.engine.solver.squares import Square, grid_of
from trainer.engine.words import labelled, sentences, with_commas
from trainer.language import N_, _, ngettext
from trainer.training.drills.strategy.chart_scenes import chart_scene, row_name, square_name
from trainer.training.drills.strategy.chart_wording import line_title
from trainer.training.drills.strategy.close_calls import deal_rungs
from trainer.training.drills.strategy.play_fold import usual_ante
from trainer.training.model.figures import high_first
from trainer.training.model.scene import ChartScene, ChartSquare, Illustration, Shade
from trainer.training.skills.strategy.record import (
    ENOUGH_FOR_A_COST,
    MASTERED_BELOW,
    Habit,
    StrategyRecord,
)

_HABITS = {
    # Translators: a wrong call that someone often makes. {hands} is "17" or "≤ 12".
    Choice.FOLD: N_("Folding {hands}"),
    Choice.PLAY: N_("Playing {hands}"),
    Choice.PLAY_MAX: N_("Betting the maximum on {hands}"),
}


def mastery_text(record: StrategyRecord) -> tuple[str, str]:
    """Returns what their calls cost now and what is left to do, with its tone."""
    ante, money = usual_ante(record.game), record.game.rules.money
    aim = _("To master the chart, bring that under {amount}.")
    aim = aim.format(amount=money(round(MASTERED_BELOW * ante)))
    if not record.has_a_cost:
        left = ENOUGH_FOR_A_COST - record.asked
        more = ngettext(
            "Make {count} more call, to see what your calls cost in 100 hands.",
            "Make {count} more calls, to see what your calls cost in 100 hands.",
            left,
        )
        return sentences(more.format(count=left), aim), "muted"
    cost = _(
        "At a real table, your calls would cost about {amount} in 100 hands of {ante}."
    ).format(amount=money(roughly(round(record.cost * ante))), ante=money(ante))
    if record.is_mastered:
        return sentences(_("You have mastered the chart."), cost), "right"
    if record.cost >= MASTERED_BELOW:
        return sentences(cost, aim), "accent"
    left = record.close_calls_to_try
    more = ngettext(
        "To be sure, practise {count} more close call.",
        "To be sure, practise {count} more close calls.",
        left,
    )
    return sentences(
        cost, more.format(count=left) if left else _("To be sure, play more hands.")
    ), "text"


def money_lost_scene(record: StrategyRecord) -> ChartScene:
    game, money = record.game, record.game.rules.money
    most = max((each.cents for each in record.squares.values()), default=0)

    def square_at(square: Square) -> ChartSquare:
        name, seen = square_name(game, square), record.squares.get(square)
        if seen is None:
            return ChartSquare("", Shade.BLANK, labelled(name, _("Not tried yet")))
        score = _("{right} of {answers} right").format(
            right=seen.asked - seen.wrong, answers=seen.asked
        )
        if not seen.wrong:
            return ChartSquare("", Shade.PLAY, labelled(name, score), is_right=True)
        lost = money(roughly(seen.cents))
        return ChartSquare(
            lost, Shade.LOST, with_commas([labelled(name, score), lost]), seen.cents / (most or 1)
        )

    return chart_scene(game, square_at)


def habit_title(game: Game, habit: Habit) -> str:
    line, row = grid_of(game).columns[habit.square[0]], habit.square[1]
    title = _(_HABITS[habit.choice]).format(hands=row_name(game, row))
    return labelled(line_title(line), title) if line.ups else title


def habit_picture(game: Game, habit: Habit) -> Illustration:
    grid, (column, row) = grid_of(game), habit.square
    player, _dealer = deal_rungs(game, grid.columns[column], grid.rows[row], Random(row))
    return Illustration(high_first(player))
