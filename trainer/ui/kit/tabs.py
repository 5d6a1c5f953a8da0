"""Qt's tab bar, with the key that steps through it."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabBar, QWidget

from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.layout import STRETCH, row
from trainer.ui.kit.painting import text_width
from trainer.ui.kit.switch import stepper

Tab = TypeVar("Tab")

# The padding of a tab, whether the key has its label, and the size of the type. The roomiest first.
_FITS = (
    (10, True, theme.SMALL),
    (7, True, theme.SMALL),
    (7, False, theme.SMALL),
    (4, False, theme.SMALL),
    (3, False, theme.SMALLEST),
)
_BORDERS = 7  # of one tab, with the gap after it


class Tabs(QWidget, Generic[Tab]):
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
        self._stepper = stepper(_("Next tab"), "S", self._step)
        self.setLayout(row(bar, STRETCH, self._stepper, gap=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Long titles give up their padding, then the key's label, then a little of their size."""
        for padding, is_labelled, size in _FITS:
            self._stepper.set_label(_("Next tab") if is_labelled else "→")
            if self._width_with(padding, size) + self._stepper.sizeHint().width() <= self.width():
                break
        self._stepper.setAccessibleName(_("Next tab"))
        self._stepper.updateGeometry()
        style = f"QTabBar::tab {{ padding: 5px {padding}px }}"
        if self._bar.styleSheet() != theme.control_style() + style:  # setting it is slow
            self._bar.setStyleSheet(theme.control_style() + style)
        self._bar.setFont(theme.font(size, bold=True))

    def _width_with(self, padding: int, size: int) -> float:
        titles = map(self._bar.tabText, range(self._bar.count()))
        around = 2 * padding + _BORDERS
        return sum(text_width(title, size, bold=True) + around for title in titles)

    @property
    def value(self) -> Tab:
        return self._values[self._bar.currentIndex()]

    def _step(self) -> None:
        self._bar.setCurrentIndex((self._bar.currentIndex() + 1) % self._bar.count())

    def _turned(self) -> None:
        self._changed(self.value)
