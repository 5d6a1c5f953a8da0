"""Lays out the chip tray, and the ways to take chips from it."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from trainer.engine.chip_work import FULL_STACK
from trainer.engine.chips import Chip
from trainer.language import _, ngettext
from trainer.training.table.chips import FULL_TUBE
from trainer.ui.art.chips import chip_label
from trainer.ui.felt.fittings import HandfulLook, TrayLook, TubesLook
from trainer.ui.felt.layout import Handling, Layout, OnTube, Piece, Target

_EDGE = 5


def tray_width(colours: int, chip: float, room: float) -> float:
    """Two tubes to a colour, where there is room."""
    return min(room, colours * max(2.25 * chip, 58) + 2 * _EDGE)


def lay_tray(
    layout: Layout, box: QRectF, held: Sequence[tuple[Chip, int]], handling: Handling
) -> list[Piece]:
    """Returns its pieces, for the caller to put above the rest."""
    layout.tray, cut = box, Counter(handling.cut)
    keys = dict(handling.rack.chips) if handling.rack else {}
    inner = box.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
    across, foot = inner.width() / len(held), max(19, round(inner.height() * 0.2))
    pieces = [Piece(("tray",), TrayLook(round(box.width()), round(box.height())), box.center())]
    for index, (chip, count) in enumerate(sorted(held)):
        bay = QRectF(inner.left() + index * across, inner.top(), across, inner.height() - foot - 2)
        left, key = max(0, min(count, FULL_TUBE) - cut[chip]), keys.get(chip, "")
        look = TubesLook(int(across) - 2, round(bay.height()), chip, left, 1 + (across > 46), key)
        pieces.append(Piece(("tubes", chip), look, bay.center()))
        layout.tubes[chip] = bay.center()
        if handling.rack:
            label = _("Cut a {chip} chip").format(chip=chip_label(chip))
            layout.targets.append(Target(bay, label, OnTube(chip, 1), key))
        for side, (many, held_key) in enumerate(((chip.cut_size, "Shift+"), (FULL_STACK, "Alt+"))):
            button = QRectF(
                bay.left() + 1 + side * (across / 2 - 1), bay.bottom() + 2, across / 2 - 1, foot
            )
            handful = HandfulLook(round(button.width()), foot, many)
            pieces.append(
                Piece(
                    ("handful", chip, side), handful, button.center(), 1 if handling.rack else 0.3
                )
            )
            if handling.rack:
                label = ngettext("Cut {count} chip of {chip}", "Cut {count} chips of {chip}", many)
                label = label.format(count=many, chip=chip_label(chip))
                layout.targets.append(
                    Target(button, label, OnTube(chip, many), key and held_key + key)
                )
    return pieces
