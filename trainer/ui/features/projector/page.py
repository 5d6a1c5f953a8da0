"""The projector's page, which fills the screen while open and uses the class's rules."""

from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent

from trainer.engine.games import game_for
from trainer.storage.people.classes import Classes
from trainer.storage.records.class_mistakes import recent_mistakes
from trainer.training.classroom.slides import Slide
from trainer.training.classroom.subjects import Subject, any_seat, course_subjects, lesson_subjects
from trainer.ui.features.projector.seat_form import SeatForm
from trainer.ui.features.projector.slide_show import SlideShow
from trainer.ui.features.projector.subject_list import SubjectList
from trainer.ui.kit.layout import Slot
from trainer.ui.play.page import Page
from trainer.ui.play.pin import is_locked
from trainer.ui.state.classes import follow_edited_rules, in_our_charge, shown_class
from trainer.ui.state.clock import today
from trainer.ui.state.current import State
from trainer.ui.state.routes import ClassRoute, ClassTab, ProjectorRoute, Route


class ProjectorPage(Page):
    _window_was = Qt.WindowState.WindowNoState

    @property
    def fills_window(self) -> bool:
        return True

    def open(self, route: Route | None = None) -> None:
        self.route = route
        if not is_locked(self.state):
            follow_edited_rules(self.state)
        projector = _Projector(
            self.state, route.subject if isinstance(route, ProjectorRoute) else ""
        )
        self.state.hides_names, way_back = True, ClassRoute(tab=ClassTab.TEACH)
        projector.slide_show.left.connect(lambda: self.wants.emit(way_back))
        self.display(projector)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._window_was = self.window().windowState()
            self.window().setWindowState(self._window_was | Qt.WindowState.WindowFullScreen)

    def hideEvent(self, event: QHideEvent) -> None:
        """Restores the window however the page is left, since the sidebar's keys still work."""
        if not event.spontaneous():
            self.window().setWindowState(self._window_was)


class _Projector(Slot):
    """The slide show, or in its place one of the two ways of choosing what it shows."""

    def __init__(self, state: State, subject_id: str) -> None:
        super().__init__()
        self._state, self._rng = state, state.shuffler("projector")
        self._class = shown_class(state)
        self._game = game_for(self._class.rules) if self._class else state.game
        self._subject = any_seat(self._game)
        if subject_id:
            self._subject = next((s for s in self._subjects if s.id == subject_id), self._subject)
        self._form: SeatForm | None = None
        self.slide_show = SlideShow(self._game.rules.title)
        self.slide_show.subjects_wanted.connect(self._choose_a_subject)
        self.slide_show.cards_wanted.connect(self._choose_cards)
        self.add_fixture(self.slide_show)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.slide_show.begin(lambda: self._subject.deal(self._rng))

    @cached_property
    def _subjects(self) -> list[Subject]:
        database, game, school_class = self._state.records, self._game, self._class
        trainees = in_our_charge(self._state)
        if school_class:
            trainees = [
                each for each in Classes(database).members_of(school_class) if each in trainees
            ]
        if is_locked(self._state):  # a class's mistakes are for its instructor
            trainees = []
        points = recent_mistakes(database, game, trainees, school_class, today())
        lesson = [subject for _point, subject in lesson_subjects(game, points)]
        return [any_seat(game), *lesson, *course_subjects(game)]

    def _choose_a_subject(self) -> None:
        subjects = SubjectList(self._subjects, self._subject, self._show_subject, self._resume)
        self.slide_show.hide()
        self.put(subjects)
        subjects.setFocus()

    def _choose_cards(self) -> None:
        """Shows the seat form, which is kept so that one card or one bet can be changed."""
        if self._form is None:
            self._form = SeatForm(self._game, self._rng, self._show_seat, self._resume)
            self.add_fixture(self._form)
        self.slide_show.hide()
        self._form.show()
        self._form.take_focus()

    def _show_subject(self, subject: Subject) -> None:
        self._subject = subject
        self.slide_show.begin(lambda: subject.deal(self._rng))
        self._resume()

    def _show_seat(self, slides: list[Slide]) -> None:
        self.slide_show.show_only(slides)
        self._resume()

    def _resume(self) -> None:
        self.setFocus()
        self.put(None)
        if self._form:
            self._form.hide()
        self.slide_show.show()
