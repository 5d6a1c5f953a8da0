"""Lays out one seat from the player's side: the dealer's cards, the bets, and their own cards."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF

from trainer.engine.chips import in_stacks
from trainer.engine.hand import HAND_SIZE
from trainer.engine.outcomes import Outcome
from trainer.engine.stakes import PLAY
from trainer.training.model.scene import CardRow, Purse, Scene, Spot
from trainer.ui.felt.cloth import SeatCloth
from trainer.ui.felt.layout import Handling, Layout, OnCard, OnWager, Piece, Target
from trainer.ui.felt.looks import (
    OUTCOME_TONES,
    CardLook,
    CardPlaceLook,
    Emphasis,
    RingLook,
    SensorLook,
    StackLook,
    WordsLook,
)
from trainer.ui.felt.piles import Beside, bet_stacks, lay_paid, lay_stake, spoken_spot, title_within
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import ASPECT, spoken_card
from trainer.ui.kit.art.chips import widest_chip
from trainer.ui.kit.painting import text_width

_LEAST_FOR_A_COLUMN, _LEAST_FOR_THE_MOTTO = 340, 400  # of the height
_LEAST_FOR_A_BET, _LEAST_BESIDE_THE_CARDS = 125, 160  # of the width
_CARD_STEP, _NARROWEST_PLACE = 1.08, 36
_CORNER = 84  # the width kept for a button there
_WIDEST_CHIP, _TALLEST_STACK = 84, 10
_DEALT_EVERY_MS = 22


def lay_out_players_seat(
    scene: Scene, handling: Handling, width: int, height: int, headroom: int
) -> Layout:
    cloth = SeatCloth(width, height, is_players_view=True)
    layout = Layout(cloth, theme.MOTION_MS, deal=str(scene.purse.deal) if scene.purse else "")
    whole = QRectF(10, 8, width - 20, height - 10 - cloth.rail * 1.8)
    if scene.purse or whole.height() >= _LEAST_FOR_A_COLUMN:
        _in_a_column(layout, scene, handling, whole, headroom)
    else:
        _side_by_side(layout, scene, handling, whole, headroom)
    return layout


def _slices(box: QRectF, *shares: float) -> list[QRectF]:
    """Cuts a box into rows, from the top down."""
    rows, top = [], box.top()
    for share in shares:
        rows.append(QRectF(box.left(), top, box.width(), box.height() * share / sum(shares)))
        top = rows[-1].bottom()
    return rows


def _in_a_column(
    layout: Layout, scene: Scene, handling: Handling, whole: QRectF, headroom: int
) -> None:
    has_room = scene.purse is not None and whole.height() >= _LEAST_FOR_THE_MOTTO
    far, printed, bets, near = _slices(whole, 27, 7 * has_room, 30, 38)
    side = max(whole.width() * 0.27, _LEAST_BESIDE_THE_CARDS)
    dealers = _lay_hand(layout, scene, "dealer", handling, far.adjusted(side, 0, -side, 0))
    _lay_bets(layout, scene.spots, handling, bets)
    own = _lay_hand(layout, scene, "player", handling, near.adjusted(side, 0, -side, 0))
    for whose, row, cards in (("dealer", scene.dealer, dealers), ("player", scene.player, own)):
        room = QRectF(QPointF(whole.left(), cards.top()), cards.bottomLeft() - QPointF(12, 0))
        _lay_caption(layout, whose, row, room)
    corner = QPointF(dealers.right() + 20, far.top() + headroom)
    layout.banner = QRectF(corner, QPointF(whole.right() - 6, far.bottom() + printed.height() + 8))
    if scene.purse and (has_room or not scene.banner):
        place, size = (printed, theme.BODY) if has_room else (layout.banner, theme.SMALL)
        if text_width(scene.purse.motto, theme.smallest(), bold=True) + 8 < place.width():
            words = WordsLook(size, scene.purse.motto, "felt_gold", round(place.width()))
            layout.put(("motto",), words, place.center())
    if scene.purse:
        _lay_purse(layout, scene.purse, near.adjusted(own.right() - near.left() + 16, 0, 0, 0))


def _side_by_side(
    layout: Layout, scene: Scene, handling: Handling, whole: QRectF, headroom: int
) -> None:
    """Lays out a low felt, which has no room for the bets between the two hands."""
    left = whole.adjusted(0, 0, -whole.width() * 0.54, 0)
    far, far_words, near, near_words = _slices(left, 35, 9, 47, 9)
    _lay_hand(layout, scene, "dealer", handling, far.adjusted(_CORNER * bool(headroom), 0, 0, 0))
    _lay_hand(layout, scene, "player", handling, near)
    _lay_caption(layout, "dealer", scene.dealer, far_words)
    _lay_caption(layout, "player", scene.player, near_words)
    right = whole.adjusted(whole.width() * 0.47, headroom, 0, -whole.height() * 0.08)
    layout.banner, bets = _slices(right, 42, 58)
    _lay_bets(layout, scene.spots, handling, bets, keeps_places=False)


def _emphasis(row: CardRow, index: int) -> Emphasis:
    if row.counting is not None and index not in row.counting:
        return Emphasis.DIMMED
    return Emphasis.RAISED if index == row.deciding else Emphasis.NONE


def _lay_hand(layout: Layout, scene: Scene, whose: str, handling: Handling, box: QRectF) -> QRectF:
    """Returns the room that the three cards take, or their places before the deal."""
    is_own = whose == "player"
    row = scene.player if is_own else scene.dealer
    width = max(8, int(min(box.height() / (ASPECT + 0.08), box.width() / HAND_SIZE / _CARD_STEP)))
    taken = QRectF()
    for index in range(HAND_SIZE):
        at = box.center() + QPointF((index - 1) * _CARD_STEP * width, 0)
        taken |= CardPlaceLook(width).box().translated(at)
        if row is None:
            if width >= _NARROWEST_PLACE:
                layout.put((whose, "place", index), CardPlaceLook(width), at)
            continue
        emphasis = _emphasis(row, index)
        look = CardLook(width, row.cards[index], emphasis, is_distant=handling.is_projected)
        at += QPointF(0, width * 0.04 * (emphasis is Emphasis.DIMMED))
        piece = Piece((whose, "card", index), look, at)
        if scene.purse:  # each round's cards come from the shuffler, the player's first
            shuffler = QPointF(layout.backdrop.width * 0.8, -width)
            delay = _DEALT_EVERY_MS * (index + HAND_SIZE * (not is_own))
            piece = Piece((*piece.name, layout.deal), look, at, source=shuffler, delay=delay)
        layout.pieces.append(piece)
        touch = OnCard(index) if is_own and handling.picked is not None else None
        layout.targets.append(Target(piece.box(), spoken_card(row.cards[index]), touch))
    return taken


def _lay_caption(layout: Layout, whose: str, row: CardRow | None, box: QRectF) -> None:
    if row is None:
        return
    size = theme.HEADING if box.height() > 60 and box.width() > 190 else theme.BODY
    words = WordsLook(theme.SMALL, row.label.upper(), "felt_muted", round(box.width()))
    if row.caption:
        words = WordsLook(size, row.caption, "on_felt", round(box.width()))
    is_beside = box.height() > 60
    across = box.right() - words.box().width() / 2 if is_beside else box.center().x()
    place = layout.put((whose, "words", words.text), words, QPointF(across, box.center().y()))
    layout.targets.append(Target(place, "  ·  ".join(filter(None, (row.label, row.caption)))))


def _is_free(spot: Spot) -> bool:
    return spot.outcome is not None and not spot.chips and not spot.lit


def _lay_bets(
    layout: Layout,
    spots: tuple[Spot, ...],
    handling: Handling,
    box: QRectF,
    *,
    keeps_places: bool = True,
) -> None:
    """Lays the bets in a row. A free bonus joins it only when won, at the end, and moves none."""
    is_cramped = handling.points and box.width() < _LEAST_FOR_A_BET * (len(spots) + 2)
    if is_cramped:
        spots = tuple(spot for spot in spots if spot.wager != PLAY)  # which is not yet bet
    staked = sum(not _is_free(spot) for spot in spots) if keeps_places else len(spots)
    room = box.width() / max(staked + 2 * (keeps_places and not is_cramped), 2)
    line = theme.font(theme.SMALL).pixelSize() + 3
    chip = max(14, int(min(widest_chip(6, box.height() - 2 * line), room / 2.9, _WIDEST_CHIP)))
    titles = [text_width(each.title, theme.SMALL, bold=True) + 4 for each in spots]
    step = min(room, max(chip * 3.9, 120, *titles))
    floor = min(box.bottom() - 2 * line, box.center().y() + chip * 0.75)
    for index, spot in enumerate(spots):
        middle = box.center().x() + (index - (staked - 1) / 2) * step
        cell = QRectF(middle - step / 2, box.top(), step, floor + 2 * line - box.top())
        _lay_bet(layout, spot, cell, QPointF(middle, floor - chip * 0.52), chip)
        beside = [*titles[max(0, index - 1) : index], *titles[index + 1 : index + 2]]
        for_words = max(step, 2 * step - max(beside, default=step))  # what short neighbours leave
        title = title_within(spot, for_words)
        for down, (text, tone) in enumerate(
            ((title, "felt_muted"), (spot.note, OUTCOME_TONES.get(spot.outcome, "on_felt")))
        ):
            if text:
                words = WordsLook(theme.SMALL, text, tone, round(for_words))
                layout.put(
                    (spot.wager, "words", text), words, QPointF(middle, floor + line * (down + 0.6))
                )
        touch = OnWager(0, spot.wager) if handling.points and spot.wager != PLAY else None
        layout.targets.append(Target(cell, spoken_spot(spot), touch))


def _lay_bet(layout: Layout, spot: Spot, cell: QRectF, at: QPointF, chip: int) -> None:
    name, stacks = (spot.wager,), bet_stacks(spot.chips)
    if spot.lit:
        layout.put((*name, "sensor"), SensorLook(chip, is_lit=True), at)
    elif not _is_free(spot):
        layout.put((*name, "ring"), RingLook(chip), at)
    from_the_player = (
        QPointF(cell.right() + 2 * chip, layout.backdrop.height) if layout.deal else None
    )
    opacity = 0.4 if spot.outcome is Outcome.LOSE else 1
    lay_stake(layout, (*name, "stake"), stacks, at, chip, from_the_player, opacity)
    first = at + QPointF(chip * (1.08 + 0.5 * (len(stacks) > 1)) * (not _is_free(spot)), 0)
    for each in spot.paid:
        layout.tubes[each] = QPointF(layout.backdrop.width / 2, -chip)  # the dealer's tray
    lay_paid(layout, (*name, "pay"), spot.paid, Beside(first, cell.width() * 0.22, chip))
    layout.tubes.clear()


def _lay_purse(layout: Layout, purse: Purse, box: QRectF) -> None:
    colours = (tuple(same) for _chip, same in groupby(purse.chips))
    stacks = [stack for same in colours for stack in in_stacks(same, _TALLEST_STACK)]
    floor = box.bottom() - box.height() * 0.42  # the rail curves up into this corner
    chip = int(min(widest_chip(_TALLEST_STACK, box.height() * 0.85), box.width() / 4.6))
    step = min(chip * 1.08, (box.width() - chip * 1.2) / max(1, len(stacks) - 1))
    for index, stack in enumerate(stacks):
        across = box.center().x() + (index - (len(stacks) - 1) / 2) * step
        layout.put(
            ("purse", stack[0], index), StackLook(chip, stack), QPointF(across, floor - chip * 0.3)
        )
    words = WordsLook(theme.BODY, purse.words, "on_felt", round(box.width()))
    place = layout.put(("purse", "words"), words, QPointF(box.center().x(), floor + 16))
    layout.targets.append(Target(place, purse.words))
