"""The house's chips: a ready-made set, or any values and colours."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from trainer.engine.chips import Chips, Colour
from trainer.engine.rules.reading_chips import MOST_CHIPS
from trainer.engine.words import capitalised, labelled
from trainer.language import _, pgettext
from trainer.training.study.real_tables import BRITISH_CHIPS, US_CHIPS
from trainer.ui.features.rules.draft import Draft
from trainer.ui.features.rules.field_names import field_name
from trainer.ui.features.rules.form import Form, hint, question
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Style
from trainer.ui.kit.fields import Menu
from trainer.ui.kit.layout import STRETCH, Slot, column, row
from trainer.ui.kit.painting import painting, stroke

_FEWEST_CHIPS = 2


class ColourButton(Button):
    def __init__(self, name: str, colour: Colour) -> None:
        super().__init__(capitalised(colour.spoken), look=Style.SMALL)
        self._colour = colour
        self.setAccessibleName(labelled(name, self.label))

    def sizeHint(self) -> QSize:
        return QSize(124, super().sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.rect())
        with painting(self) as painter:
            painter.setPen(stroke(theme.colour("muted"), 1))
            painter.setBrush(QColor(theme.CHIP_COLOURS[self._colour][0]))
            painter.drawEllipse(QRectF(8, box.height() / 2 - 9, 18, 18))


class ChipsStep(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._list = Slot()
        sets: dict[str, Chips] = {
            pgettext("a set of chips", "Standard"): (),
            _("US casino"): US_CHIPS,
            _("British casino"): BRITISH_CHIPS,
        }
        options = (
            self.option(name, partial(self._use, chips), partial(draft.has_chips, chips))
            for name, chips in sets.items()
        )
        asking = question(_("Which chips are in your tray?"))
        self.setLayout(column(asking, row(*options, gap=6), self._list, STRETCH))
        self._list_chips()

    def _use(self, chips: Chips) -> None:
        self.draft.use_chips(chips)
        self._list_chips()

    def _list_chips(self) -> None:
        self.fields.clear()
        count = self.draft.chip_count
        if not count:
            told = _(
                "The tray holds the standard chips that your limits and payouts need. For other"
                " values or colours, choose the nearest set and change it."
            )
            self._list.put(column(hint(told)))
            return
        grid = QGridLayout()
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(5)
        for index in range(count):
            across, down = divmod(index, (count + 1) // 2)
            grid.addLayout(self._chip(index), down, across)
        add = Button(_("Add a chip"), "", self._add, Style.SMALL)
        add.setEnabled(count < MOST_CHIPS)
        self._list.put(column(grid, row(add, STRETCH)))

    def _chip(self, index: int) -> QLayout:
        key = f"table.chips.{index + 1}"
        colour = ColourButton(field_name(f"{key}.colour"), self.draft[f"{key}.colour"])
        colour.clicked.connect(lambda: self._offer_colours(colour, index))
        remove = Button("×", "", partial(self._remove, index), Style.LINK)
        remove.setAccessibleName(_("Remove chip {number}").format(number=index + 1))
        remove.setEnabled(self.draft.chip_count > _FEWEST_CHIPS)
        return row((self.field(f"{key}.value", _("value")), 1), colour, remove, gap=4)

    def _offer_colours(self, button: Button, index: int) -> None:
        menu, current = Menu(button), self.draft.chips()[index][1]
        for colour in Colour:
            choose = partial(self._recolour, index, colour)
            menu.offer(capitalised(colour.spoken), choose, current=colour is current)
        menu.open()

    def _recolour(self, index: int, colour: Colour) -> None:
        """Recolours a chip. Any that had the colour takes the old one, so no two are alike."""
        chips = self.draft.chips()
        swap = {colour: chips[index][1], chips[index][1]: colour}
        self._set([(value, swap.get(each, each)) for value, each in chips], index)

    def _add(self) -> None:
        chips = self.draft.chips()
        taken = [colour for _value, colour in chips]
        self._set([*chips, ("", next(c for c in Colour if c not in taken))], len(chips))

    def _remove(self, index: int) -> None:
        chips = self.draft.chips()
        del chips[index]
        self._set(chips, min(index, len(chips) - 1))

    def _set(self, chips: list[tuple[str, Colour]], focused: int) -> None:
        self.draft.set_chips(chips)
        self._list_chips()
        self.changed()
        self.focus_on(f"table.chips.{focused + 1}.value")
