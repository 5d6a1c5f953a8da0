"""What every button, card and betting circle is built on."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

from trainer.language import _
from trainer.ui.kit.key_names import key_caption, key_name
from trainer.ui.kit.keys import PRESSING_KEYS, add_shortcut, set_keys

Action = Callable[[], object]
_SEE_THROUGH = Qt.WidgetAttribute.WA_TransparentForMouseEvents


class Control(QAbstractButton):
    """Anything that can be clicked, tabbed to, or pressed by its own key."""

    repeats = False  # whether the second click of a double click counts

    def __init__(self, key: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.key = self.label = ""
        self._shortcut: QShortcut | None = None
        self.set_key(key)
        # A click must not take the focus, or Space would press this again and not go on.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_key(self, key: str, *unshown: str) -> None:
        """Sets the key that the control shows, and any others that press it too."""
        self.key = key
        if self._shortcut:
            set_keys(self._shortcut, (key, *unshown))
        elif key:
            self._shortcut = add_shortcut(self, (key, *unshown), self.click)

    def set_label(self, label: str) -> None:
        if label == self.label:
            return
        self.label = label
        self.setText(label.replace("&", "&&"))  # or Qt would make a shortcut of it
        self.setAccessibleName(label)

    def set_tip(self, words: str) -> None:
        """Sets a tooltip that names the control's key. The words are never read as markup."""
        key = key_caption(self.key)
        tip = _("{action} (key: {key})").format(action=words, key=key) if key else words
        self.setToolTip(f"<p style='white-space: pre'>{escape(tip)}</p>")

    def set_pointable(self, pointable: bool) -> None:
        """Enables the control, or disables it and lets clicks through to what lies behind."""
        if pointable != self.isEnabled() or pointable == self.testAttribute(_SEE_THROUGH):
            self.setEnabled(pointable)
            self.setAttribute(_SEE_THROUGH, not pointable)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # By the second click, another question's button may be under the pointer.
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in PRESSING_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()
