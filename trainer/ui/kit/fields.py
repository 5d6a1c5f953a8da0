"""Qt's own controls, in the theme."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from trainer.ui.kit import theme

_LONGEST_ITEM = 100


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", longest: int = 200) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setMaxLength(longest)
        self.setStyleSheet(theme.control_style())


class LatinField(Field):
    """A field for cards, amounts and codes, which an input method must not turn into Chinese."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, /, *rest: Any) -> Any:
        return query != Qt.InputMethodQuery.ImEnabled and super().inputMethodQuery(query, *rest)


class Menu(QMenu):
    """A menu that opens under a button, without blocking, and goes away when closed."""

    def __init__(self, button: QWidget) -> None:
        super().__init__(button)
        self._button = button
        self.setFont(theme.font())
        self.setStyleSheet(theme.control_style())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def offer(
        self, text: str, action: Callable[[], object] | None, *, current: bool = False
    ) -> QAction:
        item = self.addAction("")
        self.relabel(item, text)
        item.setEnabled(action is not None)
        if action:
            item.triggered.connect(lambda: action())
        if current:
            item.setCheckable(True)
            item.setChecked(True)
            self.setActiveAction(item)
        return item

    def relabel(self, item: QAction, text: str) -> None:
        short = text if len(text) <= _LONGEST_ITEM else f"{text[:_LONGEST_ITEM]}…"
        item.setText(short.replace("&", "&&"))
        if self.isVisible():  # Qt widens an open menu, but leaves it to run off the screen
            room = self.screen().availableGeometry()
            self.move(max(room.left(), min(self.x(), room.right() - self.width())), self.y())

    def open(self) -> None:
        self.popup(self._button.mapToGlobal(QPoint(0, self._button.height() + 4)))
