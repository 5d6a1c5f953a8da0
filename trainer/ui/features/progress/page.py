"""The trainee's own progress."""

from trainer.ui.play.page import Page
from trainer.ui.reports.progress_view import ProgressView
from trainer.ui.state.routes import Route


class ProgressPage(Page):
    def open(self, route: Route | None = None) -> None:
        self.display(ProgressView(self.state, self.state.trainee, self.wants.emit))
