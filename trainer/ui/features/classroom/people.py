"""Adding, renaming and removing trainees, and saving their files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.exchange.deleting import delete_trainee
from trainer.storage.exchange.progress_files import SUFFIX, export_progress
from trainer.storage.people.names import LONGEST_NAME
from trainer.storage.people.trainees import Trainee
from trainer.ui.kit.dialogs import Dialog, ask_for_text, paragraph, tell
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.jobs import Job
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


def add_trainee(parent: QWidget, state: State, then: Callable[[Trainee], object]) -> None:
    ask_for_text(
        parent,
        _("The new trainee's name"),
        "",
        LONGEST_NAME,
        lambda name: then(state.trainees.add(name)),
    )


def rename_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    def rename(name: str) -> None:
        state.trainees.rename(trainee, name)
        state.reload()

    ask_for_text(parent, _("Rename"), trainee.name, LONGEST_NAME, rename)


def remove_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    window = parent.window()
    if len(state.trainees.all()) == 1:
        tell(window, _("The only trainee"), _("Add someone else before you delete this one."))
        return

    def done(backup: Path) -> None:
        state.reload()
        tell(
            window,
            _("Deleted"),
            _("To undo this, import the backup: {backup}").format(backup=backup),
        )

    def delete() -> None:
        state.save_preferences()
        Job(
            window,
            _("Deleting"),
            state.database.folder,
            lambda own, report: delete_trainee(own, trainee, report),
            done,
        )

    warning = paragraph(
        _("Their answers and auditions leave this computer. A backup is made first.")
    )
    Dialog(window, _("Delete {name}?").format(name=trainee.name), warning, close=_("Cancel")).offer(
        _("Delete"), "D", delete
    ).open()


def save_progress_file(parent: QWidget, state: State, trainee: Trainee) -> None:
    window = parent.window()

    def save(path: Path) -> None:
        state.save_preferences()
        Job(
            window,
            _("Saving"),
            state.database.folder,
            lambda own, report: export_progress(own, [trainee], path, report),
            lambda _result: tell(
                window,
                _("Saved"),
                _(
                    "Give this file to your instructor, or open it on another computer: {path}"
                ).format(path=path),
            ),
        )

    ask_where_to_save(
        window,
        _("Save a progress file"),
        f"{trainee.name} {now():%Y-%m-%d}",
        SUFFIX,
        save,
        confirm=False,
    )
