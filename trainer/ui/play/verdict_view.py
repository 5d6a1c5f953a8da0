"""Tells the trainee how an answer was marked, and why."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.words import sentences, with_semicolons
from trainer.language import _, pgettext
from trainer.training.course.pace import Pace
from trainer.training.model.verdict import ChoiceValue, Verdict
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    draw_mark,
    fill_rounded,
    painting,
    stroke,
    text_width,
    write,
)
from trainer.ui.kit.text import Fitted, Line, Text, announce
from trainer.ui.play.pace_bar import PaceBar


def grade_tone(right: bool) -> str:
    return "right" if right else "wrong"


class TickOrCross(QWidget):
    def __init__(self, right: bool, size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.set_right(right)

    def set_right(self, right: bool) -> None:
        self.right = right
        self.setAccessibleName(
            pgettext("an answer is", "Right") if right else pgettext("an answer is", "Wrong")
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            tone = theme.colour(grade_tone(self.right))
            draw_mark(painter, QRectF(self.rect()), self.right, tone)


class ValueBars(QWidget):
    """What each choice is worth on average: losses to the left of a zero line, gains right."""

    _ROW = 26

    def __init__(self) -> None:
        super().__init__()
        self.values: Sequence[ChoiceValue] = ()

    def show_values(self, values: Sequence[ChoiceValue]) -> None:
        self.values = values
        self.setVisible(bool(values))
        self.setMinimumWidth(210)
        self.setFixedHeight(self._ROW * (len(self.values) + 1) - 4)
        self.setAccessibleName(with_semicolons(f"{value.label} {value.text}" for value in values))

    def paintEvent(self, event: QPaintEvent) -> None:
        names = max(text_width(value.label, theme.SMALL, True) for value in self.values) + 10
        figures = max(text_width(value.text, theme.SMALL, True) for value in self.values) + 10
        amounts = [float(value.cents) for value in self.values]
        low, high = min(0.0, *amounts), max(0.0, *amounts)
        scale = (self.width() - names - figures - 2) / ((high - low) or 1)
        zero, top = names - low * scale, self._ROW - 6
        box = QRectF(self.rect())
        with painting(self) as painter:
            title = QRectF(0, 0, box.width(), top - 2)
            write(painter, title, _("Average result"), "muted", theme.SMALL - 1, align=LEFT)
            for index, (value, amount) in enumerate(zip(self.values, amounts, strict=True)):
                line = QRectF(0, top + index * self._ROW, box.width(), self._ROW)
                tone = "right" if value.best else "wrong" if value.mistaken else "muted"
                bar = QRectF(zero, line.center().y() - 7, amount * scale, 14).normalized()
                fill_rounded(painter, bar, theme.colour(tone), 3)
                write(painter, line, value.label, "text", theme.SMALL, bold=value.best, align=LEFT)
                write(painter, line, value.text, tone, theme.SMALL, bold=value.best, align=RIGHT)
            painter.setPen(stroke(theme.colour("text"), 1.2))
            painter.drawLine(QPointF(zero, top), QPointF(zero, box.height() - 2))


class VerdictView(QWidget):
    """A verdict's panel, made once for a run and refilled, which is quicker than rebuilding."""

    def __init__(self, go_on: Action) -> None:
        super().__init__()
        self._margins = QMargins()
        self._mark = TickOrCross(right=True)
        self._headline = Line()
        self._why = Fitted()
        self._footnote = Text("", theme.SMALL, "accent", wrap=True)
        self._bars = ValueBars()
        self.pace_bar = PaceBar()
        self._onward = Button(_("Next"), "Space", go_on, Style.GOLD)
        self._onward.setMinimumWidth(150)
        title = row(self._mark, (self._headline, 1), gap=8)
        words = column(title, (self._why, 1), self._footnote, gap=4)
        onward = column(STRETCH, self.pace_bar, self._onward, STRETCH, gap=4)
        self._whole = row((words, 5), (self._bars, 2), onward, gap=18)
        self.setLayout(self._whole)

    def show_verdict(
        self, verdict: Verdict, onward: str, pace: Pace | None = None, *, is_low: bool = False
    ) -> None:
        right = verdict.grade.is_right
        self.setAccessibleName(sentences(verdict.headline, verdict.diagnosis, verdict.why))
        announce(self, self.accessibleName())
        margins = QMargins(22, 6, 16, 4) if is_low else QMargins(22, 12, 16, 10)
        if margins != self._margins:
            self._margins = margins
            self._whole.setContentsMargins(margins)
        self._mark.set_right(right)
        self._headline.restyle(theme.HEADING, grade_tone(right), bold=True)
        self._headline.setText(verdict.headline)
        reasons = (verdict.diagnosis, verdict.why)
        self._why.setText(sentences(*reasons) if is_low else "\n".join(reasons).strip())
        self._footnote.setText(verdict.footnote)
        self._footnote.setVisible(bool(verdict.footnote))
        self._bars.show_values(verdict.values)
        self.pace_bar.show_pace(pace)
        self._onward.set_label(onward)
        self._onward.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            tone = theme.colour(grade_tone(self._mark.right))
            fill_rounded(painter, QRectF(0, 6, 5, self.height() - 12), tone, 2.5)
