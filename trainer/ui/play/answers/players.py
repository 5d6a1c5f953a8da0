"""The answers that only a player gives: the bets, a card to leave out, and a chart from memory."""

from functools import partial

from trainer.engine.hand import Strength
from trainer.language import _, pgettext
from trainer.training.model.answers import FilledChart, PlacedBets
from trainer.training.model.prompt import FillChart, LeaveOut, PlaceBets, Prompt
from trainer.training.model.scene import ChartScene, Scene
from trainer.training.runs.seat_wording import cost_of_an_hour
from trainer.ui.felt.layout import Handling, OnCard, OnSquare
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import STRETCH, column
from trainer.ui.kit.switch import Switch
from trainer.ui.play.answers.answer_view import AnswerView
from trainer.ui.play.bet_controls import BETTING, BetControls
from trainer.ui.play.stage import Stage


class PlaceBetsView(AnswerView):
    def __init__(self, prompt: Prompt, ask: PlaceBets, stage: Stage) -> None:
        super().__init__(prompt, stage)
        assert isinstance(prompt.scene, Scene)
        purse = prompt.scene.purse
        assert purse is not None
        bets = BetControls(stage.game, ask.stakes, stage.felt, lambda: purse)
        deal = Button(
            pgettext("to deal", "Deal"),
            "Space",
            lambda: self._choose(PlacedBets(bets.stakes)),
            Style.GOLD,
        )
        deal.set_key("Space", "Enter")
        deal.setMinimumWidth(170)
        self._lay_out_over(STRETCH, bets, 24, column(STRETCH, deal), STRETCH)
        bets.changed.connect(lambda: self._hint.setText(cost_of_an_hour(stage.game, bets.stakes)))
        self.handling = BETTING


class LeaveOutView(AnswerView):
    def __init__(self, prompt: Prompt, ask: LeaveOut, stage: Stage) -> None:
        super().__init__(prompt, stage)
        self._options = ask.options
        self._lay_out_under_the_cards(ask.options)
        self.handling = Handling(picked=frozenset())
        self._follow_touches(self._leave_out)

    def _leave_out(self, touch: OnCard) -> None:
        self._choose(self._options[touch.index].answer)


class FillChartView(AnswerView):
    """Draws a line in each column of a blank chart, which can be checked once all have one."""

    def __init__(self, prompt: Prompt, ask: FillChart, stage: Stage) -> None:
        super().__init__(prompt, stage)
        assert isinstance(prompt.scene, ChartScene)
        self._ask, self._column, self._choice = ask, 0, 0
        never = len(ask.rows)
        self._starts = [[never] * len(ask.choices) for _column in prompt.scene.columns]
        self._begun = frozenset[int]()
        self._check = Button(_("Check the chart"), "Enter", self._submit, Style.GOLD)
        self._check.setEnabled(False)
        is_a_grid = bool(prompt.scene.heading)
        lower, higher = ("Down", "Up") if is_a_grid else ("Left", "Right")
        buttons = [
            Button(_("Lower"), lower, partial(self._move_line, -1)),
            Button(_("Higher"), higher, partial(self._move_line, 1)),
        ]
        if is_a_grid:
            buttons += [
                Button(_("Previous card"), "Left", partial(self._move_across, -1)),
                Button(_("Next card"), "Right", partial(self._move_across, 1)),
            ]
        for button in buttons:
            button.repeats = True
        choices = dict(enumerate(ask.choices))
        which = [Switch(_("Line to draw"), "M", choices, 0, self._mark)] if ask.choices[1:] else []
        self._lay_out_over(*buttons, *which, STRETCH, self._check)
        self.handling = Handling(points=True, column=0)
        self._follow_touches(self._touch)

    def _mark(self, choice: int) -> None:
        self._choice = choice

    def _touch(self, touch: OnSquare) -> None:
        self._column = touch.column
        self._draw_line(touch.row)

    def _move_line(self, step: int) -> None:
        start, never = self._starts[self._column][self._choice], len(self._ask.rows)
        is_new = self._column not in self._begun
        first = 1 if step > 0 else never - 1  # from an end, since the middle is often the answer
        self._draw_line(first if is_new else min(max(0, start + step), never))

    def _move_across(self, step: int) -> None:
        """Carries the line on into a blank column, since neighbours are often alike."""
        before, was_begun = self._starts[self._column], self._column in self._begun
        self._column = min(max(0, self._column + step), len(self._starts) - 1)
        if was_begun and self._column not in self._begun:
            self._starts[self._column] = before.copy()
            self._begun |= {self._column}
        self._refresh()

    def _draw_line(self, row: int) -> None:
        """Moves one choice's line, and pushes the others out of its way."""
        starts = self._starts[self._column]
        starts[:] = [
            min(start, row) if choice < self._choice else max(start, row)
            for choice, start in enumerate(starts)
        ]
        starts[self._choice] = row
        self._begun |= {self._column}
        self._refresh()

    def _filled(self) -> FilledChart:
        hands: list[Strength | None] = [*self._ask.rows, None]
        return FilledChart(tuple(tuple(hands[row] for row in starts) for starts in self._starts))

    def _refresh(self) -> None:
        scene = self._ask.scene_of(self._filled(), self._begun)
        self._felt.show_scene(scene, Handling(points=True, column=self._column))
        self._check.setEnabled(len(self._begun) == len(self._starts))

    def _submit(self) -> None:
        self._choose(self._filled())
