"""Lays out the table framed on one seat, as a drill or a lesson shows it."""

from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from trainer.engine.chip_work import FULL_STACK
from trainer.engine.outcomes import Outcome
from trainer.engine.stakes import PLAY
from trainer.training.questions.scene import CardRow, Scene, Spot
from trainer.training.table.chips import FULL_TUBE
from trainer.ui.art.cards import ASPECT, spoken_card
from trainer.ui.art.chips import FACE, stack_height, widest_chip
from trainer.ui.felt.cloth import SeatCloth
from trainer.ui.felt.exchange import lay_exchange
from trainer.ui.felt.layout import Handling, Layout, OnCard, OnWager, Target
from trainer.ui.felt.looks import CardLook, Emphasis, RingLook, SensorLook, WordsLook
from trainer.ui.felt.piles import (
    LOW_STACK,
    Beside,
    bet_stacks,
    in_stacks,
    lay_comparison,
    lay_cut,
    lay_paid,
    lay_stake,
    spoken_spot,
)
from trainer.ui.felt.tray import lay_tray, tray_width
from trainer.ui.kit import theme
from trainer.ui.kit.key_names import number_key

_GAP = 0.1  # between cards, and the room in which one rises or sinks, as a share of its width
_WIDEST_CARD, _WIDEST_CHIP = 260, 104
_LINE = 17
_TONES = {Outcome.WIN: "felt_right", Outcome.LOSE: "felt_wrong"}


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
        _lay_hands(layout, scene, handling, cards)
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
        _lay_lone_stack(layout, scene.spots[0], wagers)
    elif scene.spots:
        wagers.setBottom(layout.tray.top() - 4 if tray else wagers.bottom())
        _lay_wagers(layout, scene, handling, wagers)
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
        return whole.adjusted(spare, 0, -side, 0), whole.adjusted(
            whole.width() - side, headroom, 0, 0
        )
    cards = min(whole.width() * 0.44, whole.height() * 0.95)
    return (
        QRectF(whole.left(), whole.top() + headroom * 0.7, cards, whole.height() - headroom * 0.7),
        whole.adjusted(cards + 8, headroom * 0.7, 0, 0),
    )


def _lay_hands(layout: Layout, scene: Scene, handling: Handling, box: QRectF) -> None:
    rows = [
        (whose, row) for whose, row in (("player", scene.player), ("dealer", scene.dealer)) if row
    ]
    banner = min(max(46, box.height() / 9), 64)
    if handling.is_projected:  # whose words are all under the felt
        banner, box = 0, box.adjusted(0, 8, 0, 0)
    if len(rows) == 1:
        margin = max(banner, box.height() / (20 if handling.is_projected else 7))
        _lay_hand(layout, *rows[0], handling, box.adjusted(20, margin, -20, 10 - margin))
        layout.banner = QRectF(box.left(), box.bottom() - banner, box.width(), banner)
        return
    if handling.is_projected and box.width() > 1.7 * box.height():
        half = box.adjusted(0, 0, -box.width() / 2 - 10, 0)
        _lay_hand(layout, *rows[0], handling, half)
        _lay_hand(layout, *rows[1], handling, half.translated(box.width() / 2 + 10, 0))
        return
    far, near = reversed(rows) if scene.is_players_view else rows
    upper = (box.height() - banner) * (0.44 if scene.is_players_view else 0.5)
    _lay_hand(
        layout, *far, handling, QRectF(box.left(), box.top(), box.width(), upper), is_far=True
    )
    layout.banner = QRectF(box.left() + 4, box.top() + upper, box.width() - 8, banner)
    _lay_hand(layout, *near, handling, box.adjusted(0, upper + banner, 0, 0))


