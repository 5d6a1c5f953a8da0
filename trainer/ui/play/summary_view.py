"""The end of a run: its figures, and the hands that were missed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from trainer.engine.cards import Card
from trainer.engine.chips import Chips
from trainer.language import _, ngettext
from trainer.training.questions.scene import Scene
from trainer.training.runs.run import Miss, Summary
from trainer.ui.felt.picture import cards_picture, chips_picture
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.verdict_view import TickOrCross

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


def picture(
    player: tuple[Card | None, ...], dealer: tuple[Card | None, ...], chips: Chips = ()
) -> list[QWidget]:
    """Small cards or chips on a scrap of felt; nothing, if there are none."""
    hands = ((player, _("Player")), (dealer, _("Dealer")))
    views = [cards_picture(cards, label) for cards, label in hands if cards]
    if chips:
        views.append(chips_picture(chips))
    return [Panel(row(*views, gap=16, margin=8), "felt_edge")] if views else []


def _as_asked(miss: Miss) -> list[QWidget]:
    question, scene = miss.question, miss.verdict.scene
    chips = scene.spots[0].chips if question.chips and isinstance(scene, Scene) else ()
    hidden = (None,) * (len(question.dealer) - question.showing)
    return picture(question.player, question.dealer_showing + hidden, chips)


def miss_panel(miss: Miss) -> Panel:
    verdict = miss.verdict
    headline = Line(verdict.headline, tone="wrong", bold=True)
    title = row(
        TickOrCross(right=False, size=14),
        (headline, 1),
        Text(miss.caption, theme.SMALL, "muted"),
        gap=6,
    )
    words = column(
        title, Text(f"{verdict.diagnosis} {verdict.why}".strip(), theme.SMALL, wrap=True), gap=3
    )
    if verdict.footnote:
        extend(words, Text(verdict.footnote, theme.SMALL, "accent", wrap=True))
    return Panel(row(*_as_asked(miss), (extend(words, STRETCH), 1), gap=theme.GAP, margin=10))


class SummaryView(QWidget):
    def __init__(self, summary: Summary, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.summary = summary
        missed = column(gap=8)
        if summary.misses:
            shown = summary.misses[-_MOST_MISSES:]
            title = (
                _("What you missed")
                if shown == summary.misses
                else ngettext(
                    "Your last {count} miss", "Your last {count} misses", len(shown)
                ).format(count=len(shown))
            )
            extend(missed, heading(title), *map(miss_panel, shown))
        else:
            extend(missed, Text(_("Nothing missed. Well dealt."), theme.HEADING, "right"))
        scroller = Scroller(extend(missed, STRETCH))
        self.setLayout(
            column(
                row((Line(summary.headline, theme.DISPLAY, bold=True), 1), *buttons),
                figure_row(summary.figures),
                (scroller, 1),
                gap=theme.GAP,
            )
        )
