"""Words and buttons that grow with a large window, so that they do not look lost in it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.text import Text

_USUAL_SIZE = "usual_size"


def growth_of(widget: QWidget) -> float:
    return theme.growth(widget.window().width(), widget.window().height())


def grow(widget: QWidget) -> None:
    """Labels that are placed by hand, and not by a layout, are left to whoever places them."""
    growth = growth_of(widget)
    for button in widget.findChildren(Button):
        button.grow(growth)
    for label in widget.findChildren(Text):
        if (parent := label.parentWidget()) and parent.layout():
            usual = label.property(_USUAL_SIZE) or label.size_px
            label.setProperty(_USUAL_SIZE, usual)
            label.restyle(round(usual * growth), label.tone, bold=label.bold)


class Growing(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        grow(self)
