"""The felt, very large words under it, and the keys of a presenter's clicker."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.training.classroom.slides import Slide
from trainer.ui.features.projector.slide_picture import SlidePicture
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.layout import STRETCH, column, row
from trainer.ui.kit.painting import CENTRE
from trainer.ui.kit.text import Fitted, Line, announce

# The words keep their share of the screen, as on a slide. These are for one of _SCREEN's size.
_SCREEN = (860, 560)
_HEADLINE, _TEXT = 32, 21
_HEADLINE_ROOM, _TEXT_ROOM, _MARGIN = 56, 82, 16


class SlideShow(QWidget):
    left = Signal()
    subjects_wanted = Signal()
    cards_wanted = Signal()

    def __init__(self, rules_name: str) -> None:
        super().__init__()
        self._slides: list[Slide] = []
        self._index = 0
        self._deal: Callable[[], list[Slide]] | None = None
        self._picture, self._headline, self._text = SlidePicture(), Fitted(), Fitted()
        self._words = QWidget()
        for label in (self._headline, self._text):
            label.setParent(self._words)
        self._headline.setAlignment(CENTRE)
        self._text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._back = Button(_("Back"), "Left", lambda: self._go_to(self._index - 1), Style.SMALL)
        self._back.set_key("Left", "PgUp", "Up", "Backspace")
        self._onward = Button("", "Space", self._go_on, Style.GOLD)
        self._onward.set_key("Space", "PgDown", "Right", "Down", "Enter")
        self._another = Button(_("New example"), "N", self._deal_another, Style.SMALL)
        rules = Line(rules_name, theme.SMALL, "muted")
        rules.setAlignment(CENTRE)
        bar = row(
            Button(_("Leave"), "Esc", self.left.emit, Style.SMALL),
            Button(_("Choose a skill"), "K", self.subjects_wanted.emit, Style.SMALL),
            Button(_("Choose cards"), "C", self.cards_wanted.emit, Style.SMALL),
            self._another,
            STRETCH,
            self._back,
            self._onward,
            gap=6,
            margin=6,
        )
        self.setLayout(column((self._picture, 1), self._words, rules, bar, gap=0))

    @property
    def slide(self) -> Slide:
        return self._slides[self._index]

    def begin(self, deal: Callable[[], list[Slide]]) -> None:
        """Starts a series of examples from `deal`. Back goes through them all."""
        self._slides, self._deal = [], deal
        self._deal_another()

    def show_only(self, slides: list[Slide]) -> None:
        self._slides, self._deal = slides, None
        self._go_to(0)

    def _deal_another(self) -> None:
        if self._deal:
            seen = self._slides[: self._index + 1]
            self._slides = seen + self._deal()
            self._go_to(len(seen))

    def _go_on(self) -> None:
        if self._index + 1 < len(self._slides):
            self._go_to(self._index + 1)
        else:
            self._deal_another()

    def _go_to(self, index: int) -> None:
        self._index = index
        slide, is_last = self.slide, index + 1 == len(self._slides)
        self._picture.show_slide(slide)
        self._headline.setText(slide.headline)
        self._text.setText(slide.text)
        self._back.setEnabled(index > 0)
        self._another.setEnabled(self._deal is not None)
        self._onward.setEnabled(not is_last or self._deal is not None)
        self._onward.set_label(_("Reveal") if slide.is_question else _("Next"))
        self._place_words()
        announce(self, f"{slide.headline} {slide.text}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._onward.setMinimumWidth(self.width() // 7)  # so that Back stays under the pointer
        self._place_words()

    def _place_words(self) -> None:
        """Lays out the words in a space of constant height, so that the cards never jump."""
        zoom, slide = min(self.width() / _SCREEN[0], self.height() / _SCREEN[1]), self.slide
        margin, room = round(_MARGIN * zoom), round((_HEADLINE_ROOM + _TEXT_ROOM) * zoom)
        width, upper = self.width() - 2 * margin, round(_HEADLINE_ROOM * zoom)
        if not slide.text:
            upper = room
        elif slide.is_question:  # which may be long, over a short list of answers
            upper = room * 3 // 5
        elif slide.is_warning:  # a mistake's title takes two lines
            upper = room * 11 // 20
        tone = "text" if slide.is_question else "wrong" if slide.is_warning else "accent"
        self._words.setFixedHeight(room)
        self._headline.restyle(round(_HEADLINE * zoom), tone, bold=True)
        self._headline.setGeometry(margin, 0, width, upper)
        self._text.restyle(round(_TEXT * zoom), "text")
        self._text.setGeometry(margin, upper, width, room - upper)
