"""Every skill by unit, to search and choose from, beside a picture of the one in hand."""

from collections.abc import Callable, Sequence
from itertools import groupby
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from trainer.language import _
from trainer.training.classroom.slides import Slide
from trainer.training.classroom.subjects import Subject
from trainer.training.model.scene import Scene
from trainer.ui.features.projector.slide_picture import SlidePicture
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.control import Action
from trainer.ui.kit.fields import Field
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.text import Fitted, Text

_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class SubjectList(QWidget):
    def __init__(
        self,
        subjects: Sequence[Subject],
        current: Subject,
        choose: Callable[[Subject], object],
        cancel: Action,
    ) -> None:
        super().__init__()
        self._subjects, self._choose = subjects, choose
        self._rows: dict[int, Subject] = {}
        self._search, self._list = Field(_("Search the skills")), QListWidget()
        self._search.setPlaceholderText(_("Type to search, or use the arrow keys"))
        self._search.textChanged.connect(self._fill)
        self._list.setAccessibleName(_("Skills"))
        self._list.setStyleSheet(theme.control_style())
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the search box passes the arrows on
        self._list.currentRowChanged.connect(self._preview)
        self._list.itemDoubleClicked.connect(self._accept)
        self._picture, self._about = SlidePicture(theme.RADIUS), Fitted(theme.TITLE)
        self._show = Button(_("Show an example"), "Enter", self._accept, Style.GOLD)
        buttons = row(STRETCH, Button(_("Back"), "Esc", cancel), self._show)
        listing = column(self._search, (self._list, 1))
        preview = column((self._picture, 5), (self._about, 2), buttons)
        title = Text(_("Choose a skill"), theme.TITLE, bold=True)
        both = row((listing, 1), (preview, 1), gap=theme.GAP)
        self.setLayout(column(title, (both, 1), margin=16))
        self.setFocusProxy(self._search)
        self._fill()
        same = (index for index, each in self._rows.items() if each is current)
        self._list.setCurrentRow(next(same, self._list.currentRow()))

    def _fill(self) -> None:
        self._rows = {}
        self._list.clear()
        found = (each for each in self._subjects if each.matches(self._search.text()))
        for group, subjects in groupby(found, lambda subject: subject.group):
            heading = QListWidgetItem(group.upper(), self._list)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            for subject in subjects:
                self._rows[self._list.count()] = subject
                self._list.addItem(f"   {subject.title}")
        self._list.setCurrentRow(min(self._rows, default=-1))
        if not self._rows:
            self._preview()

    def _preview(self) -> None:
        subject = self._rows.get(self._list.currentRow())
        self._show.setEnabled(subject is not None)
        self._about.setText(
            subject.about if subject else _("No skill has those words in its name.")
        )
        slide = subject.deal(Random(subject.id))[0] if subject else Slide(Scene(), "")
        self._picture.show_slide(slide)

    def _accept(self) -> None:
        if subject := self._rows.get(self._list.currentRow()):
            self._choose(subject)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVING_KEYS:
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
