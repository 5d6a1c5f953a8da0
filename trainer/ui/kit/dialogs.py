"""Small windows in the theme. None blocks: each reports back through its buttons."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from trainer.engine.errors import InputError
from trainer.engine.words import as_sentence
from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.fields import Field
from trainer.ui.kit.flows import Pause
from trainer.ui.kit.keys import AnyKeyboard
from trainer.ui.kit.layout import Item, column
from trainer.ui.kit.text import Text

_WINDOW_SHOWING = QSize(40, 30)  # around the largest dialog
_WIDENING_STEP = 40


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, *body: Item, close: str = "") -> None:
        """Makes a dialog. `close` labels the way out, for one that asks something."""
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(480)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        AnyKeyboard(self)
        self._close = Button(close or _("Close"), "Esc", self.reject)
        self._close.set_key("Esc", "Enter")  # until there is something else to choose
        self._buttons = QDialogButtonBox()
        self._buttons.addButton(self._close, QDialogButtonBox.ButtonRole.RejectRole)
        heading = Text(title, theme.TITLE, bold=True, wrap=True)
        self._body = column(heading, *body, self._buttons, gap=theme.GAP, margin=20)
        self.setLayout(self._body)
        self.setFocus()

    def open(self) -> None:
        """Opens at a size that fits. Qt alone would squash it into two thirds of the screen."""
        window = self.parentWidget()
        room = (window.size() if window else QSize(*theme.SMALLEST_WINDOW)) - _WINDOW_SHOWING
        needed = min(self.minimumSizeHint().width(), theme.SMALLEST_WINDOW[0])
        self.setMinimumWidth(max(self.minimumWidth(), needed))
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            width = self._width_to_fit(room)
            self.resize(width, min(self.heightForWidth(width), room.height()))
        super().open()

    def event(self, event: QEvent) -> bool:
        """Makes room for a message that appears while it is open."""
        is_handled = super().event(event)
        if event.type() is QEvent.Type.LayoutRequest and self.isVisible():
            needed = self._body.minimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))
        return is_handled

    def _width_to_fit(self, room: QSize) -> int:
        """Returns a width, wider than usual if the paragraphs would otherwise be too tall."""
        usual = max(self.minimumWidth(), min(self.sizeHint().width(), room.width()))
        widths = range(usual, room.width() + 1, _WIDENING_STEP)
        return next((each for each in widths if self.heightForWidth(each) <= room.height()), usual)

    def offer(
        self, label: str, key: str, action: Action, look: Style = Style.GOLD, *, closes: bool = True
    ) -> "Dialog":
        """Adds a button that closes the dialog and then acts, or leaves closing to the action."""

        def act() -> None:
            if closes:
                self.accept()
            action()

        self._close.set_key("Esc")
        roles = QDialogButtonBox.ButtonRole
        role = roles.AcceptRole if look is Style.GOLD else roles.ActionRole
        self._buttons.addButton(Button(label, key, act, look), role)
        return self

    def agreed(self, label: str, key: str, look: Style = Style.GOLD) -> Pause[None]:
        """Opens it with one more button. A flow goes on only if that button is pressed."""
        return Pause(lambda go_on: self.offer(label, key, go_on, look).open())


def paragraph(text: str, tone: str = "text") -> Text:
    return Text(text, tone=tone, wrap=True)


def sentence(error: InputError) -> str:
    return as_sentence(str(error))


def tell(parent: QWidget, title: str, text: str) -> None:
    Dialog(parent, title, paragraph(text)).open()


def ask_for_text(
    parent: QWidget,
    title: str,
    text: str,
    longest: int,
    use: Callable[[str], object],
    problem: str = "",
    *,
    kind: type[Field] = Field,
) -> None:
    """Asks again, with the reason, for as long as `use` refuses what was typed."""
    field, window = kind(title, text, longest), parent.window()

    def submit() -> None:
        try:
            use(field.text())
        except InputError as error:
            ask_for_text(window, title, field.text(), longest, use, sentence(error), kind=kind)

    Dialog(window, title, field, paragraph(problem, "wrong"), close=_("Cancel")).offer(
        _("OK"), "Enter", submit
    ).open()
    field.setFocus()
