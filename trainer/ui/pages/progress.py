"""The trainee's own progress."""

from trainer.ui.pages.page import Page
from trainer.ui.progress.view import ProgressView


class ProgressPage(Page):
    def open(self, place: str) -> None:
        self.display(
            ProgressView(self.state, self.state.trainee, self.state.game.rules.id, self.wants.emit)
        )
