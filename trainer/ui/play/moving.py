"""Giving a run to the trainee who really played it."""

from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.moved_runs import move_runs
from trainer.training.model.attempt import stamp
from trainer.ui.kit.finding import TraineeMenu
from trainer.ui.kit.flows import Pause, flow
from trainer.ui.kit.progress import in_background
from trainer.ui.play.signing_in import SignIn
from trainer.ui.state.clock import now
from trainer.ui.state.current import State


def offer_to_move(button: QWidget, state: State, run_id: str) -> None:
    """Opens a menu of trainees. The one chosen gets the run, and carries on from here."""
    window, source = button.window(), state.trainee

    @flow
    async def move(chosen: Trainee) -> None:
        # Signing in can merge them with a namesake.
        target = await Pause[Trainee](
            lambda then: SignIn(window, state.database, chosen, then).start()
        )
        await in_background(
            window,
            # Translators: shown while a run's answers go to another trainee.
            _("Moving"),
            state.database.folder,
            lambda own, report: move_runs(own, {run_id: stamp(now())[0]}, target, report),
        )
        state.switch_to(target)

    menu, title = TraineeMenu(button), _("Move this run to:")
    menu.offer(title, None)
    menu.offer_trainees(
        title, [each for each in state.trainees.latest_first() if each != source], move
    )
    menu.open()
