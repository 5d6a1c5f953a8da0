"""The version, the data folder and the licences."""

from pathlib import Path

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from trainer import APP_NAME, __version__
from trainer.language import _
from trainer.storage.folders import resource
from trainer.ui.kit import theme
from trainer.ui.kit.dialogs import Dialog, paragraph


def licence_texts() -> str:
    notices = QTextDocument()
    notices.setMarkdown(resource("..", "NOTICES.md").read_text("utf-8"))
    files = [resource("..", "LICENSE"), *sorted(resource("licences").iterdir())]
    texts = (f"{path.stem}\n\n{path.read_text('utf-8', 'replace')}" for path in files)
    return "\n\n\n".join([notices.toPlainText(), *texts])


def show_about(parent: QWidget, data_folder: Path) -> None:
    licences = QPlainTextEdit(licence_texts())
    licences.setAccessibleName(_("Licences"))
    licences.setReadOnly(True)
    licences.setFont(theme.font(theme.SMALL))
    where = paragraph(_("Your records are kept in {folder}").format(folder=data_folder.resolve()))
    dialog = Dialog(parent, f"{APP_NAME} {__version__}", where, (licences, 1))
    dialog.resize(760, 500)
    dialog.open()
