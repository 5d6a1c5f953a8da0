"""The sign on the table: limits, pay tables, and the chart once the call is made."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.games import words_for
from trainer.engine.words import capitalised, with_semicolons
from trainer.language import _
from trainer.training.drills.chart_wording import band_hands, choice_label, line_title
from trainer.training.model.placard import pay_tables_of, table_notes
from trainer.training.model.prompt import HAND_ORDER
from trainer.training.model.verdict import Verdict
from trainer.ui.kit import theme
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, column, extend, holding
from trainer.ui.kit.painting import LEFT, RIGHT, fill_rounded, painting, text_width, write
from trainer.ui.kit.text import Text, heading

_PADDING = 8


class Lines(QWidget):
    """Pairs of words and figures, any of which can be lit."""

    _HEIGHT = 21

    def __init__(self, lines: dict[str, tuple[str, str]]) -> None:
        super().__init__()
        self.lit = ""
        self.show_lines(lines)

    def show_lines(self, lines: dict[str, tuple[str, str]]) -> None:
        self.lines = lines
        self.setFixedHeight(self._HEIGHT * len(self.lines))
        self.setAccessibleName(with_semicolons(" ".join(line) for line in lines.values()))

    def light(self, line: str) -> None:
        if line != self.lit:
            self.lit = line
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with painting(self) as painter:
            for index, (line, (words, figure)) in enumerate(self.lines.items()):
                box = QRectF(0, index * self._HEIGHT, whole.width(), self._HEIGHT)
                lit = line == self.lit
                if lit:
                    fill_rounded(painter, box, theme.colour("raised"), 6)
                box.adjust(_PADDING, 0, -_PADDING, 0)
                tone = "accent" if lit else "muted"
                write(painter, box, figure, tone, theme.SMALL, bold=lit, align=RIGHT)
                box.adjust(0, 0, -text_width(figure, theme.SMALL, lit) - 4, 0)
                write(painter, box, words, "text", theme.SMALL, bold=lit, align=LEFT)


def _note(text: str) -> Text:
    return Text(text, theme.SMALL - 1, "muted", wrap=True)


class Placard(Panel):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, rules = game, game.rules
        self.tables: dict[str, Lines] = {}
        content = column(_note(table_notes(rules)), 2, gap=2)
        for table in pay_tables_of(game):
            lines = self.tables[table.wager] = Lines(table.lines)
            extend(content, heading(table.title), lines, _note(table.notes), 6)
        self._chart_title, self._chart_lines = heading(""), Lines({})
        self._chart = holding(column(self._chart_title, self._chart_lines, 6, gap=2))
        self._chart.hide()
        self._hand_order = _note(words_for(game).basics)
        extend(
            content,
            self._chart,
            heading(_("Hands")),
            self._hand_order,
            STRETCH,
        )
        self._scroller = Scroller(content)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._reveal_chart)
        self._cover = _note(_("The pay tables come back with the answer."))
        layout = column(self._scroller, self._cover)
        self._cover.hide()
        layout.setContentsMargins(6, 10, 4, 8)
        self.setLayout(layout)
        self.setFixedWidth(212)
        for label in self.findChildren(Text):
            label.setContentsMargins(_PADDING, 0, _PADDING, 0)

    def cover(self, is_covered: bool) -> None:
        self._scroller.setVisible(not is_covered)
        self._cover.setVisible(is_covered)

    def follow(self, verdict: Verdict | None) -> None:
        """Lights what a verdict used. With none, it gives nothing away."""
        lit = dict(verdict.pay_lines) if verdict else {}
        for bet, table in self.tables.items():
            table.light(lit.get(bet, ""))
        for bet in list(lit)[:1]:
            self.bring_into_view(bet)
        if verdict and verdict.chart:
            line, band = verdict.chart
            self._chart_title.setText(line_title(line).upper())
            self._chart_lines.show_lines(
                {
                    each.choice: (
                        capitalised(band_hands(self._game, line, each)),
                        choice_label(each.choice),
                    )
                    for each in reversed(line.bands)
                }
            )
            self._chart_lines.light(band.choice)
        # Below long pay tables nobody would see it, and making room for it slows the verdict.
        in_view = all(table.geometry().bottom() < self.height() for table in self.tables.values())
        self._chart.setVisible(bool(verdict and verdict.chart) and in_view)

    def _reveal_chart(self) -> None:
        if self._chart.isVisible():
            self._scroller.ensureWidgetVisible(self._chart, 0, 0)

    def bring_into_view(self, bet: str) -> None:
        if bet == HAND_ORDER:  # once it has been laid out
            QTimer.singleShot(0, self, lambda: self._scroller.ensureWidgetVisible(self._hand_order))
        elif table := self.tables.get(bet):
            self._scroller.ensureWidgetVisible(table, 0, 26)

    def rewind(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)
