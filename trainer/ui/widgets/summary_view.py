"""The end of a run: its figures, and the hands that were missed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from trainer.training.runs.run import Miss, Summary
from trainer.ui import theme
from trainer.ui.widgets.buttons import Button
from trainer.ui.widgets.hand_view import HandView
from trainer.ui.widgets.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.widgets.text import Line, Text, heading
from trainer.ui.widgets.verdict_view import Mark

_MOST_MISSES = 100  # an endless set could otherwise build thousands of widgets


def figure_row(figures: Sequence[tuple[str, str]]) -> QHBoxLayout:
    tiles = (
        Panel(
            column(
                Line(value, theme.DISPLAY - 4, bold=True),
                Line(meaning, theme.SMALL, "muted"),
                gap=0,
                margin=theme.GAP,
            )
        )
        for value, meaning in figures
    )
    return row(*((tile, 1) for tile in tiles), gap=theme.GAP)


def miss_panel(miss: Miss) -> Panel:
    verdict, hands = miss.verdict, row(gap=16)
    for hand in filter(None, (miss.asked.player, miss.asked.dealer)):
        view = HandView()
        view.setFixedSize(136, 86)
        view.show_row(hand)
        extend(hands, view)
    words = column(
        row(
            Mark(right=False, size=14), (Line(verdict.headline, tone="wrong", bold=True), 1), gap=6
        ),
        Text(verdict.why, theme.SMALL, wrap=True),
        Text(verdict.footnote, theme.SMALL, "accent", wrap=True),
        STRETCH,
        gap=3,
    )
    return Panel(
        row(Panel(row(hands, margin=6), "felt_edge"), (words, 1), gap=theme.GAP, margin=10)
    )


class SummaryView(QWidget):
    def __init__(self, summary: Summary, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.summary = summary
        missed = column(gap=8)
        if summary.misses:
            shown = summary.misses[-_MOST_MISSES:]
            title = (
                "What you missed" if shown == summary.misses else f"Your last {len(shown)} misses"
            )
            extend(missed, heading(title), *map(miss_panel, shown))
        else:
            extend(missed, Text("Nothing missed. Well dealt.", theme.HEADING, "right"))
        scroller = Scroller(extend(missed, STRETCH))
        self.setFocusProxy(scroller)
        self.setLayout(
            column(
                row((Line(summary.headline, theme.DISPLAY, bold=True), 1), *buttons),
                figure_row(summary.figures),
                (scroller, 1),
                gap=theme.GAP,
            )
        )
