"""The end of a sitting as a player: where the result came from, and each mistake."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from trainer.engine.game import Game
from trainer.language import _
from trainer.storage.ids import new_id
from trainer.training.model.verdict import Verdict
from trainer.training.runs.retry import Retry
from trainer.training.runs.seat_run import SeatRun
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import STRETCH, Scroller, column, row
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.miss_view import MissView
from trainer.ui.play.result_curve import ResultCurve
from trainer.ui.play.summary_view import figure_row, miss_panel

if TYPE_CHECKING:
    from trainer.ui.play.page import Page

_MOST_LISTED = 20


def show_review(page: "Page", run: SeatRun, buttons: Callable[[], Sequence[Button]]) -> None:
    summary, game = run.summary(), run.game

    def miss_at(index: int) -> tuple[Game, str, Verdict]:
        return game, summary.misses[index].caption, summary.misses[index].verdict

    def go_through() -> None:
        again = Button(_("Try them again with other cards"), "Enter", retry, Style.SMALL)
        come_back = partial(show_review, page, run, buttons)
        page.display(MissView(len(summary.misses), miss_at, come_back, again), _("Your mistakes"))

    def retry() -> None:
        page.play(Retry(game, new_id(), run.costliest_first, page.state.shuffler("retry")))

    below = row((ResultCurve(run.results, game.rules.money), 2), gap=theme.GAP)
    if summary.misses:
        top = row(
            (heading(_("Costliest first")), 1),
            Button(_("See them on the felt"), "M", go_through, Style.SMALL),
            Button(_("Try again"), "T", retry, Style.SMALL),
            gap=6,
        )
        panels = map(miss_panel, summary.misses[:_MOST_LISTED])
        below.insertLayout(0, column(top, (Scroller(column(*panels, STRETCH, gap=8)), 1), gap=6), 4)
    page.display(
        column(
            row((Line(summary.headline, theme.DISPLAY, bold=True), 1), *buttons()),
            figure_row(summary.figures),
            Text(summary.remark, theme.SMALL, "muted", wrap=True),
            (below, 1),
        ),
        _("Your sitting"),
    )
