"""The sidebar and header, and the page between them."""

from functools import partial

from PySide6.QtCore import QMargins, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from trainer import APP_NAME
from trainer.language import _
from trainer.storage.people.roles import Role, role_of
from trainer.ui.kit import theme
from trainer.ui.kit.art.suits import draw_suit
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import STRETCH, column, holding, row
from trainer.ui.kit.painting import LEFT, RIGHT, painting, write
from trainer.ui.kit.text import Line, Text
from trainer.ui.play.page import Page
from trainer.ui.shell.menus import offer_rules, offer_trainees
from trainer.ui.shell.pages import page_class
from trainer.ui.state.current import State
from trainer.ui.state.routes import (
    HOME,
    PAGE_KEYS,
    PAGES,
    PageId,
    Route,
    is_offered,
    page_of,
    route_title,
)

_SIDEBAR, _FOR_LARGE_TEXT = 172, 22
_ROOM_FOR_ANY_PAGE = 1200
_AT_THE_BOTTOM = (PageId.RULES, PageId.CLASS)  # which a trainee seldom needs
_NAME_ROOM, _LOWEST_LINK = 56, 30


class _Sidebar(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            draw_suit(painter, "s", 24, 29, 19, theme.colour("accent"))
            name = QRectF(39, 14, self.width() - 44, 32)
            write(painter, name, APP_NAME, "text", theme.SMALL, bold=True, align=LEFT)


class Frame(QWidget):
    keys_wanted = Signal()
    files_wanted = Signal()
    hand_in_wanted = Signal()
    collecting_wanted = Signal()
    page_changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state
        self._pages: dict[PageId, Page] = {}
        self._page_id, self._role = HOME, role_of(state.database, state.trainee)
        self.home = PageId.CLASS if self._role is Role.INSTRUCTOR else HOME
        self._stack = QStackedWidget()
        self._title = Line("", theme.TITLE, bold=True)
        self._status = Line("", theme.BODY - 1, "muted")
        self._status.setAlignment(RIGHT)
        self._rules = Button(
            "", "Ctrl+R", lambda: self.page.confirm_leaving(self._offer_rules), Style.HEADER
        )
        self._rules.setMaximumWidth(430)
        self._trouble = Text("", theme.SMALL, "wrong", wrap=True)
        self._name = Button(
            "", "Ctrl+T", lambda: self.page.confirm_leaving(self._offer_trainees), Style.FAINT
        )
        self._links = {
            page: Button(
                _(title),
                PAGE_KEYS[page],
                partial(self._follow_link, page),
                Style.FAINT if page in _AT_THE_BOTTOM else Style.QUIET,
            )
            for page, title in PAGES.items()
        }
        self._lay_out()
        self._show_trouble("")

    def _lay_out(self) -> None:
        for link in self._links.values():
            link.setCheckable(True)
        settings = Button(_("Settings"), "Ctrl+K", self._show_settings, Style.FAINT)
        keys = Button(_("Help"), "F1", self.keys_wanted.emit, Style.FAINT)
        top = [link for page, link in self._links.items() if page not in _AT_THE_BOTTOM]
        bottom = [*(self._links[page] for page in _AT_THE_BOTTOM), settings, keys, self._name]
        sidebar = self._sidebar = _Sidebar()
        links = column(*top, STRETCH, *self._hand_in_button(), *bottom, gap=2)
        links.setContentsMargins(8, _NAME_ROOM, 8, 8)
        sidebar.setLayout(links)
        for link in sidebar.findChildren(Button):  # they close up on the smallest screen
            link.setMinimumHeight(_LOWEST_LINK)
            link.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        # None of the three has a share of its own, so where room is short they all give way.
        self._header = holding(row(self._title, STRETCH, self._status, 8, self._rules))
        self._body = column(self._header, self._trouble, (self._stack, 1), gap=12)
        self.setLayout(row(sidebar, (self._body, 1), gap=0))
        self._fold_sidebar()

    def _hand_in_button(self) -> list[Button]:
        """Returns the button that hands in or collects work from any page, if there is a class."""
        if self._role is Role.ALONE:
            return []
        # Translators: a button: give your work to the instructor.
        label, wanted = _("Hand in"), self.hand_in_wanted
        if self._role is Role.INSTRUCTOR:
            label, wanted = _("Collect work"), self.collecting_wanted
        return [Button(label, "F5", lambda: self.page.confirm_leaving(wanted.emit), Style.QUIET)]

    @property
    def has_page(self) -> bool:
        return bool(self._pages)

    @property
    def page(self) -> Page:
        return self._pages[self._page_id]

    def go(self, route: Route, *, to_a_question: bool = False) -> None:
        if not is_offered(route, self.state.game):
            route = page_of(route)
        self._switch_to(page_of(route))
        if to_a_question:
            self.page.start(route)
        else:
            self.page.open(route)

    def _follow_link(self, page_id: PageId) -> None:
        self._show_header()  # the click must not light the link if the trainee stays
        self.page.confirm_leaving(partial(self._turn_to, page_id))

    def _turn_to(self, page_id: PageId) -> None:
        """Turns to a page. A run left for another page is still there on the way back."""
        left_running = page_id in self._pages and self._pages[page_id].run_view
        if left_running and page_id != self._page_id:
            self._switch_to(page_id)
            self.page.take_focus()
            self._show_header()
        else:
            self.go(page_id)

    def _switch_to(self, page_id: PageId) -> None:
        if page_id not in self._pages:
            page = self._pages[page_id] = page_class(page_id)(self.state)
            page.header_changed.connect(self._show_header)
            page.wants.connect(self.go)
            page.wants_files.connect(self.files_wanted)
            page.wants_hand_ins.connect(self.collecting_wanted)
            self._stack.addWidget(page)
        if page_id not in (PageId.CLASS, PageId.PROJECTOR):
            self.state.is_unlocked = False
        self._page_id = page_id
        self._stack.setCurrentWidget(self.page)

    @property
    def route(self) -> Route:
        return (self.has_page and self.page.route) or self._page_id

    def _show_settings(self) -> None:
        from trainer.ui.features.settings.dialog import show_settings

        self.page.confirm_leaving(lambda: show_settings(self, self.state))

    def _show_header(self) -> None:
        for page_id, link in self._links.items():
            link.setChecked(page_id == self._page_id)
        self._title.setText(self.page.title() or route_title(self._page_id))
        self._status.setText("     ".join(self.page.status()))
        playing = self.page.run_view.run if self.page.run_view else self.state
        if (self._rules.label, self._name.label) != (
            playing.game.rules.title,
            self.state.trainee.name,
        ):
            self._rules.set_label(playing.game.rules.title)
            self._rules.set_tip(_("Change the game or its rules"))
            self._name.set_label(self.state.trainee.name)
            self._name.set_tip(_("Change trainee, or save a progress file"))
        self._fold_sidebar()
        self.page_changed.emit()

    def _fold_sidebar(self) -> None:
        """Folds away the sidebar and header if the page needs the room. Their keys still work."""
        fills = self.has_page and self.page.fills_window
        cramped = self.has_page and self.page.wants_room and self.width() < _ROOM_FOR_ANY_PAGE
        width = _SIDEBAR + _FOR_LARGE_TEXT * theme.appearance.large_text
        self._sidebar.setFixedWidth(0 if fills or cramped else width)
        self._header.setMaximumHeight(0 if fills else self._header.sizeHint().height())
        self._body.setSpacing(0 if fills else 12)
        self._body.setContentsMargins(QMargins() if fills else QMargins(16, 13, 16, 14))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold_sidebar()

    def _show_trouble(self, message: str) -> None:
        self._trouble.setText(message)
        self._trouble.setVisible(bool(message))

    def _offer_rules(self) -> None:
        offer_rules(self._rules, self.state, self._show_trouble)

    def _offer_trainees(self) -> None:
        offer_trainees(self._name, self.state, self.files_wanted.emit)
