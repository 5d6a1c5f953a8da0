"""Bringing part of a page into view, and keeping its scroll bar still."""

from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

_MOST_CHANGES_OF_WIDTH = 12


def scroll_to(scroller: QScrollArea, widget: QWidget) -> None:
    """Waits for the layout, since a widget that has just been shown has no place yet."""

    def scroll() -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        scroller.ensureWidgetVisible(widget, 0, 40)

    QTimer.singleShot(0, widget, scroll)


def scroll_back_to(scroller: QScrollArea, place: int) -> None:
    """For a page that has been made again. `place` is where its scroll bar stood."""

    def scroll() -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        scroller.verticalScrollBar().setValue(place)

    QTimer.singleShot(0, scroller, scroll)


class BarSteadier(QObject):
    """Watches a scroller's content, and keeps the bar on if it comes and goes without end.

    A picture is shorter when narrower, so it may fit only while the bar takes some of its width.
    Left alone, Qt then hides and shows the bar until the stack overflows.
    """

    def __init__(self, scroller: QScrollArea) -> None:
        super().__init__(scroller)
        self._room, self._changes = scroller.size(), 0

    @property
    def _scroller(self) -> QScrollArea:
        return cast(QScrollArea, self.parent())

    def eventFilter(self, _content: QObject, event: QEvent) -> bool:
        if not isinstance(event, QResizeEvent):
            return False
        if self._scroller.size() != self._room:
            if self._changes >= _MOST_CHANGES_OF_WIDTH:
                QTimer.singleShot(0, self, self._let_go)  # in mid-resize, it would clip the content
            self._room, self._changes = self._scroller.size(), 0
        elif event.size().width() != event.oldSize().width():
            self._changes += 1
            if self._changes >= _MOST_CHANGES_OF_WIDTH:
                self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        return False

    def _let_go(self) -> None:
        self._changes = 0
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
