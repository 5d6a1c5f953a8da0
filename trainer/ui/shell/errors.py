"""Tells the trainee about an error that nothing else caught."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from trainer.engine.errors import InputError
from trainer.engine.words import capitalised
from trainer.language import _
from trainer.storage.error_log import log_error
from trainer.ui.kit.dialogs import Dialog, paragraph


class _ErrorDialog(Dialog):
    pass


def explain_error(window: QWidget | None, folder: Path, error: BaseException) -> None:
    """An unexpected error is also logged. With no window, this waits until it has been read."""
    told = capitalised(str(error)) if isinstance(error, InputError) else log_error(folder, error)
    # An error while painting would otherwise open dialogs without end.
    shown = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    if any(isinstance(widget, _ErrorDialog) for widget in shown):
        return
    dialog = _ErrorDialog(window, _("That did not work"), paragraph(told))
    if window:
        dialog.open()
    else:
        dialog.exec()
