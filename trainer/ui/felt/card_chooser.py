"""Any few hands, chosen by clicking a deck or by typing."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from trainer.engine.cards import DECK, RANKS, SUITS, Card, Cards, parse_card, parse_cards
from trainer.engine.errors import InputError
from trainer.engine.hand import HAND_SIZE
from trainer.language import _
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import ASPECT, card_pixmap
from trainer.ui.kit.control import Control
from trainer.ui.kit.fields import LatinField
from trainer.ui.kit.layout import column, row
from trainer.ui.kit.painting import outline_rounded, painting
from trainer.ui.kit.text import Text

_GAP, _NARROWEST_CARD = 2, 20
_OUT_OPACITY = 0.25


class _CardButton(Control):
    """A card, or the empty place for one. It is for the mouse: by keyboard, cards are typed."""

    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self.is_marked = False  # a card that is out of the deck, or the place that is filled next
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_card(self, card: Card | None, label: str, *, is_marked: bool) -> None:
        self.card, self.is_marked = card, is_marked
        self.set_label(label)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with painting(self) as painter:
            if self.card is None:
                tone = "accent" if self.is_marked else "line"
                outline_rounded(painter, box, theme.colour(tone), 3, 1 + self.is_marked)
                return
            painter.setOpacity(_OUT_OPACITY if self.is_marked else 1)
            painter.drawPixmap(0, 0, card_pixmap(self.card, self.width(), self.devicePixelRatioF()))
            if self.underMouse():
                outline_rounded(painter, box, theme.colour("gold"), 3)


def _words(field: LatinField) -> list[str]:
    return field.text().replace(",", " ").split()


def _card_in(word: str) -> Card | None:
    try:
        return parse_card(word)
    except InputError:
        return None


class CardChooser(QWidget):
    """A deck to click, and a field to type in, for each of a few hands.

    A click deals a card to the first hand with room, and a click on a dealt card takes it back.
    Once every hand is full, a click on the deck starts again. The deck grows with the widget.
    """

    changed = Signal()

    def __init__(self, names: Sequence[str], decks: int = 1) -> None:
        super().__init__()
        self._decks, self._widest_deck = decks, 0
        self._fields = [LatinField(name) for name in names]
        self._places = [[_CardButton() for _place in range(HAND_SIZE)] for _name in names]
        self._deck = {card: _CardButton() for card in DECK}
        deck, hands = QGridLayout(), QGridLayout()
        deck.setSpacing(_GAP)
        for card, button in self._deck.items():
            button.clicked.connect(partial(self._pick, card))
            deck.addWidget(button, SUITS.index(card.suit), RANKS.index(card.rank))
        hands.setVerticalSpacing(4)
        for down, (field, places) in enumerate(zip(self._fields, self._places, strict=True)):
            field.setFont(theme.font(theme.SMALL))
            # Translators: an example, shown in an empty field.
            field.setPlaceholderText(_("as in {cards}").format(cards="Th 6d 2c"))
            field.textChanged.connect(self._typed)
            for index, place in enumerate(places):
                place.clicked.connect(partial(self._take_back, field, index))
            hands.addWidget(Text(field.accessibleName(), theme.SMALL), down, 0)
            hands.addLayout(row(*places, gap=_GAP), down, 1)
            hands.addWidget(field, down, 2)
        self.setLayout(column(deck, hands, gap=8))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._size_cards(_NARROWEST_CARD)
        self._show_cards()

    def hands(self) -> list[Cards]:
        """Returns the hands, without looking for repeats. Raises `InputError` for a bad card."""
        return [parse_cards(field.text()) for field in self._fields]

    def set_hands(self, hands: Sequence[Cards] = ()) -> None:
        """Sets the hands, and empties any that are not given."""
        self.blockSignals(True)
        for index, field in enumerate(self._fields):
            field.setText(" ".join(card.printed for card in hands[index]) if hands[index:] else "")
        self.blockSignals(False)
        self.changed.emit()

    def keep_deck_within(self, width: int) -> None:
        """Fits the deck to a width, so that a scroller's bar does not resize its cards."""
        self._widest_deck = width
        self._fit_deck()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_deck()

    def _fit_deck(self) -> None:
        width = self._widest_deck or self.width()
        self._size_cards(max(_NARROWEST_CARD, (width + _GAP) // len(RANKS) - _GAP))

    def _size_cards(self, width: int) -> None:
        for button in self.findChildren(_CardButton):
            button.setFixedSize(QSize(width, round(width * ASPECT)))

    def _with_room(self) -> LatinField | None:
        return next((field for field in self._fields if len(_words(field)) < HAND_SIZE), None)

    def _is_out(self, card: Card) -> bool:
        return self._dealt[card] >= self._decks

    def _pick(self, card: Card, _checked: bool = False) -> None:
        if self._is_out(card):
            field = next(f for f in reversed(self._fields) if card in map(_card_in, _words(f)))
            self._take_back(field, list(map(_card_in, _words(field))).index(card))
        elif room := self._with_room():
            room.setText(" ".join((*_words(room), card.printed)))
        else:
            self.set_hands([(card,)])

    def _take_back(self, field: LatinField, index: int, _checked: bool = False) -> None:
        words = _words(field)
        field.setText(" ".join(words[:index] + words[index + 1 :]))

    def _typed(self) -> None:
        self._show_cards()
        self.changed.emit()

    def _show_cards(self) -> None:
        self._dealt = Counter(_card_in(word) for field in self._fields for word in _words(field))
        back = _("Take back the {card}")
        for card, button in self._deck.items():
            is_out = self._is_out(card)
            label = back.format(card=card.spoken) if is_out else card.spoken
            button.show_card(card, label, is_marked=is_out)
        for field, places in zip(self._fields, self._places, strict=True):
            words = _words(field)
            for index, place in enumerate(places):
                held = _card_in(words[index]) if words[index:] else None
                label = back.format(card=held.spoken) if held else _("No card yet")
                is_next = field is self._with_room() and index == len(words)
                place.show_card(held, label, is_marked=is_next)
                place.setEnabled(held is not None)
