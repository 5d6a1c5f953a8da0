"""Accuracy, speed and money, over a period."""

from math import ceil, floor

from PySide6.QtWidgets import QLayout

from trainer.engine.words import counted, percent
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

_HEADINGS = ("Drill", "Answers", "Right", "Median time", "Cost of mistakes")


def _cells(tally: Tally) -> tuple[str, ...]:
    return (
        f"{tally.attempts:,}",
        percent(tally.accuracy),
        f"{tally.median_seconds:.1f} s",
        tally.cost_text,
    )


def _trends(period: Period) -> QLayout:
    accuracy = [(day, tally.accuracy) for day, tally in period.trend]
    times = [(day, tally.median_seconds) for day, tally in period.trend]
    lowest = min(0.8, floor(min(value for _, value in accuracy) * 5) / 5)
    slowest = 2 * ceil(max(value for _, value in times) / 2)
    return row(
        (Trend("Accuracy", accuracy, (lowest, 1), percent), 1),
        (Trend("Median time", times, (0, slowest), lambda seconds: f"{seconds:g} s"), 1),
        gap=theme.GAP,
    )


def overview(period: Period) -> QLayout:
    whole = period.whole
    answers = counted(whole.attempts, "answer")
    figures = (
        (percent(whole.accuracy), f"right, of {answers}"),
        (f"{whole.median_seconds:.1f} s", f"median time, of {answers}"),
        period.mispaid,
    )
    drills = [
        (MARKERS[drill].title, *_cells(period.drills[drill]))
        for drill in MARKERS
        if drill in period.drills
    ]
    layout = column(
        figure_row(figures), _trends(period), text_grid(_HEADINGS, drills), gap=theme.GAP
    )
    if named := whole.commonest_mistakes()[:5]:
        rows = [(mistake_title(mistake), f"{times:,}") for mistake, times in named]
        extend(layout, text_grid(("Your commonest mistakes", "Times"), rows))
    note = (
        "First tries only. Calls and wagers at the table count under their own drills. "
        "The cost is money mispaid, or what a wrong call loses on average."
    )
    return extend(layout, Text(note, theme.SMALL, "muted", wrap=True))
