"""How the trainer looks, and the way to the backups."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.ui.features.settings.recovery import choose_backup
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.switch import off_on
from trainer.ui.play.preference_panel import PreferencePanel
from trainer.ui.state import preferences
from trainer.ui.state.current import State


def show_settings(parent: QWidget, state: State) -> None:
    window, before = parent.window(), state.preferences.appearance
    note = _(
        "They are yours alone, and take effect when you close this. With four colours, diamonds "
        "are blue and clubs green; for Prime they still count as red and black."
    )
    settings = PreferencePanel(state, note)
    settings.add(_("Theme"), "T", {False: _("Dark"), True: _("Light")}, preferences.LIGHT)
    settings.add(_("Larger text"), "L", off_on(), preferences.LARGE_TEXT)
    settings.add(_("Four colours"), "F", off_on(), preferences.FOUR_COLOURS)
    settings.add(_("Less motion"), "M", {True: _("Off"), False: _("On")}, preferences.MOTION)

    def closed() -> None:
        if state.preferences.appearance != before:
            state.changed.emit()

    dialog = Dialog(window, _("Settings"), settings)
    dialog.finished.connect(closed)
    dialog.offer(
        _("Restore a backup"), "R", lambda: choose_backup(window, state), Look.PLAIN
    ).open()
