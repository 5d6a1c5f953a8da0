"""Lays out the table framed on one seat, as a drill or a lesson shows it."""

from PySide6.QtCore import QRectF

from trainer.training.model.scene import Scene
from trainer.training.table.chips import FULL_TUBE
from trainer.ui.felt.close_up_hands import lay_hands
from trainer.ui.felt.close_up_wagers import lay_lone_stack, lay_wagers
from trainer.ui.felt.cloth import SeatCloth
from trainer.ui.felt.exchange import lay_exchange
from trainer.ui.felt.layout import Handling, Layout
from trainer.ui.felt.tray import lay_tray, tray_width
from trainer.ui.kit import theme


def lay_out_close_up(
    scene: Scene, handling: Handling, width: int, height: int, headroom: int
) -> Layout:
    cloth = SeatCloth(width, height, scene.is_players_view)
    layout = Layout(cloth, theme.MOTION_MS)
    top, bottom = (4, cloth.rail * 1.4) if scene.is_players_view else (cloth.rail * 1.4, 4)
    whole = QRectF(10, top, width - 20, height - top - bottom)
    cards, wagers = _share_out(scene, whole, headroom)
    tray = []
    if rack := handling.rack:
        across = tray_width(len(rack.chips), wagers.width() / 13, wagers.width())
        down = max(86, min(round(height * 0.24), round(across * 0.36)))
        box = QRectF(wagers.center().x() - across / 2, wagers.bottom() - down, across, down)
        tray = lay_tray(layout, box, [(chip, FULL_TUBE) for chip, _key in rack.chips], handling)
    if scene.player or scene.dealer:
        lay_hands(layout, scene, handling, cards)
    layout.pieces += tray
    if scene.exchange:
        # The call takes the tray's place, so what was brought in stays where it is.
        foot = 0 if handling.is_projected else max(86, round(height * 0.24))
        layout.banner = QRectF(
            wagers.left(), wagers.bottom() - foot + 16, wagers.width(), foot - 24
        )
        above = wagers.adjusted(0, -headroom * 0.4, 0, -foot - 4)
        lay_exchange(layout, scene.exchange, scene.spots[0], handling, above)
    elif len(scene.spots) == 1 and not scene.spots[0].title:
        lay_lone_stack(layout, scene.spots[0], wagers)
    elif scene.spots:
        wagers.setBottom(layout.tray.top() - 4 if tray else wagers.bottom())
        lay_wagers(layout, scene, handling, wagers)
    return layout


def _share_out(scene: Scene, whole: QRectF, headroom: int) -> tuple[QRectF, QRectF]:
    """The cards' part of the felt and the wagers'."""
    if not scene.spots:
        return whole, QRectF()
    if not (scene.player or scene.dealer):
        return QRectF(), whole.adjusted(0, headroom, 0, 0)
    # The player decides with only the cards to read, so theirs stay in the middle.
    if scene.is_players_view:
        side = max(120, whole.width() * 0.22)
        spare = min(side, max(0, whole.width() - side - whole.height() * 1.1))
        # The rail curves up into their corner.
        wagers = whole.adjusted(whole.width() - side, headroom, 0, -headroom)
        return whole.adjusted(spare, 0, -side, 0), wagers
    cards = min(whole.width() * 0.44, whole.height() * 0.95)
    return (
        QRectF(whole.left(), whole.top() + headroom * 0.7, cards, whole.height() - headroom * 0.7),
        whole.adjusted(cards + 8, headroom * 0.7, 0, 0),
    )
