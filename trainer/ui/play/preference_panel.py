"""A panel of switches, each tied to one of the trainee's preferences."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout

from trainer.training.dealing.staking import StakeLevel
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Action
from trainer.ui.kit.layout import Panel, column
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text
from trainer.ui.state.current import State

STAKE_LEVELS = {level: level.capitalize() for level in StakeLevel}


class PreferencePanel(Panel):
    def __init__(
        self, state: State, note: str, *, across: int = 1, changed: Action = lambda: None
    ) -> None:
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        small_print = Text(note, theme.SMALL, "muted", wrap=True)
        small_print.setContentsMargins(12, 2, 12, 4)
        super().__init__(column(self._grid, small_print, gap=2, margin=8))
        self._state, self._across, self._changed = state, across, changed

    def add(self, name: str, key: str, labels: Mapping[Any, str], path: str) -> None:
        """`path` names the preference, as in "motion" or "drills.length"."""
        state, (group, _, field) = self._state, path.rpartition(".")

        def holder() -> Any:
            return getattr(state.preferences, group) if group else state.preferences

        def choose(value: object) -> None:
            change = {field: value}
            state.prefer(**({group: replace(holder(), **change)} if group else change))
            self._changed()

        switch = Switch(name, key, labels, getattr(holder(), field), choose, name_width=146)
        self._grid.addWidget(switch, *divmod(self._grid.count(), self._across))
