"""Words and buttons that grow with a large window, so that they do not look lost in it."""

from typing import TypeVar, cast

from PySide6.QtCore import QMargins, QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.text import Text

Measure = TypeVar("Measure", int, QMargins)


def _usual(owner: QObject, name: str, present: Measure) -> Measure:
    """What it was before it first grew."""
    if owner.property(f"usual {name}") is None:
        owner.setProperty(f"usual {name}", present)
    return cast(Measure, owner.property(f"usual {name}"))


def growth_of(widget: QWidget) -> float:
    return theme.growth(widget.window().width(), widget.window().height())


def grow(widget: QWidget) -> None:
    """Labels that are placed by hand, and not by a layout, are left to whoever places them."""
    growth = growth_of(widget)
    for button in widget.findChildren(Button):
        button.grow(growth)
    for box in widget.findChildren(QBoxLayout):
        margins, gap = (
            _usual(box, "margins", box.contentsMargins()),
            _usual(box, "gap", box.spacing()),
        )
        box.setContentsMargins(margins * growth)
        box.setSpacing(round(gap * growth))
    for label in widget.findChildren(Text):
        if (parent := label.parentWidget()) and parent.layout():
            usual = _usual(label, "size", label.size_px)
            label.restyle(round(usual * growth), label.tone, bold=label.bold)


class Growing(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        grow(self)
