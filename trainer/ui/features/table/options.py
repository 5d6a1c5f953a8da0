"""Who sits at the table, and what they do."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.training.runs.options import ENDLESS
from trainer.ui.kit.control import Action
from trainer.ui.kit.dialogs import Dialog, paragraph
from trainer.ui.kit.switch import off_on
from trainer.ui.play.preference_panel import (
    PreferencePanel,
    about_shuffling,
    about_stakes,
    stake_levels,
)
from trainer.ui.state import preferences
from trainer.ui.state.current import State


def show_options(parent: QWidget, state: State, closed: Action) -> None:
    panel = PreferencePanel(state)
    seats = {count: str(count) for count in range(1, state.game.rules.seats + 1)}
    rounds = {1: "1", 3: "3", 5: "5", 10: "10", ENDLESS: _("Endless")}
    panel.add(_("Players"), "S", seats, preferences.SEATS)
    panel.add(_("Rounds"), "R", rounds, preferences.ROUNDS)
    panel.add(_("Bets"), "K", stake_levels(), preferences.TABLE_STAKES, about_stakes())
    panel.add(
        _("Things go wrong"),
        "I",
        {0: _("Never"), 15: _("Sometimes"), 50: _("Often")},
        preferences.IRREGULAR,
        _("Point to a wrong bet to have it fixed. Call the floor for a misdeal or a late bet."),
    )
    panel.add(_("Real shuffle"), "N", off_on(), preferences.TABLE_NATURAL, about_shuffling())
    manual = _("The steps follow common practice. If your house's manual differs, follow it.")
    dialog = Dialog(parent, _("Table options"), panel, paragraph(manual, "muted"))
    dialog.finished.connect(lambda: closed())
    dialog.open()
