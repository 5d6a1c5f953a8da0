"""The instructor's page: one class at a time, in tabs."""

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemView, QLayout, QWidget

from trainer.engine.games import game_for
from trainer.language import _
from trainer.storage.people.classes import Classes
from trainer.training.classroom.school_class import SchoolClass
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.empty_tab import names_hidden
from trainer.ui.features.classroom.trainees_tab import trainees_tab
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import STRETCH, Slot, column, row
from trainer.ui.kit.tabs import Tabs
from trainer.ui.play.page import Page
from trainer.ui.play.pin import is_locked, lock_screen
from trainer.ui.state.classes import follow_edited_rules, in_our_charge, shown_class
from trainer.ui.state.routes import ClassRoute, ClassTab, Route

_WITH_NAMES = (ClassTab.TRAINEES, ClassTab.UNITS, ClassTab.HOMEWORK, ClassTab.REPORTS)


def _tab_titles() -> dict[ClassTab, str]:
    return {
        ClassTab.TRAINEES: _("Trainees"),
        ClassTab.UNITS: _("Units"),
        ClassTab.TEACH: _("Teach"),
        ClassTab.HOMEWORK: _("Homework"),
        ClassTab.TESTS: _("Tests"),
        ClassTab.REPORTS: _("Reports"),
        ClassTab.SET_UP: _("Set up"),
    }


def _tab(context: ClassContext) -> QWidget | QLayout:
    match context.route.tab:
        case tab if context.state.hides_names and tab in _WITH_NAMES:
            return names_hidden(context)
        case ClassTab.UNITS:
            from trainer.ui.features.classroom.units_tab import units_tab

            return units_tab(context)
        case ClassTab.TEACH:
            from trainer.ui.features.classroom.teach_tab import teach_tab

            return teach_tab(context)
        case ClassTab.HOMEWORK:
            from trainer.ui.features.classroom.homework_tab import homework_tab

            return homework_tab(context)
        case ClassTab.TESTS:
            from trainer.ui.features.classroom.tests_tab import tests_tab

            return tests_tab(context)
        case ClassTab.REPORTS:
            from trainer.ui.features.classroom.reports_tab import reports_tab

            return reports_tab(context)
        case ClassTab.SET_UP:
            from trainer.ui.features.classroom.setup_tab import SetupTab

            return SetupTab(context)
        case _:
            return trainees_tab(context)


class ClassPage(Page):
    _is_watching = False

    def open(self, route: Route | None = None) -> None:
        if is_locked(self.state):
            self.route, lock = route, lock_screen(self.state, lambda: self.open(route))
            self.display(lock)
            return
        follow_edited_rules(self.state)
        self._watch_the_screens()
        school_class = shown_class(self.state)
        if school_class and not Classes(self.state.database).has_key(school_class):
            self._show_without_the_key(school_class)
            return
        first, body = route if isinstance(route, ClassRoute) else self._first_route(), Slot()

        def show(tab: ClassTab) -> None:
            self.route = replace(first, tab=tab)
            self.is_at_rest = tab is not ClassTab.REPORTS  # where ticks are made
            body.put(_tab(self._context(self.route)))

        show(first.tab)
        tabs = Tabs(_tab_titles(), first.tab, show)
        self.display(
            column(row((tabs, 1), self._class_menu()), (body, 1)),
            school_class.name if school_class else "",
            at_rest=self.is_at_rest,
        )
        for table in body.findChildren(QAbstractItemView)[:1]:
            table.setFocus()

    def _show_without_the_key(self, school_class: SchoolClass) -> None:
        from trainer.ui.features.classroom.without_the_key import without_the_key

        self.route = ClassRoute()
        body = without_the_key(self._context(self.route), school_class)
        page = column(row(STRETCH, self._class_menu()), (body, 1))
        self.display(page, school_class.name, at_rest=True)

    def _watch_the_screens(self) -> None:
        """Hides the names when a screen is added or changed, since it may be the projector."""
        application, handle = QGuiApplication.instance(), self.window().windowHandle()
        if handle and isinstance(application, QGuiApplication) and not self._is_watching:
            self._is_watching = True
            application.screenAdded.connect(self._hide_names)
            handle.screenChanged.connect(self._hide_names)

    def _hide_names(self) -> None:
        self.state.hides_names = True
        if self.isVisible():
            self.open(self.route)

    def take_focus(self) -> None:
        if self.content and is_locked(self.state):
            self.content.setFocus()  # so that the PIN can be typed at once
        else:
            super().take_focus()

    def _first_route(self) -> ClassRoute:
        """Returns the tab to open at: Trainees, or Set up for a class with nobody in it."""
        school_class = shown_class(self.state)
        is_empty = school_class is not None and not school_class.members
        return ClassRoute(tab=ClassTab.SET_UP if is_empty else ClassTab.TRAINEES)

    def _class_menu(self) -> Button:
        def offer() -> None:
            from trainer.ui.features.classroom.class_settings import offer_classes

            assert isinstance(self.route, ClassRoute)
            offer_classes(button, self._context(self.route))

        button = Button(_("Classes"), "Ctrl+L", offer, Style.HEADER)
        return button

    def _context(self, route: ClassRoute) -> ClassContext:
        state, classes = self.state, Classes(self.state.database)
        if school_class := shown_class(state):
            members = classes.members_of(school_class) if classes.has_key(school_class) else []
            return ClassContext(self, route, school_class, game_for(school_class.rules), members)
        return ClassContext(self, route, None, state.game, in_our_charge(state) or [state.trainee])
