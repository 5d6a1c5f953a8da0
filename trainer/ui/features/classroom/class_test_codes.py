"""Shows a test's code, large enough to read out or to project."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.ui.kit.dialogs import Dialog, paragraph, tell
from trainer.ui.kit.layout import Panel, column
from trainer.ui.kit.painting import CENTRE
from trainer.ui.kit.text import Text

_CODE_SIZE = 110


def show_code(parent: QWidget, title: str, code: str | None) -> None:
    if code is None:
        told = _(
            "A class file holds no codes. Look on the computer where this test was set, "
            "or set a new test here."
        )
        tell(parent, _("The code is not on this computer"), told)
        return
    letters = Text(code, _CODE_SIZE, "on_felt", bold=True)
    letters.setAlignment(CENTRE)
    told = _("On the Audition page, choose Enter a code. Capital letters do not matter.")
    Dialog(parent, title, Panel(column(letters, margin=30), "felt"), paragraph(told)).open()
