"""Lays out the dealer's own edge of the table, which stays in sight when the view leans in."""

from PySide6.QtCore import QRectF

from trainer.engine.words import with_semicolons
from trainer.language import _
from trainer.training.model.scene import TableScene, Thing
from trainer.ui.felt.fittings import DiscardLook, ShelfLook, ShufflerLook, SignLook, SlotLook
from trainer.ui.felt.layout import Handling, Layout, Piece, Target
from trainer.ui.felt.looks import around
from trainer.ui.felt.table_plan import TablePlan
from trainer.ui.felt.tray import lay_tray, tray_width


class DealersEdge:
    """Lays out, from the left: sign, shuffler, tray, dealer's cards, discards and drop slot."""

    def __init__(self, plan: TablePlan, scene: TableScene) -> None:
        self._scene, self._strip = scene, plan.strip
        inner = plan.strip.adjusted(10, 2, -10, -4)
        width = tray_width(len(scene.tray), plan.chip, plan.width * 0.4)
        self._tray = QRectF((plan.width - width) / 2, inner.top(), width, inner.height())
        side = self._tray.left() - inner.left()
        unit = min(inner.height(), side / 3.7)

        def box(centre: float, across: float, down: float) -> QRectF:
            return around(across, down).translated(centre, inner.center().y())

        self._sign = box(inner.left() + unit * 1.1, unit * 2.2, inner.height() * 0.94)
        self.shuffler = box((self._sign.right() + self._tray.left()) / 2, unit * 1.05, unit * 0.94)
        self.slot = box(inner.right() - unit * 0.2, unit * 0.2, unit * 0.74)
        self.discards = box(self.slot.left() - unit * 0.66, unit * 0.94, unit * 0.74)
        for low in (self.slot, self.discards):  # under the dealer's call
            low.moveBottom(inner.bottom())
        room = self.discards.left() - self._tray.right()
        self.hand = box(self._tray.right() + room / 2, room - unit * 0.3, inner.height())

    def lay_tray(self, layout: Layout, handling: Handling) -> list[Piece]:
        return lay_tray(layout, self._tray, self._scene.tray, handling)

    def lay_fittings(self, layout: Layout, handling: Handling, *, is_leaning: bool) -> None:
        scene, is_dealt = self._scene, bool(self._scene.dealer.cards)
        shelf = self._strip.adjusted(0, -self._strip.height() * 0.1, 0, 2)
        layout.pieces.append(
            Piece(("shelf",), ShelfLook(*_size(shelf)), shelf.center(), float(is_leaning))
        )
        swept = sum(not seat.cards for seat in scene.seats) + 3 if is_dealt else 0
        for name, look, box in (
            ("sign", SignLook(*_size(self._sign), scene.sign, scene.meter), self._sign),
            ("shuffler", ShufflerLook(*_size(self.shuffler), not is_dealt), self.shuffler),
            ("discards", DiscardLook(*_size(self.discards), swept), self.discards),
            ("slot", SlotLook(*_size(self.slot)), self.slot),
        ):
            layout.put((name,), look, box.center())
        layout.offer(Thing.SHUFFLER, self.shuffler, handling)
        layout.offer(Thing.SLOT, self.slot.adjusted(-10, 0, 10, 0), handling)
        limits = with_semicolons(" ".join(line).strip() for line in scene.sign)
        label = _("The limits sign: {limits}").format(
            limits=with_semicolons(filter(None, (limits, scene.meter)))
        )
        layout.targets.append(Target(self._sign, label))


def _size(box: QRectF) -> tuple[int, int]:
    return round(box.width()), round(box.height())
