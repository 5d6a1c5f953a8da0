"""The list of keys that F1 shows."""

from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.ui.features.help.about import show_about
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.layout import STRETCH, Scroller, column, extend, row
from trainer.ui.kit.text import Text, heading
from trainer.ui.state.routes import PAGES

_COLUMNS: tuple[dict[str, dict[str, str]], ...] = (
    {
        "Anywhere": {
            **{f"Ctrl+{index}": title for index, title in enumerate(PAGES.values(), 1)},
            "Ctrl+R": "Change the rules",
            "Ctrl+T": "Change trainee, or save a progress file",
            "Ctrl+K": "Settings and backups",
            "Tab": "Move between buttons; ← and → change a setting",
            "F1": "This list",
        },
        "In a set": {
            "Space": "Next hand",
            "H": "Show or hide the placard",
            "Esc": "End the set",
        },
    },
    {
        "Reading": {
            "1 to 8": "A poker hand's class",
            "0 to 9": "A total or an amount, then Enter",
            "N": "A natural",
            "Y  N": "Qualifies; does not",
            "P  D  U  N": "Player wins; dealer wins; push; dealer does not qualify",
        },
        "The player's seat": {
            "P  F": "Play; fold",
            "M": "Bet the maximum, where allowed",
            "1  2  3": "Pick a card, then Enter",
        },
    },
    {
        "Settling": {
            "T  U  N": "Take; push; nothing due",
            "W R G K V": "Cut white, red, green, black or violet; higher chips show theirs",
            "Backspace": "Undo",
            "Enter": "Pay, or approve",
            "A  P  B": "The Ante, Play or Ante Bonus",
            "S  D  F": "The other side bets",
        },
        "At the table": {
            "Alt+1 to 7": "A seat",
            "Space": "Deal; turn your cards; finish a seat",
            "X": "Have a bet corrected",
            "C": "Call the floor",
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


def show_keys(parent: QWidget, data_folder: Path, replay_tour: Action | None) -> None:
    columns = row(gap=24)
    for groups in _COLUMNS:
        listing = column(gap=4)
        for title, keys in groups.items():
            extend(listing, heading(title), _group(keys), 8)
        extend(columns, (extend(listing, STRETCH), 1))
    scroller = Scroller(columns)
    dialog = Dialog(parent, "Help: the keys", (scroller, 1))
    dialog.offer("About", "A", lambda: show_about(parent, data_folder), Look.PLAIN)
    if replay_tour:
        dialog.offer("Show the narrated hand", "N", replay_tour, Look.PLAIN)
    dialog.resize(960, 510)
    scroller.setFocus()
    dialog.open()
