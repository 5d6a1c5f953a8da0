"""Keys. A key presses the visible button that shows it, so the two can never disagree."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

_NAMES: dict[int, str] = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Backspace: "Backspace",
}
_SEE_THROUGH = Qt.WidgetAttribute.WA_TransparentForMouseEvents
_MODIFIERS = {
    Qt.KeyboardModifier.ControlModifier: "Ctrl+",
    Qt.KeyboardModifier.AltModifier: "Alt+",
    Qt.KeyboardModifier.MetaModifier: "Meta+",
}


def key_name(event: QKeyEvent) -> str:
    """Shift and the number pad make no difference: some keyboards need Shift for a digit."""
    name = _NAMES.get(event.key()) or QKeySequence(event.key()).toString()
    held = event.modifiers()
    if name == "," and held & Qt.KeyboardModifier.KeypadModifier:  # the decimal key, in Europe
        name = "."
    return "".join(prefix for modifier, prefix in _MODIFIERS.items() if held & modifier) + name


def number_key(place: int, modifier: str = "") -> str:
    """The key of an item in a list, counting from 0. Beyond the ninth there is none.

    >>> number_key(0), number_key(8, "Ctrl+"), number_key(9)
    ('1', 'Ctrl+9', '')
    """
    return f"{modifier}{place + 1}" if place < 9 else ""


class Control(QAbstractButton):
    """Anything that can be clicked, tabbed to, or pressed by its own key."""

    repeats = False  # whether the second click of a double click counts

    def __init__(self, key: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.key = key
        self.label = ""
        self.other_keys: tuple[str, ...] = ()
        # A click must not take the focus, or Space would press this again and not go on.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_label(self, label: str) -> None:
        if label == self.label:
            return
        self.label = label
        self.setText(label.replace("&", "&&"))  # or Qt would make a shortcut of it
        self.setAccessibleName(label)

    def set_pointable(self, pointable: bool) -> None:
        """When it is not, a click goes to whatever lies behind it."""
        if pointable != self.isEnabled() or pointable == self.testAttribute(_SEE_THROUGH):
            self.setEnabled(pointable)
            self.setAttribute(_SEE_THROUGH, not pointable)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # By the second click, another question's button may be under the pointer.
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in ("Enter", "Space"):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def live_controls(root: QWidget) -> list[Control]:
    return [
        control
        for control in root.findChildren(Control)
        if control.key
        and control.isVisible()
        and control.isEnabled()
        and control.window() is root.window()
    ]


def press_control(root: QWidget, name: str) -> bool:
    for control in live_controls(root):
        if name == control.key or name in control.other_keys:
            control.click()
            return True
    return False
