import pytest
import shiboken6
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog

from tests.storage.test_nothing_is_lost import on_linux
from trainer.ui.kit import file_dialogs
from trainer.ui.paper import printing

NATIVE, USER = QSettings.Format.NativeFormat, QSettings.Scope.UserScope


def save_a_file(user, path):
    file_dialogs.ask_where_to_save(user.window, "", "a", ".csv", lambda _path: None)
    user.choose_files(path)
    user.press("Esc")


@pytest.mark.parametrize("before", [{}, {"FileDialog/lastVisited": "file:///theirs"}])
def test_the_computers_dialog_history_stays_as_it_was(sit_down, tmp_path, monkeypatch, before):
    QSettings.setPath(NATIVE, USER, str(tmp_path / "host"))
    monkeypatch.setattr(QSettings, "setPath", lambda *_where: None)  # as on Windows and macOS
    host = QSettings(USER, "QtProject")
    host.setFallbacksEnabled(False)
    for key, value in before.items():
        host.setValue(key, value)
    user = sit_down("Ana", "poker")
    save_a_file(user, tmp_path / "a.csv")
    assert not user.window.findChildren(QFileDialog)
    assert {key: host.value(key) for key in host.allKeys()} == before


@pytest.mark.parametrize("is_portable", [True, False])
def test_a_portable_copy_avoids_the_systems_dialog(sit_down, folder, monkeypatch, is_portable):
    monkeypatch.setattr(file_dialogs, "portable_folder", lambda: folder if is_portable else None)
    user = sit_down("Ana", "poker")
    file_dialogs.ask_for_folder(user.window, "", print)
    assert user.front.testOption(QFileDialog.Option.DontUseNativeDialog) == is_portable
    user.front.reject()


@on_linux
def test_printing_to_a_file_leaves_no_history(sit_down, tmp_path, monkeypatch):
    class Browses(printing.QPrintDialog):
        def exec(self):
            shiboken6.delete(QFileDialog(self))
            return False

    QSettings.setPath(NATIVE, USER, str(tmp_path / "host"))
    monkeypatch.setattr(printing, "QPrintDialog", Browses)
    printing.ask_to_print(sit_down("Ana", "poker").window, list)
    assert not (tmp_path / "host").exists()
