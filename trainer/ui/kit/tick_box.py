"""Qt's check box, as a line in the theme with a key of its own."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from trainer.ui.kit import theme
from trainer.ui.kit.key_names import key_name
from trainer.ui.kit.keys import PRESSING_KEYS, add_shortcut
from trainer.ui.kit.layout import row
from trainer.ui.kit.text import Line, Text


class TickBox(QCheckBox):
    def __init__(self, label: str, key: str, changed: Callable[[bool], object]) -> None:
        """Makes a box. `changed` hears of clicks and keys, but not of `setChecked`."""
        super().__init__()
        self.setAccessibleName(label)
        self.setStyleSheet(theme.control_style())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        # The box's own text can neither shrink nor wrap, and a translation may need to.
        words, shown_key = Line(label, theme.BODY - 1), Text(key, theme.SMALL - 1, "muted")
        line = row((words, 1), shown_key, gap=4)
        line.setContentsMargins(36, 0, 9, 0)
        self.setLayout(line)
        add_shortcut(self, [key], self.click)
        self.clicked.connect(lambda: changed(self.isChecked()))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click of a double click, which would take the tick away again."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Toggles the tick on Enter as well as Space, as with every other control."""
        if key_name(event) not in PRESSING_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()
