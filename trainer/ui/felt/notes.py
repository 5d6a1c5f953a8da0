"""Play money, and how it is spread on the felt."""

from msgspec import field
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from trainer.engine.cash import spread
from trainer.engine.money import UNIT, format_money
from trainer.language import _, ngettext
from trainer.training.model.scene import Exchange
from trainer.ui.felt.layout import Layout, Target
from trainer.ui.felt.looks import Look, WordsLook, around
from trainer.ui.kit import theme
from trainer.ui.kit.painting import CENTRE, fill_rounded, fitted_font, outline_rounded

_HEIGHT, _STEP, _PITCH = 0.5, 0.27, 1.1  # in notes' widths
_WIDEST = 230
CAPTION = 22  # the height kept for a sum under what has been counted


class NoteLook(Look, frozen=True):
    """A banknote, with its value along the top, which stays in sight in a column."""

    value: int
    currency: str
    # Translators: printed on a banknote that is not real.
    words: str = field(default_factory=lambda: _("PLAY MONEY"))  # a field, to key the cached sprite

    def box(self) -> QRectF:
        return around(self.size + 4, self.size * _HEIGHT + 4)

    def draw(self, painter: QPainter) -> None:
        face, edge = around(self.size, self.size * _HEIGHT), self.size * 0.03
        paper = theme.NOTE_COLOURS.get(self.value // UNIT, theme.palette().card)
        fill_rounded(painter, face.translated(0, -1.5), theme.colour("black_suit", 110), 3)
        fill_rounded(painter, face, QColor(paper), 3)
        inner = face.adjusted(edge, edge, -edge, -edge)
        outline_rounded(painter, inner, theme.colour("black_suit", 90), 2, 1)
        painter.setPen(theme.colour("black_suit"))
        split = self.size * _STEP - edge
        for text, share, box in (
            (
                format_money(self.value, self.currency),
                0.19,
                inner.adjusted(0, 0, 0, -inner.height() + split),
            ),
            (self.words, 0.11, inner.adjusted(0, split, 0, 0)),
        ):
            painter.setFont(fitted_font(text, round(self.size * share), inner.width() * 0.9))
            painter.drawText(box, CENTRE, text)


def lay_notes(layout: Layout, exchange: Exchange, box: QRectF) -> None:
    columns, currency = spread(exchange.notes), exchange.currency
    tall = _HEIGHT + _STEP * (max(3, *map(len, columns)) - 1)
    width = int(min(box.width() / len(columns) / _PITCH, (box.height() - CAPTION) / tall, _WIDEST))
    top = box.center().y() - (width * tall + CAPTION) / 2
    for index, column in enumerate(columns):
        across = box.center().x() + (index - (len(columns) - 1) / 2) * width * _PITCH
        whole = QRectF()
        for level, value in enumerate(column):
            at = QPointF(across, top + width * (_HEIGHT / 2 + _STEP * level))
            whole |= layout.put(("note", index, level), NoteLook(width, value, currency), at)
        label = ngettext("{count} note of {value}", "{count} notes of {value}", len(column))
        label = label.format(count=len(column), value=format_money(column[0], currency))
        layout.targets.append(Target(whole, label))
        if exchange.is_proved:
            words = WordsLook(theme.BODY, format_money(sum(column), currency))
            layout.put(("sum", index), words, QPointF(across, whole.bottom() + CAPTION / 2))
