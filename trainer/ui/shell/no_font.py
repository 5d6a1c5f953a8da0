"""Says why the window is not in the language that was asked for."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import row
from trainer.ui.kit.text import Text


class NoFontBanner(QWidget):
    def __init__(self, reason: str, dismiss: Action) -> None:
        super().__init__()
        words = Text(reason, theme.SMALL, "accent", wrap=True)
        layout = row((words, 1), Button(_("Close"), "F8", dismiss, Look.LINK), gap=theme.GAP)
        layout.setContentsMargins(16, 2, 8, 2)
        self.setLayout(layout)
