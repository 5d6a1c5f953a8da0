"""A panel of switches, each tied to one of the trainee's preferences."""

from collections.abc import Callable, Mapping

from trainer.language import _, pgettext
from trainer.training.skills.dealing.staking import StakeLevel
from trainer.ui.kit import theme
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import Panel, column
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text
from trainer.ui.state.current import State
from trainer.ui.state.preferences import Preference, Value


def stake_levels() -> dict[StakeLevel, str]:
    return {
        StakeLevel.FLAT: pgettext("the size of bets", "Minimum"),
        StakeLevel.REALISTIC: _("Usual"),
        StakeLevel.AWKWARD: _("Awkward"),
    }


def about_stakes() -> str:
    return _("Usual bets are round amounts. Awkward bets mix the colours.")


def about_shuffling() -> str:
    return _("When this is off, you get more of the hands that dealers get wrong.")


class PreferencePanel(Panel):
    def __init__(self, state: State, *, changed: Action = lambda: None) -> None:
        self._settings = column(gap=2, margin=8)
        super().__init__(self._settings)
        self._state, self._changed = state, changed

    def add(
        self,
        name: str,
        key: str,
        labels: Mapping[Value, str],
        preference: Preference[Value],
        about: str = "",
    ) -> None:
        def choose(value: Value) -> None:
            self._state.prefer(preference, value)
            self._changed()

        self.add_switch(name, key, labels, preference.read(self._state.preferences), choose, about)

    def add_switch(
        self,
        name: str,
        key: str,
        labels: Mapping[Value, str],
        chosen: Value,
        choose: Callable[[Value], object],
        about: str = "",
    ) -> None:
        switch = Switch(name, key, labels, chosen, choose, name_width=164)
        setting = column(switch, gap=0)
        if about:
            switch.setAccessibleDescription(about)
            told = Text(about, theme.SMALL, "muted", wrap=True)
            told.setContentsMargins(12, 0, 12, 8)
            setting.addWidget(told)
        self._settings.addLayout(setting)
