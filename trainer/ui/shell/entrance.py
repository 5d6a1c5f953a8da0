"""What comes before the pages: who is practising, the welcome, and the first hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.rules.library import RuleLibrary
from trainer.ui.kit import languages
from trainer.ui.kit.control import Action
from trainer.ui.kit.layout import Slot
from trainer.ui.shell.launch import Launch, plan_launch
from trainer.ui.state.current import State
from trainer.ui.state.routes import ClassRoute, ClassTab, PageId
from trainer.ui.state.write_queue import WriteQueue


class Arrival(NamedTuple):
    trainee: Trainee
    rules: str
    has_just_chosen: bool = False  # on the welcome, or by clicking their name in a class
    strategy_first: bool = False


class Entrance(Slot):
    """Shown in the frame's place."""

    files_wanted = Signal()

    def __init__(
        self, writes: WriteQueue, launch: Launch, enter: Callable[[Arrival], object]
    ) -> None:
        super().__init__()
        self._writes, self._database, self._enter = writes, writes.database, enter
        self.launch = launch
        self._typed_name = ""
        self._is_joining_a_class = False

    def begin(self, launch: Launch) -> None:
        """Asks for whatever `launch` leaves open."""
        self.launch = launch
        if launch.language:
            languages.speak(launch.language)
        if launch.asks_who:
            self._ask_who()
        elif launch.trainee and launch.rules:
            self._enter(Arrival(launch.trainee, launch.rules, self._is_joining_a_class))
        else:
            self._welcome(launch.trainee.name if launch.trainee else "")

    def follow_import(self, trainees: Sequence[Trainee], rules: str, *, changed: bool) -> None:
        if len(trainees) == 1:
            self._begin_as(trainees[0])
        elif rules:
            self._welcome(self._typed_name, rules)
        elif changed:
            self.begin(replace(self.launch, asks_who=True))

    def offer_class(self, class_id: str, notice: str) -> None:
        """Its rules come before any that the command line named."""
        self.launch = Launch(seed=self.launch.seed, asks_who=True, language=self.launch.language)
        self._is_joining_a_class = True
        self._ask_who(notice, class_id)

    def _ask_who(self, notice: str = "", class_id: str = "") -> None:
        from trainer.ui.shell.who import WhoIsPractising

        who = WhoIsPractising(
            self._writes, self._begin_as, self._begin_as_instructor, notice, class_id
        )
        who.someone_new.connect(self._welcome)
        who.files_wanted.connect(self.files_wanted)
        self._show(who)

    def _begin_as_instructor(self, name: str) -> None:
        self.launch = replace(self.launch, route=self.launch.route or PageId.CLASS)
        self._begin_as(Trainees(self._database).find_or_add(name))

    def _take_instructor(self, name: str, rules: str) -> None:
        self.launch = replace(self.launch, route=ClassRoute(tab=ClassTab.SET_UP))
        self._take_answers(name, rules, strategy_first=False)

    def show_tour(self, state: State, then: Action) -> None:
        from trainer.ui.features.welcome.tour_view import TourView

        tour = TourView(state.game, state.preferences.motion)
        tour.ended.connect(then)
        self._show(tour)

    def leave(self) -> None:
        self.put(None)
        self.hide()

    def _begin_as(self, trainee: Trainee) -> None:
        was = self.launch
        chosen = plan_launch(self._database, trainee.name, was.rules or None, None, was.seed)
        self.begin(replace(chosen, route=was.route, language=was.language))

    def _welcome(self, name: str = "", rules: str = "") -> None:
        from trainer.ui.features.welcome.page import Welcome

        library = RuleLibrary(self._database.folder)
        launch = self.launch
        asks_aim = not (launch.rules or launch.route)
        welcome = Welcome(library, name, rules or launch.rules, launch.notice, asks_aim=asks_aim)
        self._typed_name = name
        welcome.name_typed.connect(self._note_name)
        welcome.chosen.connect(self._take_answers)
        welcome.instructor_chosen.connect(self._take_instructor)
        welcome.files_wanted.connect(self.files_wanted)
        self._show(welcome)

    def _note_name(self, name: str) -> None:
        self._typed_name = name

    def _take_answers(self, name: str, rules: str, strategy_first: bool) -> None:
        from trainer.ui.features.classroom.people import add_unless_known

        def enter(trainee: Trainee) -> None:
            self._enter(Arrival(trainee, rules, True, strategy_first))

        trainees = Trainees(self._database)
        if known := trainees.named(name):
            enter(known)
        else:
            add_unless_known(self.window(), trainees, name, enter)

    def _show(self, view: QWidget) -> None:
        self.put(view)
        self.show()
        view.setFocus()
