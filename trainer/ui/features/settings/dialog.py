"""How the trainer looks, and the way to the backups."""

from PySide6.QtWidgets import QWidget

from trainer.ui.features.settings.recovery import choose_backup
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.dialogs import Dialog
from trainer.ui.kit.switch import OFF_ON
from trainer.ui.play.preference_panel import PreferencePanel
from trainer.ui.state.current import State


def show_settings(parent: QWidget, state: State) -> None:
    window, before = parent.window(), state.preferences.appearance
    note = (
        "They are yours alone, and take effect when you close this. With four colours, diamonds "
        "are blue and clubs green; for Prime they still count as red and black."
    )
    settings = PreferencePanel(state, note)
    settings.add("Theme", "T", {False: "Dark", True: "Light"}, "appearance.light")
    settings.add("Larger text", "L", OFF_ON, "appearance.large_text")
    settings.add("Four colours", "F", OFF_ON, "appearance.four_colours")
    settings.add("Less motion", "M", {True: "Off", False: "On"}, "motion")

    def closed() -> None:
        if state.preferences.appearance != before:
            state.changed.emit()

    dialog = Dialog(window, "Settings", settings)
    dialog.finished.connect(closed)
    dialog.offer("Restore a backup", "R", lambda: choose_backup(window, state), Look.PLAIN).open()
