"""A rule set to choose."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.engine.words import with_semicolons
from trainer.training.study.rule_picker import edge_warning
from trainer.ui.features.rules.chip_row import ChipRow
from trainer.ui.kit import theme
from trainer.ui.kit.control import Action, Control
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.long_work import Background
from trainer.ui.kit.painting import fill_rounded, outline_rounded, painting
from trainer.ui.kit.text import Text


class TableTile(Control):
    grew = Signal()

    def __init__(
        self, rules: Rules, note: str, key: str, action: Action, *, lit: bool, chips: bool = False
    ) -> None:
        super().__init__(key)
        self._rules, self._lit = rules, lit
        self.set_label(rules.title)
        self.setAccessibleName(with_semicolons((rules.title, note)))
        self.clicked.connect(lambda: action())
        self._warning = Text("", theme.SMALL - 1, "wrong", wrap=True)
        title = Text(rules.title, theme.SMALL, bold=True, wrap=True)
        self.setLayout(
            column(
                row((title, 1), Text(key, theme.SMALL - 1, "muted")),
                Text(note, theme.SMALL - 1, "muted", wrap=True),
                self._warning,
                STRETCH,
                *([ChipRow(rules, 38)] if chips else []),
                gap=2,
                margin=9,
            )
        )
        self._warning.hide()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def warn_of_edge(self) -> None:
        Background(self, self._warn).calculate(partial(edge_warning, game_for(self._rules)))

    def _warn(self, warning: str) -> None:
        self._warning.setText(warning)
        self._warning.setVisible(bool(warning))
        self.setAccessibleDescription(warning)
        if warning:
            self.grew.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with painting(self) as painter:
            surface = "raised" if self._lit or self.underMouse() else "panel"
            fill_rounded(painter, box, theme.colour(surface), 10)
            if self.hasFocus() or self._lit:
                tone = "text" if self.hasFocus() else "accent"
                outline_rounded(painter, box, theme.colour(tone), 10)
