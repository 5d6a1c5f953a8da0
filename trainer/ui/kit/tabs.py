"""Qt's tab bar, with the key that steps through it."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget

from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.growing import Grows
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.switch import stepper

Tab = TypeVar("Tab")


class Tabs(Grows, QWidget, Generic[Tab]):
    def __init__(
        self, labels: Mapping[Tab, str], value: Tab, changed: Callable[[Tab], object]
    ) -> None:
        super().__init__()
        self._values, self._changed = list(labels), changed
        bar = self._bar = QTabBar()
        bar.setAccessibleName(_("Tabs"))
        bar.setStyleSheet(theme.control_style())
        bar.setFont(theme.font(theme.SMALL, bold=True))
        bar.setCursor(Qt.CursorShape.PointingHandCursor)
        bar.setDrawBase(False)
        bar.setExpanding(False)
        for label in labels.values():
            bar.addTab(label)
        bar.setCurrentIndex(self._values.index(value))
        bar.currentChanged.connect(self._turned)
        # The key comes last, where it cannot be taken for a tab.
        self.setLayout(row(bar, STRETCH, stepper(_("Next tab"), "S", self._step)))

    def fit_growth(self) -> None:
        padding = f"QTabBar::tab {{ padding: {self.grown(5)}px {self.grown(10)}px }}"
        self._bar.setStyleSheet(theme.control_style() + padding)
        self._bar.setFont(theme.font(self.grown(theme.SMALL), bold=True))

    @property
    def value(self) -> Tab:
        return self._values[self._bar.currentIndex()]

    def _step(self) -> None:
        self._bar.setCurrentIndex((self._bar.currentIndex() + 1) % self._bar.count())

    def _turned(self) -> None:
        self._changed(self.value)
