"""An audition's result, on screen and on paper."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Card
from trainer.engine.words import capitalised
from trainer.language import _
from trainer.training.audition.result import PACE, AuditionResult
from trainer.training.audition.wording import (
    figures,
    how_pace_is_marked,
    miss_notes,
    outcome,
    section_outcome,
    section_pace,
    section_score,
    section_title,
)
from trainer.ui.features.audition.scores import section_card
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dates import date_and_time
from trainer.ui.kit.growing import Growing
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.kit.printing import Sheet, paper_buttons
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.summary_view import figure_row, picture


def _headings() -> tuple[str, ...]:
    return (_("Section"), _("Right"), _("Unanswered"), _("Speed"), _("Result"))


def _sections(result: AuditionResult) -> list[tuple[str, ...]]:
    return [
        (
            _("Pace, without the warm-up") if each.id == PACE else section_title(each),
            section_score(each),
            str(each.unanswered),
            section_pace(each),
            section_outcome(each, result.pass_mark),
        )
        for each in result.sections
    ]


def _particulars(result: AuditionResult, name: str, repeat: bool) -> dict[str, str]:
    return {
        _("Name"): name,
        _("Date"): date_and_time(result.time),
        _("Rules"): result.rules_name,
        _("Pass mark"): _("{mark}% in each section").format(mark=result.pass_mark),
        _("Code"): _("{code} (a repeat)").format(code=result.code) if repeat else result.code,
    }


def result_sheet(result: AuditionResult, name: str, repeat: bool) -> Sheet:
    sheet = Sheet(
        _("Mock audition: {outcome}").format(outcome=outcome(result)), name=name, day=result.time
    )
    misses = miss_notes(result)
    totals = [(capitalised(meaning), value) for value, meaning in figures(result)]
    sheet.table([*_particulars(result, name, repeat).items(), *totals])
    sheet.heading(_("Sections"))
    sheet.table(_sections(result), _headings())
    sheet.heading(_("Every miss") if misses else _("No wrong answers"))
    for miss in misses:
        lines = (miss.cards and f"{miss.cards}.", miss.why)
        sheet.paragraph("\n" + "\n".join(filter(None, lines)), f"{miss.caption}. {miss.headline}")
    sheet.heading(_("About this result"))
    sheet.paragraph(
        _("It is self-reported: nobody watched the test. Unanswered work counts as wrong.")
    )
    if pace := how_pace_is_marked(result):
        sheet.paragraph(pace)
    return sheet


def result_view(
    parent: QWidget,
    result: AuditionResult,
    name: str,
    repeat: bool,
    onward: list[Button],
    open_miss: Callable[[int], None] | None,
    practise: Action | None,
) -> QWidget:
    misses = miss_notes(result)
    headline = Line(
        outcome(result), theme.DISPLAY, "right" if result.passed else "wrong", bold=True
    )
    file_name = _("Audition {name} {date}").format(name=name, date=f"{result.time:%Y-%m-%d}")
    buttons = paper_buttons(parent, lambda: [result_sheet(result, name, repeat)], file_name)
    about = "  ·  ".join(_particulars(result, name, repeat).values())
    scores = row(*((section_card(each, result.pass_mark), 1) for each in result.sections), gap=8)
    body = column(Text(about, theme.SMALL, "muted", wrap=True), scores)
    if pace := how_pace_is_marked(result):
        extend(body, Text(pace, theme.SMALL, "muted", wrap=True))
    above_misses = row((heading(_("Every miss") if misses else _("No wrong answers")), 1))
    if practise:
        extend(above_misses, Button(_("Practise my misses"), "M", practise, Look.GOLD))
    extend(body, figure_row(figures(result)), above_misses)
    for index, miss in enumerate(misses):
        title = row(
            (Line(miss.headline, tone="wrong", bold=True), 1),
            Text(miss.caption, theme.SMALL, "muted"),
        )
        if open_miss:
            key = "" if index else "F"
            extend(title, Button(_("Show on the felt"), key, partial(open_miss, index), Look.SMALL))
        why = Text(f"{miss.cards}\n{miss.why}".strip(), theme.SMALL, wrap=True)
        cards = picture(tuple(map(Card, miss.player)), tuple(map(Card, miss.dealer)))
        extend(body, Panel(row(*cards, (column(title, why, STRETCH, gap=2), 1), margin=10)))
    top = row((headline, 1), *onward, *buttons)
    return Growing(column(top, (Scroller(extend(body, STRETCH)), 1)))
