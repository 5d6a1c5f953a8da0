"""Accuracy, speed and money, over a period."""

from functools import partial
from math import ceil, floor

from PySide6.QtWidgets import QLayout

from trainer.engine.words import percent, seconds_text
from trainer.language import _, ngettext
from trainer.training.mistakes import mistake_title
from trainer.training.results.period import Period
from trainer.training.results.tally import Tally
from trainer.training.runs.markers import MARKERS
from trainer.ui.kit import theme
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import column, extend, row
from trainer.ui.kit.text import Text
from trainer.ui.play.summary_view import figure_row
from trainer.ui.reports.trend import Trend


def _headings() -> tuple[str, ...]:
    return (_("Drill"), _("Answers"), _("Right"), _("Median time"), _("Cost of mistakes"))


def _cells(tally: Tally) -> tuple[str, ...]:
    return (
        f"{tally.attempts:,}",
        percent(tally.accuracy),
        seconds_text(tally.median_seconds),
        tally.cost_text,
    )


def _trends(period: Period) -> QLayout:
    accuracy = [(day, tally.accuracy) for day, tally in period.trend]
    times = [(day, tally.median_seconds) for day, tally in period.trend]
    lowest = min(0.8, floor(min(value for _day, value in accuracy) * 5) / 5)
    slowest = 2 * ceil(max(value for _day, value in times) / 2)
    return row(
        (Trend(_("Accuracy"), accuracy, (lowest, 1), percent), 1),
        (Trend(_("Median time"), times, (0, slowest), partial(seconds_text, style="g")), 1),
        gap=theme.GAP,
    )


def overview(period: Period) -> QLayout:
    whole = period.whole
    answers = whole.attempts
    figures = (
        (
            percent(whole.accuracy),
            ngettext("right, of {count:,} answer", "right, of {count:,} answers", answers).format(
                count=answers
            ),
        ),
        (
            seconds_text(whole.median_seconds),
            ngettext(
                "median time, of {count:,} answer", "median time, of {count:,} answers", answers
            ).format(count=answers),
        ),
        period.mispaid,
    )
    drills = [
        (MARKERS[drill].title, *_cells(period.drills[drill]))
        for drill in MARKERS
        if drill in period.drills
    ]
    layout = column(
        figure_row(figures), _trends(period), text_grid(_headings(), drills), gap=theme.GAP
    )
    if named := whole.commonest_mistakes()[:5]:
        rows = [(mistake_title(mistake), f"{times:,}") for mistake, times in named]
        extend(layout, text_grid((_("Your commonest mistakes"), _("Times")), rows))
    note = _(
        "First tries only. Calls and wagers at the table count under their own drills. "
        "The cost is money mispaid, or what a wrong call loses on average."
    )
    return extend(layout, Text(note, theme.SMALL, "muted", wrap=True))
