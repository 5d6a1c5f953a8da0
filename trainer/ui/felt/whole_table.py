"""Lays out a whole table from the dealer's side, leaning in to one seat or standing back."""

from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from trainer.engine.words import with_commas
from trainer.language import _
from trainer.training.model.scene import TableScene, Thing
from trainer.ui.felt.dealers_edge import DealersEdge
from trainer.ui.felt.layout import Handling, Layout, OnSeat, Piece, Target
from trainer.ui.felt.looks import CardLook, GlowLook, WordsLook, around
from trainer.ui.felt.notes import NoteLook
from trainer.ui.felt.table_plan import CARD, CARDS_DOWN, TablePlan
from trainer.ui.felt.table_seat import DELIVERY_MS, SeatLayer, lay_print, spoken_cards
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import ASPECT

_MOTION_MS = 240
_plan = lru_cache(maxsize=4)(TablePlan)


def lay_out_table(scene: TableScene, handling: Handling, width: int, height: int) -> Layout:
    plan = _plan(width, height, scene.cloth)
    near = next((seat for seat in scene.seats if seat.number == handling.seat), None)
    layout = Layout(plan, _MOTION_MS, scene.deal, plan.camera(near.number if near else 0))
    edge = DealersEdge(plan, scene)
    tray, tubes = edge.lay_tray(layout, handling), layout.targets
    layout.targets = []
    if near and handling.points and not (scene.in_hand or handling.is_led):
        whole = QRectF(0, 0, width, plan.strip.top())
        layout.targets.append(Target(whole, _("Look at the whole table"), OnSeat(0), "Alt+0"))

    # Settled seats go underneath, so that no pay hides a bet that is still to be read.
    for seat in sorted(scene.seats, key=lambda seat: seat.is_open):
        if seat is not near:
            SeatLayer(layout, plan, scene, seat, handling).lay(edge)
    others, layout.pieces = layout.pieces, []
    edge.lay_fittings(layout, handling, is_leaning=near is not None)
    layout.pieces += tray
    fittings = len(layout.pieces)

    layer = SeatLayer(layout, plan, scene, near, handling) if near else None
    _lay_dealers_cards(layout, plan, scene, edge, layer, handling)
    if layer:
        layer.lay(edge)
        glow = Piece(("glow",), GlowLook(round(plan.chip * plan.lean)), layer.at(-0.5, 4))
        solid = [piece for piece in layout.pieces[fittings:] if piece.name[-1] != "call"]
        others = [glow, *_out_of_the_way(others, solid)]
    above, layout.pieces = others + layout.pieces, []
    lay_print(layout, plan, scene, handling.seat)
    layout.pieces += above
    layout.targets += tubes
    return layout


def _out_of_the_way(others: list[Piece], near: list[Piece]) -> list[Piece]:
    """Returns the other seats' pieces, fading out any whose room a very long pay needs."""
    boxes = [piece.box().adjusted(2, 2, -2, -2) for piece in near]

    def opacity(piece: Piece) -> float:
        box = piece.box()
        return 0 if any(map(box.intersects, boxes)) else 1

    return [replace(piece, opacity=opacity(piece)) for piece in others]


def _lay_dealers_cards(
    layout: Layout,
    plan: TablePlan,
    scene: TableScene,
    edge: DealersEdge,
    near: SeatLayer | None,
    handling: Handling,
) -> None:
    """Lays out the dealer's cards and call, and any cash that is still to be dropped.

    The cards lie in front of the tray; beside it in a lean; by the player's for a bet on all six.
    """
    row, chip = scene.dealer, plan.chip * layout.camera.zoom
    size = max(theme.SMALL, min(theme.TITLE, round(plan.chip * 0.42)))
    in_front = layout.camera.show(plan.dealers_cards) if near is None else edge.hand.center()
    layout.offer(Thing.CLOTH, around(plan.chip * 6, plan.chip * 2.2).translated(in_front), handling)
    if scene.cash:  # until it is dropped
        note = NoteLook(round(plan.chip * 3.4), *scene.cash)
        place = in_front + QPointF(plan.chip * 9, 0)
        layout.pieces.append(Piece(("cash",), note, place, sink=edge.slot.center()))
    only_step = handling.things.get(Thing.CLOTH) if len(handling.things) == 1 else ""
    if (cue := scene.said or only_step) and not row.cards:
        words = WordsLook(size, cue, plate="felt_edge")
        if near:  # beside the tray, which a long call must not cover
            words = replace(words, widest=round(plan.width - edge.hand.left()))
            in_front.setX(max(in_front.x(), edge.hand.left() + words.box().width() / 2))
        layout.put(("cue", cue), words, in_front)
    if not row.cards:
        return
    count = len(row.cards)
    words = WordsLook(size, row.caption, "felt_gold", plate="felt_edge")
    reads_six = any(spot.wager == handling.wager and spot.sees_dealer for spot in plan.cloth.spots)
    if near is None:
        card, centre = round(1.48 * chip), plan.dealers_cards
        said = centre + QPointF(card * 0.54 * count + words.box().width() / 2 + 8, chip * 0.5)
    elif reads_six and scene.in_hand:
        inwards = -1 if near.frame.side > 0.5 else 1
        card = round(CARD * chip)
        centre = near.at(inwards * (CARD * 0.53 * (count + 3) + 0.5), CARDS_DOWN)
        words = WordsLook(size, _("Dealer"), "felt_gold", plate="felt_edge")
        said = centre + QPointF(0, (card * ASPECT + words.box().height()) / 2 + 3)
    else:
        words = replace(words, widest=round(plan.width - edge.hand.left()))
        line = words.box().height()
        card = int(min(edge.hand.width() / (1.06 * count), (edge.hand.height() - line) / ASPECT))
        centre = edge.hand.center() + QPointF(0, line / 2)
        said = centre - QPointF(0, (card * ASPECT + line) / 2 + 1)
        said.setX(max(said.x(), edge.hand.left() + words.box().width() / 2 - 6))
    for index, face in enumerate(row.cards):
        layout.pieces.append(
            Piece(
                (scene.deal, "dealer", index),
                CardLook(card, face),
                centre + QPointF((index - (count - 1) / 2) * card * 1.06, 0),
                source=edge.shuffler.center(),
                sink=edge.discards.center(),
                delay=0 if scene.is_dealt_by_hand else DELIVERY_MS * len(scene.seats),
            )
        )
    if words.text:
        layout.put((scene.deal, "call"), words, said)
    label = with_commas(filter(None, (_("Dealer"), spoken_cards(row.cards), row.caption)))
    box = around(card * 1.06 * count, card * ASPECT).translated(centre)
    layout.targets.append(Target(box, label))
    layout.offer(Thing.DEALERS_CARDS, box, handling)
