"""A choice among a few values, side by side."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.layout import STRETCH, row

Chosen = TypeVar("Chosen")
OFF_ON = {False: "Off", True: "On"}


class Switch(QWidget, Generic[Chosen]):
    """Tab stops at the chosen value only, and the arrow keys change it."""

    def __init__(
        self,
        name: str,
        key: str,
        labels: Mapping[Chosen, str],
        value: Chosen,
        changed: Callable[[Chosen], object],
        name_width: int = 0,
    ) -> None:
        """With a key, the name is a button that steps through them; without, it is not shown."""
        super().__init__()
        self.value = value
        self._changed = changed
        self._buttons: dict[Chosen, Button] = {}
        for each, label in labels.items():
            button = self._buttons[each] = Button(label, look=Look.LINK)
            button.setAccessibleName(f"{name}: {label}")
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setChecked(each == value)
            button.toggled.connect(partial(self._toggled, each))
        self._move_tab_stop()
        layout = row(*self._buttons.values(), STRETCH, gap=2)
        if key:
            stepper = self._stepper(name, key)
            stepper.setMinimumWidth(name_width)
            layout = row(stepper, layout, gap=8)
        self.setLayout(layout)

    def _stepper(self, name: str, key: str) -> Button:
        stepper = Button(name, key, self._step, Look.NAME)
        stepper.repeats = True
        stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return stepper

    def _step(self) -> None:
        values = list(self._buttons)
        place = values.index(self.value) + 1 if self.value in values else 0
        self._buttons[values[place % len(values)]].setChecked(True)

    def _toggled(self, value: Chosen, on: bool) -> None:
        if on:
            self.value = value
            self._move_tab_stop()
            self._changed(value)

    def _move_tab_stop(self) -> None:
        stop = self.value if self.value in self._buttons else next(iter(self._buttons))
        for each, button in self._buttons.items():
            button.setFocusPolicy(
                Qt.FocusPolicy.TabFocus if each == stop else Qt.FocusPolicy.NoFocus
            )


class Tabs(Switch[str]):
    """The key comes last, where it cannot be taken for a tab."""

    def __init__(
        self, labels: Mapping[str, str], value: str, changed: Callable[[str], object]
    ) -> None:
        super().__init__("Show", "", labels, value, changed)
        layout = self.layout()
        assert layout is not None
        layout.addWidget(self._stepper("Next tab", "S"))
