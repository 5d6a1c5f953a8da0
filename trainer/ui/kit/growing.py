"""Words and controls that grow with a large window, so that they do not look lost in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from PySide6.QtCore import QMargins, QObject, QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.painting import painting

Measure = TypeVar("Measure", int, QMargins)

_NO_LIMIT = QSize(2**24 - 1, 2**24 - 1)  # Qt's own


class Grows:
    """Mixed into a widget that is written at its usual size, and shown `growth` times as large."""

    growth = 1.0

    def grow(self, growth: float) -> None:
        if growth != self.growth:
            self.growth = growth
            self.fit_growth()

    def fit_growth(self) -> None:
        """Sets whatever size or font depends on `growth`."""
        cast(QWidget, self).updateGeometry()

    def grown(self, pixels: float) -> int:
        return round(pixels * self.growth)

    def usual_box(self) -> QRectF:
        widget = cast(QWidget, self)
        return QRectF(0, 0, widget.width() / self.growth, widget.height() / self.growth)

    @contextmanager
    def usual_painting(self) -> Iterator[tuple[QPainter, QRectF]]:
        """A painter, and the widget's box, in which to draw as if it had not grown."""
        with painting(cast(QWidget, self)) as painter:
            painter.scale(self.growth, self.growth)
            yield painter, self.usual_box()


def growth_of(widget: QWidget) -> float:
    """A dialog or a menu grows with the window that it is over."""
    window = widget.window()
    while parent := window.parentWidget():
        window = parent.window()
    return theme.growth(window.width(), window.height())


def let_limits_grow(widget: QWidget) -> None:
    """Takes its least and greatest sizes, as they are now, to be those for a usual window."""
    widget.setProperty("usual least", widget.minimumSize())
    widget.setProperty("usual most", widget.maximumSize())


def _grown(box: QObject, name: str, present: Measure, growth: float) -> Measure:
    """A measure that is not as it was left here has been set anew, at its usual size."""
    if box.property(f"grown {name}") != present:
        box.setProperty(f"usual {name}", present)
    usual = box.property(f"usual {name}")
    grown = usual * growth if isinstance(usual, QMargins) else round(usual * growth)
    box.setProperty(f"grown {name}", grown)
    return cast(Measure, grown)


def grow(widget: QWidget) -> None:
    """Brings all that is inside the widget to the size that its window calls for."""
    growth, window = growth_of(widget), widget.window()
    if growth == 1 and not window.property("has grown"):
        return  # a small laptop pays nothing for this
    window.setProperty("has grown", True)
    for child in (widget, *widget.findChildren(QWidget)):
        _grow_widget(child, growth)
    for box in widget.findChildren(QLayout):
        _grow_layout(box, growth)


def _grow_widget(widget: QWidget, growth: float) -> None:
    if isinstance(widget, Grows):
        widget.grow(growth)
    if isinstance(widget, QLabel):
        widget.setContentsMargins(_grown(widget, "margins", widget.contentsMargins(), growth))
    if (least := widget.property("usual least")) is not None:
        widget.setMinimumSize(least * growth)
        widget.setMaximumSize((widget.property("usual most") * growth).boundedTo(_NO_LIMIT))


def _grow_layout(box: QLayout, growth: float) -> None:
    box.setContentsMargins(_grown(box, "margins", box.contentsMargins(), growth))
    if isinstance(box, QGridLayout):
        box.setHorizontalSpacing(_grown(box, "gap across", box.horizontalSpacing(), growth))
        box.setVerticalSpacing(_grown(box, "gap down", box.verticalSpacing(), growth))
    elif box.spacing() > 0:
        box.setSpacing(_grown(box, "gap", box.spacing(), growth))


class Growing(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        grow(self)
