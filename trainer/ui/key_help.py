"""The list of keys that F1 shows."""

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.ui import theme
from trainer.ui.dialogs import Dialog
from trainer.ui.places import PAGES
from trainer.ui.widgets.buttons import Action, Look
from trainer.ui.widgets.layout import STRETCH, Scroller, column, extend, row
from trainer.ui.widgets.text import Text, heading

_COLUMNS: tuple[dict[str, dict[str, str]], ...] = (
    {
        "Anywhere": {
            **{f"Ctrl+{place}": title for place, title in enumerate(PAGES.values(), 1)},
            "Ctrl+R": "Change the rules",
            "Tab": "Move between buttons",
            "F1": "This list",
        },
        "In a set": {
            "Space": "Next hand",
            "H": "Show or hide the placard",
            "Esc": "End the set",
        },
    },
    {
        "Build the hand": {
            "1  2  3": "Pick or put back a card",
            "Enter": "Confirm",
            "Backspace": "Clear",
        },
        "Play or fold": {"P": "Play", "F": "Fold", "M": "Bet the maximum, where allowed"},
        "Choosing a drill": {
            "1  2": "Start that drill",
            "L": "Hands in a set",
            "N": "Deal naturally",
            "A  M": "Auto-advance; moving cards",
        },
    },
)


def _group(keys: dict[str, str]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    grid.setColumnMinimumWidth(0, 84)
    grid.setColumnStretch(1, 1)
    for down, (key, action) in enumerate(keys.items()):
        grid.addWidget(Text(key, theme.SMALL, bold=True), down, 0)
        grid.addWidget(Text(action, theme.SMALL, "muted", wrap=True), down, 1)
    return grid


def show_keys(parent: QWidget, replay_tour: Action | None) -> None:
    columns = row(gap=24)
    for groups in _COLUMNS:
        listing = column(gap=4)
        for title, keys in groups.items():
            extend(listing, heading(title), _group(keys), 8)
        extend(columns, (extend(listing, STRETCH), 1))
    scroller = Scroller(columns)
    dialog = Dialog(parent, "Keys", (scroller, 1))
    if replay_tour:
        dialog.offer("Show the narrated hand", "N", replay_tour, Look.PLAIN)
    dialog.resize(720, 500)
    scroller.setFocus()
    dialog.open()
