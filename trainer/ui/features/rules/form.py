"""What each step of the editor is built on: controls that write straight into the draft."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from trainer.language import _
from trainer.ui.features.rules.draft import Draft
from trainer.ui.features.rules.field_names import field_label, field_name
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.fields import Field
from trainer.ui.kit.layout import Scroller, Slot, column, holding, row, scroll_to
from trainer.ui.kit.painting import outline_rounded, painting
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Text

Shown = TypeVar("Shown", bound=QWidget)


def question(text: str) -> Text:
    return Text(text, theme.BODY, bold=True, wrap=True)


def hint(text: str) -> Text:
    return Text(text, theme.SMALL - 1, "muted", wrap=True)


def yes_no() -> dict[bool, str]:
    return {True: _("Yes"), False: _("No")}


class Option(Button):
    """A button that is outlined when chosen, so that the choice does not rest on colour alone."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked() and not self.hasFocus():
            with painting(self) as painter:
                outline_rounded(painter, QRectF(self.rect()), theme.colour("accent"), 8)


class Form(QWidget):
    edited = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.fields: dict[str, Field] = {}
        self._updates: list[Action] = []

    def changed(self) -> None:
        self.refresh()
        self.edited.emit()

    def refresh(self) -> None:
        for key, field in self.fields.items():
            if field.text() != self.draft[key]:
                field.setText(self.draft[key])
        for update in self._updates:
            update()

    def set(self, key: str, value: object) -> None:
        self.draft[key] = value
        self.changed()

    def mark(self, refused_key: str) -> None:
        for key, field in self.fields.items():
            if bool(field.property("refused")) != (key == refused_key):
                field.setProperty("refused", key == refused_key)
                field.setStyleSheet(theme.control_style())

    def focus_on(self, key: str = "") -> None:
        """Focuses a field, or else the form: on a button, Enter would press it and not go on."""
        self.fields.get(key, self).setFocus(Qt.FocusReason.TabFocusReason)
        if key in self.fields:
            self.bring_into_view(self.fields[key])

    def bring_into_view(self, widget: QWidget) -> None:
        viewport = self.parentWidget()
        if viewport and isinstance(scroller := viewport.parentWidget(), Scroller):
            scroll_to(scroller, widget)

    def field(self, key: str, blank: str = "", longest: int = 40) -> Field:
        field = self.fields[key] = Field(field_name(key), self.draft[key], longest)
        field.setProperty("compact", True)
        field.setPlaceholderText(blank)
        field.setFont(theme.font(theme.SMALL))
        field.setCursorPosition(0)
        field.textEdited.connect(partial(self.set, key))
        return field

    def captioned(self, key: str, blank: str = "", longest: int = 40) -> QLayout:
        caption = Text(field_label(key), theme.SMALL, "muted")
        return column(caption, self.field(key, blank, longest), gap=2)

    def switch(
        self, key: str, labels: Mapping[Any, str], name: str = "", unset: object = ""
    ) -> Switch[Any]:
        value = unset if self.draft[key] == "" else self.draft[key]
        return Switch(name or field_name(key), "", labels, value, partial(self.set, key))

    def choice(self, key: str, labels: Mapping[Any, str], unset: object = "") -> QWidget:
        label = Text(field_label(key), theme.SMALL, "muted")
        label.setMinimumWidth(130)
        slot = Slot()

        def follow() -> None:  # picking a pay table can change its suit
            value = unset if self.draft[key] == "" else self.draft[key]
            if not isinstance(slot.content, Switch) or slot.content.value != value:
                slot.put(self.switch(key, labels, unset=unset))

        follow()
        self._updates.append(follow)
        return holding(row(label, (slot, 1)))

    def option(self, label: str, choose: Action, is_chosen: Callable[[], bool]) -> Button:
        """Returns a button for a ready-made answer, lit for as long as the draft matches it."""

        def act() -> None:
            choose()
            self.changed()

        button = Option(label, "", act, Style.SMALL)
        button.setCheckable(True)
        self._updates.append(lambda: button.setChecked(is_chosen()))
        return button

    def only(self, applies: Callable[[], bool], widget: Shown) -> Shown:
        self._updates.append(lambda: widget.setVisible(applies()))
        return widget
