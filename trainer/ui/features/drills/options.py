"""How every drill is dealt."""

from PySide6.QtWidgets import QWidget

from trainer.engine.words import seconds_text
from trainer.language import _
from trainer.training.runs.options import ENDLESS
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.switch import off_on
from trainer.ui.play.preference_panel import (
    PreferencePanel,
    about_shuffling,
    about_stakes,
    stake_levels,
)
from trainer.ui.state import preferences
from trainer.ui.state.current import State

_FLASHES_MS = (2000, 1000, 500)


def show_options(parent: QWidget, state: State) -> None:
    panel = PreferencePanel(state)
    lengths = {10: "10", 20: "20", 50: "50", ENDLESS: _("Endless")}
    panel.add(_("Questions"), "L", lengths, preferences.DRILL_LENGTH)
    panel.add(_("Bets"), "K", stake_levels(), preferences.DRILL_STAKES, about_stakes())
    panel.add(_("Real shuffle"), "N", off_on(), preferences.DRILL_NATURAL, about_shuffling())
    panel.add(
        _("Go on by itself"),
        "A",
        off_on(),
        preferences.AUTO_ADVANCE,
        _("After a right answer, the next hand comes without a key."),
    )
    panel.add(
        _("Hide the cards"),
        "F",
        {0: _("Never")} | {ms: seconds_text(ms / 1000, trimmed=True) for ms in _FLASHES_MS},
        preferences.FLASH_MS,
        _("A hand that you must read turns face down after this time."),
    )
    Dialog(parent, _("Drill options"), panel).open()
