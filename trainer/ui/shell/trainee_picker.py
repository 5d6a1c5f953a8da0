"""Asks who is practising, on a computer that several people share."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trainer.language import _
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import is_found_by, likeness
from trainer.storage.people.trainees import Trainee
from trainer.ui.features.welcome.choices import welcome_picture
from trainer.ui.felt.picture import Picture
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.fields import Field, Menu
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.languages import own_names
from trainer.ui.kit.layout import STRETCH, Panel, Scroller, Slot, column, extend, row
from trainer.ui.kit.switch import Switch
from trainer.ui.kit.text import Line, Text, group_title
from trainer.ui.state.write_queue import WriteQueue

_INSTRUCTOR = "Instructor"  # stored as a name, so the same in every language
_ACROSS = 4
_MOST_WITH_KEYS = 9  # with more names than number keys, typing finds one
_MOST_SHOWN, _MOST_FOUND = 120, 24


def _groups(classes: Classes, first_id: str) -> dict[str, list[Trainee]]:
    """Returns everyone once, under their latest class's name, or under "" if they have none."""
    groups: dict[str, list[Trainee]] = {}
    placed: set[Trainee] = set()
    latest_first = classes.all()[::-1]
    for each in sorted(latest_first, key=lambda each: each.id != first_id):
        members = [member for member in classes.members_of(each) if member not in placed]
        groups.setdefault(each.name, []).extend(members)
        placed.update(members)
    return groups | {"": [each for each in classes.all_but_instructors() if each not in placed]}


def _distance(name: str, typed: str) -> tuple[bool, bool, bool]:
    words, parts = likeness(name).split(), likeness(typed).split()
    starts = all(any(word.startswith(part) for word in words) for part in parts)
    return words != parts, not set(parts) <= set(words), not starts


def _picture() -> Panel:
    """Returns a picture to fill the room that a few names leave."""
    return Panel(column(Picture(welcome_picture(), fanned=True), margin=20), "felt")


class WhoIsPractising(QWidget):
    someone_new = Signal(str)  # with whatever was typed
    files_wanted = Signal()
    language_chosen = Signal(str)

    def __init__(
        self,
        writes: WriteQueue,
        choose: Callable[[Trainee], object],
        choose_instructor: Callable[[str], object],
        language: str,
        notice: str = "",
        class_id: str = "",
    ) -> None:
        """Lists the names, with those in the class of `class_id` first."""
        whole = column()
        super().__init__()
        self.setLayout(whole)
        database = writes.database
        classes = Classes(database)
        self._writes, self._choose = writes, choose
        self._groups = _groups(classes, class_id)
        self._is_crowd = sum(map(len, self._groups.values())) > _MOST_WITH_KEYS
        self._names, self._find = Slot(), Field(_("Find your name"))
        self._find.setPlaceholderText(_("Type to find your name"))
        self._find.textChanged.connect(self._show_names)
        new_key = "Ctrl+N" if self._is_crowd else "N"
        new = Button(_("Someone new"), new_key, lambda: self.someone_new.emit(self._find.text()))
        languages = Switch(
            _("Language"), "Ctrl+L", own_names(), language, self.language_chosen.emit
        )
        question = Line(_("Who is practising?"), theme.DISPLAY, bold=True)
        title = row((question, 1), languages, new)
        said = Text(notice, tone="accent", wrap=True)
        instructors = dict.fromkeys(each.instructor or _INSTRUCTOR for each in classes.all()[::-1])
        footer = self._footer(list(instructors), choose_instructor)
        page = column(title, said, self._find, (self._names, 1), footer, gap=14, margin=32)
        whole.addLayout(page)
        said.setVisible(bool(notice))
        self._find.setVisible(self._is_crowd)
        if self._is_crowd:
            self.setFocusProxy(self._find)
        self._show_names()

    def _footer(self, instructors: Sequence[str], choose: Callable[[str], object]) -> QLayout:
        def offer() -> None:
            if len(instructors) == 1:
                choose(instructors[0])
                return
            menu = Menu(instructor)
            for name in instructors:
                menu.offer(name, partial(choose, name))
            menu.open()

        instructor = Button(_("I am the instructor"), "Ctrl+I", offer, Style.LINK, self)
        instructor.setVisible(bool(instructors))
        return row(
            Button(
                _("Open a class or progress file"), "Ctrl+O", self.files_wanted.emit, Style.LINK
            ),
            Button(_("Save everyone's progress"), "Ctrl+S", self._save_everyone, Style.LINK),
            STRETCH,
            instructor,
        )

    def _save_everyone(self) -> None:
        from trainer.ui.features.classroom.saving_progress import save_everyones_progress

        save_everyones_progress(self, self._writes, is_unlocked=False)

    def _found(self, typed: str) -> dict[str, list[Trainee]]:
        """Returns the names found, closest first since Enter takes the first: Ana before Diana."""
        if not typed.strip():
            return self._groups
        everyone = chain.from_iterable(self._groups.values())
        found = (each for each in everyone if is_found_by(each.name, typed))
        return {"": sorted(found, key=lambda each: _distance(each.name, typed))}

    def _show_names(self) -> None:
        typed, listing, count = self._find.text(), column(gap=8), 0
        most = _MOST_FOUND if typed.strip() else _MOST_SHOWN
        for class_name, found in self._found(typed).items():
            if shown := found[: max(0, most - count)]:
                if class_name or count:
                    extend(listing, group_title(class_name or _("Not in a class")))
                extend(listing, self._grid(shown, count), 6)
            count += len(found)
        if count > most:
            extend(listing, Text(_("There are more names. Type to find yours."), tone="muted"))
        elif typed and not count:
            nobody = _("Nobody here has that name. Check the spelling, or choose Someone new.")
            extend(listing, Text(nobody, tone="muted", wrap=True))
        self._names.put(Scroller(extend(listing, STRETCH if self._is_crowd else (_picture(), 1))))

    def _grid(self, trainees: Sequence[Trainee], before: int) -> QLayout:
        grid = QGridLayout()
        for index, trainee in enumerate(trainees):
            key, look = "" if self._is_crowd else number_key(before + index), Style.PLAIN
            if self._find.text().strip() and before + index == 0:
                key, look = "Enter", Style.GOLD
            button = Button(trainee.name, key, partial(self._choose, trainee), look)
            grid.addWidget(button, *divmod(index, _ACROSS))
        for across in range(_ACROSS):
            grid.setColumnStretch(across, 1)
        return grid
