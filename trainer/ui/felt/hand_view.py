"""A row of cards with its label and caption."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.training.questions.scene import CardRow
from trainer.ui.felt.card_view import CardView, Emphasis, card_height, card_width_for
from trainer.ui.kit import theme
from trainer.ui.kit.key_names import number_key
from trainer.ui.kit.painting import painting, write

_GAP = 0.1  # of a card's width
_WIDEST_CARD = 260


class HandView(QWidget):
    """The label gives way to the caption once there is one, so the cards never move."""

    card_clicked = Signal(int)

    def __init__(self, parent: QWidget | None = None, *, words_above: bool = False) -> None:
        super().__init__(parent)
        self.row = CardRow("", ())
        self.cards: list[CardView] = []
        self._words_above = words_above
        self._words = QRect()
        self._keys_shown = False

    def show_row(self, row: CardRow, *, motion: bool = False) -> None:
        if row == self.row and not self._keys_shown:
            return
        self.row = row
        while len(self.cards) < len(row.cards):
            view = CardView(self)
            view.clicked.connect(partial(self._clicked, len(self.cards)))
            self.cards.append(view)
        for index, view in enumerate(self.cards):
            view.setVisible(index < len(row.cards))
            if index < len(row.cards):
                view.show_card(row.cards[index], self._emphasis(index), motion=motion)
        self.setAccessibleName(self._title())
        self.let_pick(False)
        self._arrange()

    def let_pick(self, pickable: bool) -> None:
        self._keys_shown = pickable
        for index, view in enumerate(self.cards):
            view.set_key(number_key(index) if pickable else "")
            view.set_pointable(pickable)
        self.update()

    def _clicked(self, index: int, _checked: bool = False) -> None:
        self.card_clicked.emit(index)

    def _emphasis(self, index: int) -> Emphasis:
        if self.row.counting is None:
            return Emphasis.NONE
        return Emphasis.RAISED if index in self.row.counting else Emphasis.DIMMED

    def _title(self) -> str:
        return "  ·  ".join(filter(None, (self.row.label.upper(), self.row.caption)))

    def _arrange(self) -> None:
        count = max(1, len(self.row.cards))
        words = min(max(22, self.height() // 7), 44)
        across = count + _GAP * (count - 1)
        width = min(card_width_for(self.height() - words), int(self.width() / across), _WIDEST_CARD)
        height = card_height(width)
        top = (self.height() - height - words) // 2
        left = (self.width() - width * across) / 2
        self._words = QRect(0, top if self._words_above else top + height, self.width(), words)
        top += words if self._words_above else 0
        for index, view in enumerate(self.cards):
            view.setGeometry(round(left + index * width * (1 + _GAP)), top, max(width, 1), height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self._words)
        size = min(max(theme.BODY, round(box.height() * 0.6)), theme.TITLE)
        with painting(self) as painter:
            if self._keys_shown:
                for view in self.cards[: len(self.row.cards)]:
                    under = QRectF(view.x(), box.top(), view.width(), box.height())
                    write(painter, under, view.key, "felt_muted", size)
            elif self.row.caption:
                write(painter, box, self._title(), "on_felt", size, bold=True)
            else:
                write(painter, box, self._title(), "felt_muted", theme.SMALL, bold=True)
