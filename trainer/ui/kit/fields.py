"""Qt's own controls, in the theme."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QMargins, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.growing import Grows, growth_of

_LONGEST_ITEM = 100
_FIELD_PADDING = QMargins(8, 5, 8, 5)
_ITEM_PADDING = (8, 22, 8, 12)  # clockwise from the top


class Field(Grows, QLineEdit):
    _usual_size = 0

    def __init__(self, name: str, text: str = "", longest: int = 200) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setMaxLength(longest)
        self.setStyleSheet(theme.control_style())

    def fit_growth(self) -> None:
        self._usual_size = self._usual_size or self.font().pixelSize()
        self.setFont(theme.exact_font(self.grown(self._usual_size)))
        self.setTextMargins(_FIELD_PADDING * (self.growth - 1))  # the style's own does not grow


class LatinField(Field):
    """For cards, amounts and codes, whose keys an input method would turn into Chinese."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, /, *rest: Any) -> Any:
        return query != Qt.InputMethodQuery.ImEnabled and super().inputMethodQuery(query, *rest)


class Menu(QMenu):
    """Opens under a button, without blocking, and goes away when closed."""

    def __init__(self, button: QWidget) -> None:
        super().__init__(button)
        self._button = button
        growth = growth_of(button)
        self.setFont(theme.font(round(theme.BODY * growth)))
        padding = " ".join(f"{round(side * growth)}px" for side in _ITEM_PADDING)
        self.setStyleSheet(f"{theme.control_style()} QMenu::item {{ padding: {padding} }}")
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
