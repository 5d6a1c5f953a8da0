"""A figure's cards, chips and cash on a patch of felt, as large as they fit."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.outcomes import Outcome
from trainer.engine.words import with_commas, with_semicolons
from trainer.training.model.figures import Group, Row
from trainer.ui.felt.illustration import Placed, extent
from trainer.ui.felt.looks import CardLook, Emphasis, StackLook, WordsLook, sprite
from trainer.ui.felt.notes import NoteLook
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import spoken_card
from trainer.ui.kit.art.chips import spoken_chips
from trainer.ui.kit.painting import fill_rounded, painting, text_width

_TONES = {Outcome.WIN: "felt_right", Outcome.LOSE: "felt_wrong"}
_NARROWEST_CARD, _MARGIN = 10, 8
# In cards' widths.
_CARD_STEP, _CHIP, _NOTE, _APART = 1.06, 0.9, 1.9, 0.55
_ROW_HEIGHT, _LINE_HEIGHT = 72, 17  # on the smallest window


def _emphasis(group: Group, index: int) -> Emphasis:
    if group.counting is None:
        return Emphasis.NONE
    return Emphasis.RAISED if index in group.counting else Emphasis.DIMMED


def _things(group: Group, card: int) -> Placed:
    chip, note = round(card * _CHIP), round(card * _NOTE)
    things: Placed = [
        (CardLook(card, face, _emphasis(group, index)), QPointF(index * card * _CARD_STEP, 0))
        for index, face in enumerate(group.cards)
    ]
    things += [
        (StackLook(chip, pile), QPointF(index * chip * 1.1, 0))
        for index, pile in enumerate(group.piles)
        if pile
    ]
    things += [
        (NoteLook(note, value, group.currency), QPointF(across * 1.08, down * 0.27) * note)
        for across, values in enumerate(group.notes)
        for down, value in enumerate(values)
    ]
    return things


def _moved(things: Placed, by: QPointF) -> Placed:
    return [(look, at + by) for look, at in things]


def _labelled(group: Group, card: int, size: int, share: float) -> Placed:
    """Centred on the origin and standing on it. A label may be as wide as `share`."""
    things = _things(group, card)
    box = extent(things)
    things = _moved(things, -QPointF(box.center().x(), box.bottom()))
    lines = group.label.splitlines()
    for index, line in enumerate(lines):
        is_last = index == len(lines) - 1
        tone = _TONES.get(group.outcome or Outcome.PUSH, "on_felt") if is_last else "felt_muted"
        words = WordsLook(size, line, tone, round(max(share, box.width())))
        things.append((words, QPointF(0, words.box().height() * (0.55 + index * 0.85))))
    return things


def _label_width(group: Group, size: int) -> float:
    return max((text_width(line, size, bold=True) for line in group.label.splitlines()), default=1)


def _side_by_side(row: Row, card: int, size: int, room: float) -> Placed:
    """The longer a label, the more of the room it may have."""
    things: Placed = []
    all_labels = sum(_label_width(group, size) for group in row)
    for group in row:
        placed = _labelled(group, card, size, room * _label_width(group, size) / all_labels)
        left = extent(things).right() + card * _APART if things else 0
        things += _moved(placed, QPointF(left - extent(placed).left(), 0))
    return things


def _laid_out(rows: tuple[Row, ...], card: int, size: int, room: float) -> Placed:
    things: Placed = []
    for row in rows:
        placed = _side_by_side(row, card, size, room)
        box, top = extent(placed), extent(things).bottom() + card * 0.1
        things += _moved(placed, QPointF(-box.center().x(), top - box.top()))
    return things


def _spoken(group: Group) -> str:
    chips = spoken_chips(sum(group.piles, ()))
    return with_commas(
        filter(None, (*group.label.splitlines(), *map(spoken_card, group.cards), chips))
    )


class FigurePicture(QWidget):
    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__()
        self.rows = rows
        self.setAccessibleName(with_semicolons(_spoken(group) for row in rows for group in row))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_zoom(self, zoom: float) -> None:
        lines = sum(max(len(group.label.splitlines()) for group in row) for row in self.rows)
        rows = len(self.rows) * _ROW_HEIGHT * (0.8 if self.rows[1:] else 1)
        self.setFixedHeight(round(rows * zoom + lines * _LINE_HEIGHT) + 2 * _MARGIN)

    def placed(self) -> Placed:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        card = round(room.height() / len(self.rows))
        while True:
            things = _laid_out(self.rows, card, theme.SMALL, room.width() * 0.96)
            box = extent(things)
            fits = box.width() <= room.width() and box.height() <= room.height()
            if fits or card <= _NARROWEST_CARD:
                return _moved(things, room.center() - box.center())
            card = int(card * 0.95)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), theme.colour("felt"), 8)
            for look, at in self.placed():
                corner = at.toPoint() + look.box().toAlignedRect().topLeft()
                painter.drawPixmap(corner, sprite(look, self.devicePixelRatioF()))
