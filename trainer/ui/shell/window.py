"""The one window: the welcome and the narrated hand at first, and the frame from then on."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer import APP_NAME
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.rules.library import RuleLibrary
from trainer.ui.kit import theme
from trainer.ui.kit.keys import key_name, press_control
from trainer.ui.kit.layout import Slot, column, discard
from trainer.ui.shell.frame import Frame
from trainer.ui.shell.launch import Launch, plan_launch
from trainer.ui.state.current import State, Write

if TYPE_CHECKING:
    from trainer.storage.exchange.importing import Imported


class Window(QWidget):
    def __init__(self, database: Database, launch: Launch, unsaved: list[Write]) -> None:
        super().__init__()
        self._unsaved = unsaved
        self.frame: Frame | None = None
        self._database, self._launch = database, launch
        self._prelude = Slot()  # shown in the frame's place
        self._layout = column(self._prelude)
        self._leaving_anyway = False
        self.setLayout(self._layout)
        self.setWindowTitle(APP_NAME)
        self.setMinimumSize(*theme.SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        self._open(launch)

    def _open(self, launch: Launch) -> None:
        self._launch = launch
        if launch.asks_who:
            from trainer.ui.features.classroom.people import who_is_practising

            everyone = Trainees(self._database).all()
            self._show_prelude(who_is_practising(everyone, self._open_as, self._welcome))
        elif launch.trainee and launch.rules:
            self._resume(self._build_frame(launch.trainee, launch.rules))
        else:
            self._welcome(launch.trainee.name if launch.trainee else "")

    def _open_as(self, trainee: Trainee) -> None:
        was = self._launch
        chosen = plan_launch(self._database, trainee.name, was.rules or None, None, was.seed)
        self._open(replace(chosen, place=was.place))

    def _welcome(self, name: str = "", rules: str = "") -> None:
        from trainer.ui.features.welcome.page import Welcome

        library, launch = RuleLibrary(self._database.folder), self._launch
        welcome = Welcome(library, name, rules or launch.rules, launch.notice)
        welcome.chosen.connect(self._begin)
        welcome.files_wanted.connect(self._ask_for_files)
        self._show_prelude(welcome)

    def _ask_for_files(self) -> None:
        from trainer.ui.features.classroom.importing import KINDS
        from trainer.ui.kit.file_dialogs import ask_for_files

        ask_for_files(self, "Import", KINDS, self._import)

    def _import(self, paths: list[Path]) -> None:
        from trainer.ui.features.classroom.importing import import_files

        if self.frame:
            self.frame.state.remember()
        import_files(self, self._database, self._follow_import, paths)

    def _follow_import(self, result: "Imported") -> None:
        rules = result.rules[0].id if len(result.rules) == 1 else ""
        if self.frame and result.done:
            if rules:
                self.frame.state.prefer(rules=rules)
            self.frame.state.reload()
        elif self.frame is None and len(result.trainees) == 1:
            self._open_as(result.trainees[0])
        elif self.frame is None and rules:
            self._welcome(getattr(self._prelude.content, "name", ""), rules)
        elif self.frame is None and result.done:
            self._open(replace(self._launch, asks_who=True))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        if self.frame and self.frame.has_page:
            self.frame.page.confirm_leaving(lambda: self._import(paths))
        else:
            self._import(paths)

    def _begin(self, name: str, rules: str) -> None:
        trainees = Trainees(self._database)
        trainee = trainees.find_or_add(name)
        returning = bool(trainees.preferences(trainee).rules)
        frame = self._build_frame(trainee, rules)
        if returning:
            self._resume(frame)
        else:
            self._tour()

    def _build_frame(self, trainee: Trainee, rules: str) -> Frame:
        state = State(self._database, trainee, rules, self._launch.seed, self._unsaved)
        state.changed.connect(self._start_afresh)
        state.prefer()  # so that the next run resumes with this trainee and these rules
        frame = self._frame_for(state)
        state.save()
        return frame

    def _frame_for(self, state: State) -> Frame:
        if state.preferences.appearance != theme.appearance:
            theme.apply(state.preferences.appearance)
        if self.frame:
            self._layout.removeWidget(self.frame)
            discard(self.frame)
        self.frame = Frame(state)
        self.frame.keys_wanted.connect(self._show_keys)
        self.frame.files_wanted.connect(self._ask_for_files)
        self._layout.addWidget(self.frame)
        return self.frame

    def _start_afresh(self) -> None:
        """Under other rules, another trainee or another look, no page is kept."""
        assert self.frame is not None
        place = self.frame.place
        frame = self._frame_for(self.frame.state)
        frame.go(place)
        self._resume(frame)

    def shut_down(self) -> None:
        """Leaves nothing running that could touch the database."""
        if self.frame:
            self.frame.state.stop()
        discard(self)

    def _tour(self) -> None:
        from trainer.ui.features.welcome.tour_view import TourView

        frame = self.frame
        assert frame is not None
        tour = TourView(frame.state.game, frame.state.preferences.motion)
        tour.ended.connect(lambda: self._resume(frame))
        frame.hide()
        self._show_prelude(tour)

    def _show_prelude(self, view: QWidget) -> None:
        self._prelude.put(view)
        self._prelude.show()
        view.setFocus()

    def _resume(self, frame: Frame) -> None:
        self._prelude.put(None)
        self._prelude.hide()
        frame.show()
        if not frame.has_page:
            frame.go(self._launch.place, to_a_question=bool(self._launch.place))
        frame.page.take_focus()

    def _show_keys(self) -> None:
        from trainer.ui.features.help.key_help import show_keys

        view = self.frame.page.run_view if self.frame and self.frame.has_page else None
        may_tour = self._prelude.isHidden() and not (view and view.run.is_exam)
        show_keys(self, self._database.folder, self._tour if may_tour else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        if event.isAutoRepeat() or not name or press_control(self, name):
            return
        if name == "F1":
            self._show_keys()
        elif self.frame and self.frame.isVisible():
            self.frame.page.type_key(name)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._leaving_anyway or not self.frame:
            return
        self.frame.state.remember()
        if self.frame.state.save():
            return
        from trainer.ui.kit.dialogs import Dialog, paragraph

        event.ignore()
        warning = paragraph("Your latest answers could not be saved. Closing now loses them.")
        dialog = Dialog(self, "Not saved yet", warning, close="Keep it open")
        dialog.offer("Close anyway", "C", self._leave_anyway).open()

    def _leave_anyway(self) -> None:
        self._leaving_anyway = True
        self.close()