def _lay_hand(
    layout: Layout,
    whose: str,
    row: CardRow,
    handling: Handling,
    box: QRectF,
    *,
    is_far: bool = False,
) -> None:
    """The label gives way to the caption once there is one, so the cards never move."""
    count, line = max(1, len(row.cards)), min(max(22, box.height() / 7), 44)
    width = max(
        8,
        int(
            min(
                (box.height() - line) / (ASPECT + _GAP),
                box.width() / (count * (1 + _GAP)),
                _WIDEST_CARD,
            )
        ),
    )
    towards_words = -1 if is_far else 1
    middle = box.center() - QPointF(0, towards_words * line / 2)
    words_down = middle.y() + towards_words * (width * (ASPECT + _GAP) + line) / 2
    size = min(max(theme.BODY, round(line * 0.6)), theme.TITLE)
    picked = handling.picked if whose == "player" else None
    title = "  ·  ".join(filter(None, (row.label.upper(), row.caption)))
    if title and picked is None:
        size, tone = (size, "on_felt") if row.caption else (theme.SMALL, "felt_muted")
        words = WordsLook(size, title, tone, round(box.width()))
        place = layout.put((whose, "words", title), words, QPointF(middle.x(), words_down))
        layout.targets.append(Target(place, title))
    for index, card in enumerate(row.cards):
        emphasis = _emphasis(row, picked, index)
        drop = {Emphasis.RAISED: -0.5, Emphasis.NONE: 0, Emphasis.DIMMED: 0.5}[emphasis] * _GAP
        at = middle + QPointF((index - (count - 1) / 2) * (1 + _GAP), drop) * width
        look = CardLook(width, card, emphasis, is_distant=handling.is_projected)
        place = layout.put((whose, "card", index), look, at)
        if picked is None:
            layout.targets.append(Target(place, spoken_card(card)))
        else:
            layout.targets.append(
                Target(place, spoken_card(card), OnCard(index), number_key(index))
            )
            key = WordsLook(size, number_key(index), "felt_muted")
            layout.put((whose, "key", index), key, QPointF(at.x(), words_down))


def _emphasis(row: CardRow, picked: frozenset[int] | None, index: int) -> Emphasis:
    if picked is not None:
        return Emphasis.RAISED if index in picked else Emphasis.NONE
    if row.counting is None:
        return Emphasis.NONE
    return Emphasis.RAISED if index in row.counting else Emphasis.DIMMED


def _lay_lone_stack(layout: Layout, spot: Spot, box: QRectF) -> None:
    stacks = in_stacks(spot.chips, FULL_STACK)
    tallest = max([3, *map(len, stacks)])
    room = box.height() - 3 * _LINE
    chip = int(min(widest_chip(tallest + 1, room), box.width() / (len(stacks) + 1), _WIDEST_CHIP))
    at = box.center() + QPointF(0, (stack_height(tallest, chip) - chip * FACE) / 2 - _LINE)
    lay_stake(layout, ("stack", spot.chips), stacks, at, chip)
    if spot.note:
        layout.put(
            ("worth",), WordsLook(theme.TITLE, spot.note), at + QPointF(0, chip * 0.4 + _LINE)
        )
    layout.targets.append(Target(box, spoken_spot(spot)))


