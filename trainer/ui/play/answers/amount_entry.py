"""An amount being made up: typed, or cut from the rack a chip at a time."""

import re

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from trainer.engine.chips import Chip, by_colour, worth
from trainer.engine.money import format_money, parse_amount
from trainer.language import _
from trainer.training.questions.answer_text import LARGEST_ENTRY
from trainer.training.questions.prompt import Rack
from trainer.ui.art.chips import chip_label, draw_stack, spoken_chips
from trainer.ui.kit import theme
from trainer.ui.kit.control import Control
from trainer.ui.kit.layout import row
from trainer.ui.kit.painting import (
    LEFT,
    RIGHT,
    fill_rounded,
    outline_rounded,
    painting,
    text_width,
    write,
)

_MONEY, _WHOLE_NUMBER = re.compile(r"[\d.,]{0,18}"), re.compile(r"\d{0,2}")
_MOST_CUT = 300


class AmountEntry(QWidget):
    changed = Signal()

    def __init__(self, currency: str, *, shows_total: bool = True) -> None:
        """With no currency, it takes a hand's value."""
        super().__init__()
        self._currency, self._shows_total = currency, shows_total
        self.typed = ""
        self.cut: list[Chip] = []
        self.setFixedHeight(44)
        self.setMinimumWidth(90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def cents(self) -> int:
        """Raises `InputError` for what was typed, if it is no amount."""
        return (
            worth(self.cut) if self.cut else parse_amount(self.typed or "0", largest=LARGEST_ENTRY)
        )

    def type_key(self, name: str) -> bool:
        allowed = _MONEY if self._currency else _WHOLE_NUMBER
        if len(name) != 1 or not name.isascii() or not allowed.fullmatch(self.typed + name):
            return False
        self._set(self.typed + name, [])
        return True

    def add_chip(self, chip: Chip) -> None:
        self._set("", [*self.cut, chip][:_MOST_CUT])

    def undo(self) -> None:
        self._set(self.typed[:-1], self.cut[:-1])

    def _set(self, typed: str, cut: list[Chip]) -> None:
        self.typed, self.cut = typed, cut
        self.setAccessibleName(
            _("Entered: {amount}").format(amount=typed or spoken_chips(tuple(cut)))
        )
        self.update()
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        inner = box.adjusted(10, 0, -10, 0)
        with painting(self) as painter:
            fill_rounded(painter, box, theme.colour("window"), 8)
            outline_rounded(
                painter, box, theme.colour("accent" if self.typed or self.cut else "line"), 8, 1.5
            )
            if self.typed:
                write(
                    painter,
                    inner,
                    self._currency + self.typed,
                    "text",
                    theme.HEADING,
                    bold=True,
                    align=RIGHT,
                )
            elif not self.cut:
                write(painter, inner, _("Type it"), "muted", theme.SMALL, align=LEFT)
                return
            total = (
                format_money(worth(self.cut), self._currency)
                if self.cut and self._shows_total
                else ""
            )
            write(painter, inner, total, "text", theme.BODY, bold=True, align=RIGHT)
            colours = by_colour(tuple(self.cut))
            step = min(
                34, (inner.width() - text_width(total, theme.BODY, True)) / max(1, len(colours))
            )
            for index, (chip, count) in enumerate(colours):
                cell = QRectF(6 + index * step, 26, step, 16)
                draw_stack(painter, (chip,), cell.center().x(), 25, max(10, int(step) - 3))
                write(painter, cell, f"×{count}", "text", theme.SMALLEST)


class _Tube(Control):
    repeats = True

    def __init__(self, chip: Chip, key: str, entry: AmountEntry) -> None:
        super().__init__(key)
        self._chip = chip
        self.set_label(_("Cut a {chip} chip").format(chip=chip_label(chip)))
        self.setMinimumSize(36, 56)
        self.clicked.connect(lambda: entry.add_chip(chip))

    def sizeHint(self) -> QSize:
        return QSize(54, 60)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with painting(self) as painter:
            if self.underMouse() or self.isDown():
                fill_rounded(painter, box, theme.colour("raised"), 8)
            if self.hasFocus():
                outline_rounded(painter, box, theme.colour("text"), 8)
            width = min(self.width() - 3, 44)
            draw_stack(painter, (self._chip,) * 2, box.center().x(), box.bottom() - 16, width)
            write(
                painter,
                QRectF(0, box.bottom() - 16, box.width(), 15),
                self.key,
                "muted",
                theme.SMALL - 1,
            )


def rack_row(rack: Rack, entry: AmountEntry) -> QHBoxLayout:
    return row(*(_Tube(chip, key, entry) for chip, key in reversed(rack.chips)), gap=0)
