"""The instructor's page: one class at a time, in tabs."""

from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractItemView, QLayout, QWidget

from trainer.engine.games import game_for
from trainer.language import _
from trainer.storage.people.classes import Classes
from trainer.ui.features.classroom.context import ClassContext
from trainer.ui.features.classroom.trainees_tab import trainees_tab
from trainer.ui.kit.layout import Slot, column
from trainer.ui.kit.tabs import Tabs
from trainer.ui.play.page import Page
from trainer.ui.state.routes import ClassRoute, ClassTab, Route


def _tab_titles() -> dict[ClassTab, str]:
    return {
        ClassTab.TRAINEES: _("Trainees"),
        ClassTab.TEACH: _("Teach"),
        ClassTab.HOMEWORK: _("Homework"),
        ClassTab.TESTS: _("Tests"),
    }


def _tab(context: ClassContext) -> QWidget | QLayout:
    match context.route.tab:
        case ClassTab.TEACH:
            from trainer.ui.features.classroom.teach_tab import teach_tab

            return teach_tab(context)
        case ClassTab.HOMEWORK:
            from trainer.ui.features.classroom.homework_tab import homework_tab

            return homework_tab(context)
        case ClassTab.TESTS:
            from trainer.ui.features.classroom.tests_tab import tests_tab

            return tests_tab(context)
        case _:
            return trainees_tab(context)


class ClassPage(Page):
    def open(self, route: Route | None = None) -> None:
        first, body = route if isinstance(route, ClassRoute) else ClassRoute(), Slot()

        def show(tab: ClassTab) -> None:
            self.route = replace(first, tab=tab)
            body.put(_tab(self._context(self.route)))

        show(first.tab)
        school_class = self._context(first).school_class
        tabs = Tabs(_tab_titles(), first.tab, show)
        self.display(column(tabs, (body, 1)), school_class.name if school_class else "")
        for table in body.findChildren(QAbstractItemView)[:1]:
            table.setFocus()

    def _context(self, route: ClassRoute) -> ClassContext:
        state, classes = self.state, Classes(self.state.database)
        if school_class := classes.find(state.preferences.class_id):
            game, members = game_for(school_class.rules), classes.members_of(school_class)
            return ClassContext(self, route, school_class, game, members)
        return ClassContext(self, route, None, state.game, state.trainees.all())
