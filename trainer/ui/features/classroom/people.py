"""Adding, choosing, renaming and removing trainees."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.storage.exchange.deleting import delete_trainee
from trainer.storage.exchange.progress_files import SUFFIX, export_progress
from trainer.storage.people.names import LONGEST_NAME
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.moved_runs import move_runs
from trainer.training.results.attempt import stamp
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Action, Button, Look
from trainer.ui.kit.dialogs import Dialog, ask_for_text, paragraph, tell
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.file_dialogs import ask_where_to_save
from trainer.ui.kit.jobs import Job
from trainer.ui.kit.keys import number_key
from trainer.ui.kit.layout import STRETCH, Scroller, column, holding, row
from trainer.ui.kit.text import Text
from trainer.ui.state.current import State, now

_ACROSS = 4


def who_is_practising(
    trainees: Sequence[Trainee], choose: Callable[[Trainee], object], someone_new: Action
) -> QWidget:
    grid = QGridLayout()
    for place, trainee in enumerate(trainees):
        key = number_key(place)
        grid.addWidget(Button(trainee.name, key, partial(choose, trainee)), *divmod(place, _ACROSS))
    for across in range(_ACROSS):
        grid.setColumnStretch(across, 1)
    title = row(
        Text("Who is practising?", theme.DISPLAY, bold=True),
        STRETCH,
        Button("Someone new", "N", someone_new, Look.GOLD),
    )
    return holding(column(title, (Scroller(column(grid, STRETCH)), 1), gap=24, margin=48))


def add_trainee(parent: QWidget, state: State, then: Callable[[Trainee], object]) -> None:
    ask_for_text(
        parent,
        "The new trainee's name",
        "",
        LONGEST_NAME,
        lambda name: then(state.trainees.add(name)),
    )


def rename_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    def rename(name: str) -> None:
        state.trainees.rename(trainee, name)
        state.reload()

    ask_for_text(parent, "Rename", trainee.name, LONGEST_NAME, rename)


def remove_trainee(parent: QWidget, state: State, trainee: Trainee) -> None:
    window = parent.window()
    if len(state.trainees.all()) == 1:
        tell(window, "The only trainee", "Add someone else before you delete this one.")
        return

    def done(backup: Path) -> None:
        state.reload()
        tell(window, "Deleted", f"To undo this, import the backup: {backup}")

    def delete() -> None:
        state.remember()
        Job(
            window,
            "Deleting",
            state.database.folder,
            lambda own, report: delete_trainee(own, trainee, report),
            done,
        )

    warning = paragraph("Their answers and auditions leave this computer. A backup is made first.")
    Dialog(window, f"Delete {trainee.name}?", warning, close="Cancel").offer(
        "Delete", "D", delete
    ).open()


def save_progress_file(parent: QWidget, state: State, trainee: Trainee) -> None:
    window = parent.window()

    def save(path: Path) -> None:
        state.remember()
        Job(
            window,
            "Saving",
            state.database.folder,
            lambda own, report: export_progress(own, [trainee], path, report),
            lambda _: tell(
                window,
                "Saved",
                f"Give this file to your instructor, or open it on another computer: {path}",
            ),
        )

    ask_where_to_save(
        window,
        "Save a progress file",
        f"{trainee.name} {now():%Y-%m-%d}",
        SUFFIX,
        save,
        confirm=False,
    )


def offer_to_move(button: QWidget, state: State, run_id: str) -> None:
    """The run goes to the person chosen, who carries on from here."""
    window, source = button.window(), state.trainee

    def move(target: Trainee) -> None:
        Job(
            window,
            "Moving",
            state.database.folder,
            lambda own, report: move_runs(own, {run_id: stamp(now())[0]}, target, report),
            lambda _: state.switch_to(target),
        )

    menu = Menu(button)
    menu.offer("Move this run to:", None)
    for trainee in state.trainees.all():
        if trainee != source:
            menu.offer(trainee.name, partial(move, trainee))
    menu.open()
