"""Bringing part of a page into view."""

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget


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
