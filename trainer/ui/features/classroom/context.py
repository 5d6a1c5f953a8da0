"""What each tab of the Class page is given."""

from msgspec import Struct

from trainer.engine.game import Game
from trainer.storage.people.trainees import Trainee
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.play.page import Page
from trainer.ui.state.current import State
from trainer.ui.state.routes import ClassRoute


class ClassContext(Struct, frozen=True):
    page: Page
    route: ClassRoute
    school_class: SchoolClass | None  # None for everyone on this computer
    game: Game  # under the class's rules
    trainees: list[Trainee]

    @property
    def state(self) -> State:
        return self.page.state

    def reopen(self) -> None:
        """Comes back to this tab, as it now stands."""
        self.page.open(self.route)

    def show_work(self, work_id: str, trainee_id: str = "") -> None:
        """Comes back to this tab, at one piece of homework or one test."""
        self.page.open(ClassRoute(trainee_id, self.route.tab, work_id))
