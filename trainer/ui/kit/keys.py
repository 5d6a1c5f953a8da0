"""Keys as Qt shortcuts. Each belongs to a widget, and works while that is shown and enabled."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from trainer.ui.kit.key_names import is_renamed, key_name

PRESSING_KEYS = ("Enter", "Space")  # for the button with the focus, before any that shows them


def _sequences(name: str) -> list[QKeySequence]:
    """Returns Qt's sequences for a key. Enter has two: the main key and the number pad's."""
    return [QKeySequence(each) for each in dict.fromkeys((name.replace("Enter", "Return"), name))]


def set_keys(shortcut: QShortcut, names: Iterable[str]) -> None:
    shortcut.setKeys([sequence for name in names if name for sequence in _sequences(name)])


def add_shortcut(owner: QWidget, names: Iterable[str], action: Callable[[], object]) -> QShortcut:
    shortcut = _Shortcut(owner, action)
    set_keys(shortcut, names)
    return shortcut


class _Shortcut(QShortcut):
    def __init__(self, owner: QWidget, action: Callable[[], object]) -> None:
        super().__init__(owner)
        self.owner, self._action = owner, action
        self.setAutoRepeat(False)  # a held key answers once
        self.activated.connect(self.act)
        self.activatedAmbiguously.connect(self.act)

    def act(self) -> None:
        # Qt lets a key through to the window in the moment before its dialog has the focus.
        if QApplication.activeModalWidget() in (None, self.owner.window()):
            self._action()


def press_control(window: QWidget, name: str) -> bool:
    """Sets off the window's shortcut of that name. Returns whether there is one."""
    for shortcut in window.findChildren(_Shortcut):
        owner = shortcut.owner
        live = owner.isVisible() and owner.isEnabled() and owner.window() is window
        if live and QKeySequence(name) in shortcut.keys():  # noqa: SIM118
            shortcut.act()
            return True
    return False


class AnyKeyboard(QObject):
    """Makes a window's shortcuts follow `key_name` where Qt would follow the layout.

    It sees only the keys that the focused widget passes on, so typing in a field is left alone.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._last_release = (0, 0)
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(window, QWidget)):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._last_release = (event.nativeScanCode(), event.timestamp())
            return False
        repeat = self._is_repeat(event)
        if event.type() == QEvent.Type.KeyPress:
            return repeat or (is_renamed(event) and self._press(window, event))
        on_a_button = isinstance(window.focusWidget(), QAbstractButton)
        if repeat or is_renamed(event) or (on_a_button and key_name(event) in PRESSING_KEYS):
            event.accept()  # Qt then looks for no shortcut, and sends a key press
            return True
        return False

    def _press(self, window: QWidget, event: QKeyEvent) -> bool:
        """Presses the control for a key. Shift counts only for a control that asks for it."""
        name, shifted = key_name(event), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if shifted and press_control(window, f"Shift+{name}"):
            return True
        return press_control(window, name)

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """Returns whether a key press comes from a held key.

        X11 repeats a key as a release and a press at one instant, which a busy Qt can miss.
        """
        stroke = (event.nativeScanCode(), event.timestamp())
        return event.isAutoRepeat() or (all(stroke) and stroke == self._last_release)
