"""An audition's result, on screen and on paper."""

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.cards import Card
from trainer.language import _
from trainer.training.audition.result import AuditionResult
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.dates import date_and_time
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.kit.printing import Sheet, paper_buttons
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.summary_view import figure_row, picture


def _headings() -> tuple[str, ...]:
    return (_("Section"), _("Right"), _("Unanswered"), _("Pace"), _("Result"))


def _sections(result: AuditionResult) -> list[tuple[str, ...]]:
    return [
        (
            each.title,
            each.score,
            str(each.unanswered),
            each.pace,
            _("Met") if each.meets(result.pass_mark) else _("Not met"),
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
    sheet = Sheet(_("Mock audition: {outcome}").format(outcome=result.outcome))
    figures = [(meaning.capitalize(), value) for value, meaning in result.figures]
    sheet.table([*_particulars(result, name, repeat).items(), *figures])
    sheet.heading(_("Sections"))
    sheet.table(_sections(result), _headings())
    sheet.heading(_("Every miss") if result.misses else _("No wrong answers"))
    for miss in result.misses:
        lines = (miss.cards and f"{miss.cards}.", miss.why)
        sheet.paragraph("\n" + "\n".join(filter(None, lines)), f"{miss.place}. {miss.headline}")
    sheet.heading(_("About this result"))
    sheet.paragraph(_("It is self-reported, not proctored. Unanswered questions count as wrong."))
    return sheet


def result_view(
    parent: QWidget, result: AuditionResult, name: str, repeat: bool, onward: list[Button]
) -> QLayout:
    outcome = Line(result.outcome, theme.DISPLAY, "right" if result.passed else "wrong", bold=True)
    file_name = _("Audition {name} {date}").format(name=name, date=f"{result.time:%Y-%m-%d}")
    buttons = paper_buttons(parent, result_sheet(result, name, repeat), file_name)
    about = "  ·  ".join(_particulars(result, name, repeat).values())
    body = column(
        Text(about, theme.SMALL, "muted", wrap=True), text_grid(_headings(), _sections(result))
    )
    extend(
        body,
        figure_row(result.figures),
        heading(_("Every miss") if result.misses else _("No wrong answers")),
    )
    for miss in result.misses:
        title = row(
            (Line(miss.headline, tone="wrong", bold=True), 1),
            Text(miss.place, theme.SMALL, "muted"),
        )
        why = Text(f"{miss.cards}\n{miss.why}".strip(), theme.SMALL, wrap=True)
        cards = picture(tuple(map(Card, miss.player)), tuple(map(Card, miss.dealer)))
        extend(body, Panel(row(*cards, (column(title, why, STRETCH, gap=2), 1), margin=10)))
    return column(row((outcome, 1), *onward, *buttons), (Scroller(extend(body, STRETCH)), 1))
