"""Uses the real window as a person does: by what can be seen, with the mouse and keys."""

import time

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from trainer.storage.people.preferences import Appearance
from trainer.ui.felt.felt import Felt
from trainer.ui.felt.looks import WordsLook
from trainer.ui.kit import painting, theme
from trainer.ui.kit.control import Control
from trainer.ui.kit.layout import Scroller
from trainer.ui.kit.progress import ProgressDialog
from trainer.ui.kit.text import Fitted
from trainer.ui.play.page import Page
from trainer.ui.shell.launch import plan_launch
from trainer.ui.shell.window import Window

LEFT_BUTTON, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def settle_down():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class User:
    def __init__(
        self, database, name="Ana", rules=None, place=None, seed=1, size=(1024, 560), language=None
    ):
        """`language` is as `--language` gives it."""
        theme.apply(Appearance())
        self.window = Window(
            database, plan_launch(database, name, rules, place, seed, language), []
        )
        self.window.resize(*size)
        self.window.show()
        self.window.begin()
        self.window.activateWindow()
        QTest.qWaitForWindowExposed(self.window)
        settle_down()

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    @property
    def state(self):
        return self.window.frame.state

    @property
    def view(self):
        return self.window.frame.page.run_view

    def _target(self):
        """First does a window manager's job: shortcuts work only in the active window."""
        front = self.front
        if not front.isActiveWindow() and not isinstance(front, QMenu):
            front.activateWindow()
            assert QTest.qWaitForWindowActive(front)
        return front.focusWidget() or front

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key.replace("Enter", "Return"))[0]
            QTest.keyClick(self._target(), combination.key(), combination.keyboardModifiers())
            settle_down()

    def hold(self, key, repeats=5):
        self.press(key)
        for _ in range(repeats):
            QTest.simulateEvent(self._target(), True, QKeySequence(key)[0].key(), NO_KEY, "", True)
            settle_down()

    def type(self, text):
        for char in text:
            QApplication.sendEvent(self._target(), QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEY, char))
        settle_down()

    def visible(self, kind=QWidget):
        return [widget for widget in self.front.findChildren(kind) if widget.isVisible()]

    def control(self, words):
        controls = self.visible(Control) + self.visible(QCheckBox)
        live = [control for control in controls if control.isEnabled()]
        named = [control for control in live if control.accessibleName().startswith(words)]
        assert named, f"no {words!r} among {[control.accessibleName() for control in live]}"
        pages = self.window.findChildren(Page)  # the sidebar's Play is not the bet of that name

        def closeness(control):
            is_on_a_page = any(page.isAncestorOf(control) for page in pages)
            return len(control.accessibleName().split(";")[0]), not is_on_a_page

        return min(named, key=closeness)

    def keys_on_show(self):
        return [each.key for each in self.visible(Control) if each.key and each.isEnabled()]

    def _point(self, target):
        widget = self.control(target) if isinstance(target, str) else target
        return widget.mapTo(self.front, widget.rect().center())

    def click(self, *targets):
        """Through the window, so that a control that is covered or off screen is missed."""
        for target in targets:
            QTest.mouseClick(self.front.windowHandle(), LEFT_BUTTON, NO_KEY, self._point(target))
            settle_down()

    def set_options(self, *settings):
        self.click("Options", *settings, "Close")

    def choose_tab(self, title):
        [bar] = self.visible(QTabBar)
        index = [bar.tabText(index) for index in range(bar.count())].index(title)
        point = bar.mapTo(self.front, bar.tabRect(index).center())
        QTest.mouseClick(self.front.windowHandle(), LEFT_BUTTON, NO_KEY, point)
        settle_down()

    def double_click(self, target):
        QTest.mouseDClick(self.front.windowHandle(), LEFT_BUTTON, NO_KEY, self._point(target))
        settle_down()

    def choose_from_menu(self, words):
        menu = self.front
        menu.setActiveAction(next(item for item in menu.actions() if words in item.text()))
        self.press("Enter")

    def choose_files(self, *paths):
        dialog = self.front
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(
            " ".join(f'"{p}"' for p in paths) if paths[1:] else str(paths[0])
        )
        dialog.accept()
        settle_down()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        how = (Qt.DropAction.CopyAction, data, LEFT_BUTTON, NO_KEY)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPoint(300, 300), *how))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(300, 300), *how))
        settle_down()

    def wait_for_job(self):
        while isinstance(self.front, ProgressDialog):
            time.sleep(0.01)
            settle_down()

    def wait_for_sync(self):
        while self.window.auto_sync.is_busy:
            time.sleep(0.01)
            settle_down()

    def enter(self, *texts):
        """Types each, and presses Enter after it."""
        for text in texts:
            self.type(text)
            self.press("Enter")

    def fill(self, name, text):
        [field] = [each for each in self.visible(QLineEdit) if each.accessibleName() == name]
        field.setFocus()
        field.selectAll()
        self.press("Del")
        self.type(text)

    def text(self):
        return "\n".join(label.text() for label in self.visible(QLabel))

    def cut_off(self):
        """The text that does not fit, even below the fold: paragraphs, and lines that end in …"""
        lines, cut_short, scrap = [], painting.cut_short, QPixmap(1, 1)

        def noting(text, *how):
            lines.append(text)
            return cut_short(text, *how)

        painting.cut_short = noting  # by hand: the benchmarks would weigh a mocking library too
        try:
            for widget in (self.front, *(each.widget() for each in self.visible(Scroller))):
                widget.grab()
            for piece in (piece for felt in self.visible(Felt) for piece in felt.laid_out.pieces):
                if isinstance(piece.look, WordsLook):  # which is otherwise drawn once, and kept
                    with painting.painting(scrap) as painter:
                        piece.look.draw(painter)
        finally:
            painting.cut_short = cut_short
        paragraphs = [text.text() for text in self.visible(Fitted) if not text.fitting_size()]
        return [*dict.fromkeys(lines), *paragraphs]

    @property
    def felt(self):
        [felt] = self.visible(Felt)
        return felt

    def cards(self, whose="player"):
        pieces = self.felt.laid_out.pieces
        return [piece.look.card for piece in pieces if piece.name[:2] == (whose, "card")]

    def drag(self, target, by):
        start, window = self._point(target), self.front.windowHandle()
        QTest.mousePress(window, LEFT_BUTTON, NO_KEY, start)
        for share in (0.5, 1):
            QTest.mouseMove(window, start + by * share)
        QTest.mouseRelease(window, LEFT_BUTTON, NO_KEY, start + by)
        settle_down()

    def click_bare_cloth(self):
        """Anywhere that leans back from a seat."""
        cloth = self.control("Look at the whole table")
        grid = (
            QPoint(x, y) for y in range(5, cloth.height(), 20) for x in range(5, cloth.width(), 20)
        )
        point = next(point for point in grid if self.felt.childAt(point) is cloth)
        QTest.mouseClick(
            self.front.windowHandle(), LEFT_BUTTON, NO_KEY, self.felt.mapTo(self.front, point)
        )
        settle_down()

    def drag_to_tray(self, target):
        tray = self.felt.mapTo(self.front, self.felt.laid_out.tray.center().toPoint())
        self.drag(target, tray - self._point(target))

    def let_it_move(self):
        while any(felt.is_moving for felt in self.visible(Felt)):
            QTest.qWait(10)

    def leave(self):
        self.window.close()
        self.window.shut_down()
        settle_down()
