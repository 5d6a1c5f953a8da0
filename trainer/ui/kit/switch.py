"""A choice among a few values, side by side."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.engine.words import labelled
from trainer.language import _
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import STRETCH, row

Chosen = TypeVar("Chosen")


def off_on() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}


def stepper(name: str, key: str, step: Action) -> Button:
    """Returns the button, with its key, that steps through a row of choices."""
    button = Button(name, key, step, Style.NAME)
    button.repeats = True
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


class Switch(QWidget, Generic[Chosen]):
    """A row of choices. Tab stops at the chosen value only, and the arrow keys change it."""

    def __init__(
        self,
        name: str,
        key: str,
        labels: Mapping[Chosen, str],
        value: Chosen,
        changed: Callable[[Chosen], object],
        name_width: int = 0,
    ) -> None:
        """Makes the row. The name shows only with a key, as a button that steps through it."""
        super().__init__()
        self.value = value
        self._values, self._changed = list(labels), changed
        self._group = QButtonGroup(self)
        for index, (each, label) in enumerate(labels.items()):
            button = Button(label, look=Style.LINK, parent=self)
            button.setAccessibleName(labelled(name, label))
            button.setCheckable(True)
            button.setAutoExclusive(True)  # or the arrows would skip what is not a tab stop
            button.setChecked(each == value)
            self._group.addButton(button, index)
        self._group.idToggled.connect(self._toggled)
        self._move_tab_stop()
        layout = row(*self._group.buttons(), STRETCH, gap=2)
        if key:
            named = stepper(name, key, self._step)
            named.setMinimumWidth(max(name_width, named.sizeHint().width()))
            layout = row(named, layout, gap=8)
        self.setLayout(layout)

    def _step(self) -> None:
        self._group.button((self._group.checkedId() + 1) % len(self._values)).setChecked(True)

    def _toggled(self, index: int, on: bool) -> None:
        if on:
            self.value = self._values[index]
            self._move_tab_stop()
            self._changed(self.value)

    def _move_tab_stop(self) -> None:
        stop = max(0, self._group.checkedId())
        for index, button in enumerate(self._group.buttons()):
            button.setFocusPolicy(
                Qt.FocusPolicy.TabFocus if index == stop else Qt.FocusPolicy.NoFocus
            )
