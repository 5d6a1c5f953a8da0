"""Words and controls that grow with a large window, so that they do not look lost in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from PySide6.QtCore import QMargins, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.painting import painting

Measure = TypeVar("Measure", int, QMargins)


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


def _grown(box: QLayout, name: str, present: Measure, growth: float) -> Measure:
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
        if isinstance(child, Grows):
            child.grow(growth)
    for box in widget.findChildren(QLayout):
        box.setContentsMargins(_grown(box, "margins", box.contentsMargins(), growth))
        if box.spacing() > 0:  # a grid with two different gaps has neither
            box.setSpacing(_grown(box, "gap", box.spacing(), growth))


class Growing(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        grow(self)
