"""Asking where to save and what to open."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from trainer.engine.errors import InputError
from trainer.ui.dialogs import tell

_LONGEST_STEM = 60
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def safe_file_name(text: str, suffix: str) -> str:
    """
    >>> safe_file_name('../Ana: "B"', ".pdf"), safe_file_name("NUL", ".csv")
    ('Ana B.pdf', '_NUL.csv')
    """
    stem = " ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", text).split()).strip(". ")[:_LONGEST_STEM]
    return ("_" if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) else "") + stem + suffix


def _dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(
        parent.window(), title, documents if Path(documents).is_dir() else str(Path.home()), kinds
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def ask_where_to_save(
    parent: QWidget, title: str, name: str, suffix: str, save: Callable[[Path], object]
) -> None:
    def chosen(path: str) -> None:
        try:
            save(Path(path))
        except InputError as error:
            tell(parent, "Not saved", str(error))

    dialog = _dialog(parent, title, f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(safe_file_name(name, suffix))
    dialog.fileSelected.connect(chosen, Qt.ConnectionType.QueuedConnection)
    dialog.open()
