"""The list of keys that F1 shows."""

from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.language import _
from trainer.ui.features.help.about import show_about
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.layout import STRETCH, Scroller, column, extend, row
from trainer.ui.kit.text import Text, heading
from trainer.ui.state.routes import PAGES


def _columns() -> tuple[dict[str, dict[str, str]], ...]:
    return (
        {
            _("Anywhere"): {
                **{f"Ctrl+{index}": _(title) for index, title in enumerate(PAGES.values(), 1)},
                "Ctrl+R": _("Change the rules"),
                "Ctrl+T": _("Change trainee, or save a progress file"),
                "Ctrl+K": _("Settings and backups"),
                "Tab": _("Move between buttons; ← and → change a setting"),
                "F1": _("This list"),
            },
            _("In a set"): {
                "Space": _("Next hand"),
                "H": _("Show or hide the pay tables"),
                "Esc": _("End the set"),
            },
        },
        {
            _("Reading"): {
                _("1 to 8"): _("A poker hand's class"),
                _("0 to 9"): _("A total or an amount, then Enter"),
                "N": _("A natural"),
                "Y  N": _("Qualifies; does not"),
                "P  D  U  N": _("Player wins; dealer wins; push; dealer does not qualify"),
            },
            _("The player's seat"): {
                "P  F": _("Play; fold"),
                "M": _("Bet the maximum, where allowed"),
                "1  2  3": _("Pick a card, then Enter"),
            },
        },
        {
            _("Settling"): {
                "T  U  N": _("Take; push; nothing due"),
                "W R G K V": _("Cut white, red, green, black or violet; higher chips show theirs"),
                _("Shift, Alt"): _("With a chip's key: a cut; a stack of twenty"),
                "Z": _("Size in: match the bet"),
                "Backspace": _("Undo"),
                "Enter": _("Pay, or approve"),
                "A  P  B": _("The Ante, Play or Ante Bonus"),
                "S  D  F": _("The other side bets"),
            },
            _("At the table"): {
                _("Alt+1 to 7"): _("A seat; Alt+0 is the whole table"),
                "Space": _("The next step of the round"),
                "S": _("Drop the cash"),
                "X": _("Have a bet corrected"),
                "C": _("Call the floor, or have a pay approved"),
                "←  →  ↓": _("After a round: back; forward; the next error"),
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
    for groups in _columns():
        listing = column(gap=4)
        for title, keys in groups.items():
            extend(listing, heading(title), _group(keys), 8)
        extend(columns, (extend(listing, STRETCH), 1))
    scroller = Scroller(columns)
    dialog = Dialog(parent, _("Help: the keys"), (scroller, 1))
    dialog.offer(_("About"), "A", lambda: show_about(parent, data_folder), Look.PLAIN)
    if replay_tour:
        dialog.offer(_("Show the narrated hand"), "N", replay_tour, Look.PLAIN)
    dialog.resize(960, 510)
    scroller.setFocus()
    dialog.open()