def _lay_wagers(layout: Layout, scene: Scene, handling: Handling, box: QRectF) -> None:
    """In a line, with the Play nearest the player, as on the table; in two, if there are many."""
    spots = sorted(scene.spots, key=lambda spot: (spot.wager == PLAY) == scene.is_players_view)
    has_pays = handling.rack or any(spot.paid or spot.comparison for spot in spots)
    has_pays = has_pays or (handling.is_projected and len(spots) > 1)  # so that no chip jumps
    columns = 1 if len(spots) <= max(2, 0 if handling.is_projected else box.height() // 85) else 2
    rows = ceil(len(spots) / columns)
    cell = QRectF(0, 0, box.width() / columns, box.height() / rows)
    labels = _LINE * (1 + any(spot.note for spot in spots)) + 4
    tallest = max(LOW_STACK - 2, *(len(s) for spot in spots for s in bet_stacks(spot.chips)), 0)
    if compared := spots[0].comparison:
        tallest = max(
            tallest, 12 + min(len(compared.cut), FULL_STACK) + min(len(compared.better), FULL_STACK)
        )
    elif len(handling.cut) > FULL_STACK or any(len(spot.paid) > 3 * LOW_STACK for spot in spots):
        tallest = FULL_STACK
    chips_across = (7.4 if columns == 1 else 4.4) if has_pays else 2.3
    chip = max(
        14,
        int(
            min(
                cell.width() / chips_across,
                widest_chip(tallest + 2, cell.height() - labels),
                _WIDEST_CHIP,
            )
        ),
    )
    for index, spot in enumerate(spots):
        column, row = divmod(index, rows)
        place = cell.translated(box.left() + column * cell.width(), box.top() + row * cell.height())
        _lay_wager(layout, spot, handling, place, chip, labels, has_pays=bool(has_pays))


def _lay_wager(
    layout: Layout,
    spot: Spot,
    handling: Handling,
    cell: QRectF,
    chip: int,
    labels: float,
    *,
    has_pays: bool,
) -> None:
    floor = min(cell.bottom() - labels, cell.center().y() + chip * 1.1)
    at = QPointF(
        cell.left() + max(chip * 1.15, 46) if has_pays else cell.center().x(), floor - chip * 0.52
    )
    name, stacks = (spot.wager,), bet_stacks(spot.chips)
    if spot.lit:
        layout.put((*name, "sensor"), SensorLook(chip, is_lit=True), at)
    elif stacks:
        layout.put((*name, "ring"), RingLook(chip), at)
    lay_stake(
        layout,
        (*name, "stake"),
        stacks,
        at,
        chip,
        opacity=0.5 if spot.outcome is Outcome.LOSE else 1,
    )

    is_asked = spot.wager == handling.wager
    gap = 1.4 + 0.3 * (len(stacks) > 1) if stacks or spot.lit else 0
    first = at + QPointF(chip * gap, 0)
    if spot.comparison:
        first.setX(at.x() + max(chip * 2.05, 78))
    beside = Beside(first, max(1, cell.right() - first.x() - chip * 0.7), chip)
    if spot.comparison:
        lay_comparison(layout, (*name, "pay"), spot.comparison, beside, cell)
    elif is_asked and handling.cut:
        lay_cut(layout, (*name, "pay"), handling.cut, beside)
    else:
        lay_paid(layout, (*name, "pay"), spot.paid, beside)

    right = first.x() - chip * 0.75 if spot.comparison else cell.right()
    tone = _TONES.get(spot.outcome or Outcome.PUSH, "on_felt")
    title = f"{spot.title}  ({spot.key})" if spot.key else spot.title
    for line, (text, text_tone) in enumerate(((title, "felt_muted"), (spot.note, tone))):
        if text:
            words = WordsLook(theme.SMALL + line, text, text_tone, round(right - cell.left()))
            if is_asked and handling.is_projected and not line:
                words = replace(words, tone="on_gold", plate="gold")
            half = words.box().width() / 2
            centre = QPointF(
                min(max(at.x(), cell.left() + half), right - half), floor + _LINE * (line + 0.6)
            )
            layout.put((*name, "words", text), words, centre)

    whole = QRectF(cell.left(), max(cell.top(), at.y() - chip * 1.7), cell.width(), 0)
    whole.setBottom(floor + labels)
    if is_asked and handling.takes and stacks:
        bet = QRectF(at.x() - chip, whole.top(), chip * 2, floor - whole.top())
        layout.targets.append(
            Target(bet, spoken_spot(spot), OnWager(0, spot.wager), carries=(*name, "stake"))
        )
    elif handling.points and spot.key:
        layout.targets.append(Target(whole, spoken_spot(spot), OnWager(0, spot.wager), spot.key))
    else:
        layout.targets.append(Target(whole, spoken_spot(spot)))
