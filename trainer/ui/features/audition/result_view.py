"""An audition's result, on screen and on paper."""

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.cards import Card
from trainer.training.audition.result import Sitting
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.grid import text_grid
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, row
from trainer.ui.kit.printing import Sheet, paper_buttons
from trainer.ui.kit.text import Line, Text, heading
from trainer.ui.play.summary_view import figure_row, picture

_HEADINGS = ("Section", "Right", "Unanswered", "Pace", "Result")


def sat_on(sitting: Sitting) -> str:
    return f"{sitting.time.day} {sitting.time:%b %Y, %H:%M}"


def _sections(sitting: Sitting) -> list[tuple[str, ...]]:
    return [
        (
            each.title,
            each.score,
            str(each.unanswered),
            each.pace,
            "Met" if each.meets(sitting.pass_mark) else "Not met",
        )
        for each in sitting.sections
    ]


def _particulars(sitting: Sitting, name: str, repeat: bool) -> dict[str, str]:
    return {
        "Name": name,
        "Date": sat_on(sitting),
        "Rules": sitting.rules_name,
        "Pass mark": f"{sitting.pass_mark}% in each section",
        "Code": sitting.code + (" (a repeat)" if repeat else ""),
    }


def result_sheet(sitting: Sitting, name: str, repeat: bool) -> Sheet:
    sheet = Sheet(f"Mock audition: {sitting.outcome.lower()}")
    figures = [(meaning.capitalize(), value) for value, meaning in sitting.figures]
    sheet.table([*_particulars(sitting, name, repeat).items(), *figures])
    sheet.heading("Sections")
    sheet.table(_sections(sitting), _HEADINGS)
    sheet.heading("Every miss" if sitting.misses else "No wrong answers")
    for miss in sitting.misses:
        lines = (miss.cards and f"{miss.cards}.", miss.why)
        sheet.paragraph("\n" + "\n".join(filter(None, lines)), f"{miss.place}. {miss.headline}")
    sheet.heading("About this result")
    sheet.paragraph("It is self-reported, not proctored. Unanswered questions count as wrong.")
    return sheet


def sitting_view(
    parent: QWidget, sitting: Sitting, name: str, repeat: bool, onward: list[Button]
) -> QLayout:
    outcome = Line(
        sitting.outcome, theme.DISPLAY, "right" if sitting.passed else "wrong", bold=True
    )
    file_name = f"Audition {name} {sitting.time:%Y-%m-%d}"
    buttons = paper_buttons(parent, result_sheet(sitting, name, repeat), file_name)
    about = "  ·  ".join(_particulars(sitting, name, repeat).values())
    body = column(
        Text(about, theme.SMALL, "muted", wrap=True), text_grid(_HEADINGS, _sections(sitting))
    )
    extend(
        body,
        figure_row(sitting.figures),
        heading("Every miss" if sitting.misses else "No wrong answers"),
    )
    for miss in sitting.misses:
        title = row(
            (Line(miss.headline, tone="wrong", bold=True), 1),
            Text(miss.place, theme.SMALL, "muted"),
        )
        why = Text(f"{miss.cards}\n{miss.why}".strip(), theme.SMALL, wrap=True)
        cards = picture(tuple(map(Card, miss.player)), tuple(map(Card, miss.dealer)))
        extend(body, Panel(row(*cards, (column(title, why, STRETCH, gap=2), 1), margin=10)))
    return column(row((outcome, 1), *onward, *buttons), (Scroller(extend(body, STRETCH)), 1))
