"""Fill in the chart: from memory, mark the lowest hand to play against each card."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from trainer.engine.game import Game
from trainer.engine.hand import Strength
from trainer.engine.outcomes import Choice
from trainer.engine.solver.chart import ChartLine
from trainer.engine.solver.solver import solve
from trainer.engine.solver.squares import Square, grid_of
from trainer.engine.words import sentences
from trainer.language import Translated, _, ngettext
from trainer.training.drills import BLANK_CHART
from trainer.training.drills.drill import Drill
from trainer.training.drills.strategy.chart_scenes import chart_scene, square_name, square_saying
from trainer.training.drills.strategy.chart_wording import chart_sentence, choice_label
from trainer.training.drills.strategy.play_fold import usual_ante
from trainer.training.model.answer_text import AnswerKind
from trainer.training.model.answers import Answer, FilledChart
from trainer.training.model.attempt import Grade
from trainer.training.model.prompt import CHART, FillChart, Prompt
from trainer.training.model.question import Question
from trainer.training.model.scene import ChartScene, ChartSquare, Shade
from trainer.training.model.verdict import Verdict, praise
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.training.skills.mistakes.belief import Belief
from trainer.training.skills.skill import Skill

_MOST_RULES_TOLD = 3


def _choice_in(game: Game, filled: FilledChart, square: Square) -> Choice:
    strength = grid_of(game).weakest(square[1]).strength
    starts = filled.columns[square[0]]
    return game.choices[sum(start is not None and start <= strength for start in starts)]


def true_chart(game: Game) -> FilledChart:
    def start(line: ChartLine, choice: Choice) -> Strength | None:
        return next((band.weakest.strength for band in line.bands if band.choice >= choice), None)

    lines = grid_of(game).columns
    return FilledChart(tuple(tuple(start(line, c) for c in game.choices[1:]) for line in lines))


def filled_scene(game: Game, filled: FilledChart, begun: frozenset[int]) -> ChartScene:
    """Returns the chart as far as it is filled in. The columns that are not `begun` are blank."""

    def square_at(square: Square) -> ChartSquare:
        if square[0] in begun:
            return square_saying(game, square, _choice_in(game, filled, square))
        return ChartSquare("", Shade.BLANK, square_name(game, square))

    return chart_scene(game, square_at, shows_lines=False)


class BlankChart(Drill):
    id = BLANK_CHART
    title = Translated("Fill in the chart")
    blurb = Translated("Draw the whole chart from memory.")
    answer_kind = AnswerKind.CHART
    stage = 92
    quick_seconds = 30
    is_strategy = True
    set_length = 1

    def list_skills(self, game: Game) -> Iterator[Skill]:
        deal = partial(self.deal_naturally, game)
        yield Skill(f"{self.id}/whole", self.title, self.blurb, deal, (true_chart(game),))

    def topic_of(self, game: Game, question: Question) -> str:
        return "whole"

    def deal_naturally(self, game: Game, rng: Random, level: StakeLevel) -> Question:
        return Question(self.id)

    def answers_of(self, belief: Belief, game: Game, question: Question) -> list[Answer]:
        return [true_chart(game)]

    def prompt(self, game: Game, question: Question) -> Prompt:
        grid = grid_of(game)
        ask = FillChart(
            tuple(grid.weakest(row).strength for row in range(len(grid.rows))),
            tuple(map(choice_label, game.choices[1:])),
            partial(filled_scene, game),
        )
        return Prompt(
            _("Against each card, which is the lowest hand to play?")
            if game.shows_up_card
            else _("Which is the lowest hand to play?"),
            filled_scene(game, FilledChart(()), frozenset()),
            ask,
            _("Click it, or use the arrow keys."),
            bet=CHART,
            is_from_memory=True,
        )

    def judge(self, game: Game, question: Question, answer: Answer) -> Verdict:
        assert isinstance(answer, FilledChart)
        grid = grid_of(game)
        drawn = {square: _choice_in(game, answer, square) for square in grid.squares}
        wrong = {square: drawn[square] for square in drawn if drawn[square] != grid.choice(square)}

        def square_at(square: Square) -> ChartSquare:
            shown = square_saying(game, square, drawn[square])
            return (
                replace(shown, shade=Shade.LOST, heat=0.8, is_right=False)
                if square in wrong
                else shown
            )

        headline, why = praise(_("That is the whole chart.")), ""
        if wrong:
            headline = ngettext(
                "{count} square is wrong.", "{count} squares are wrong.", len(wrong)
            )
            cost = game.rules.money(100 * grid.cost_of(wrong) * usual_ante(game))
            told = _(
                "Playing by your chart would cost about {cost} more in every 100 hands of {ante}."
            )
            rules = dict.fromkeys(
                solve(game).rule_against(next(iter(grid.columns[column].ups), None))
                for column, _row in wrong
            )
            why = sentences(
                told.format(cost=cost, ante=game.rules.money(usual_ante(game))),
                *(chart_sentence(game, rule) for rule in list(rules)[:_MOST_RULES_TOLD]),
            )
        return Verdict(
            Grade.of(not wrong),
            true_chart(game),
            headline.format(count=len(wrong)),
            why,
            chart_scene(game, square_at),
        )
