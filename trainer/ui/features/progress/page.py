"""The trainee's own progress."""

from trainer.ui.features.progress.view import ProgressView
from trainer.ui.play.page import Page


class ProgressPage(Page):
    def open(self, place: str) -> None:
        self.display(
            ProgressView(self.state, self.state.trainee, self.state.game.rules.id, self.wants.emit)
        )
