"""Lays out one seat of a whole table."""

from math import radians, tan

from PySide6.QtCore import QPointF, QRectF

from trainer.engine.cards import Card
from trainer.engine.chip_work import FULL_STACK
from trainer.engine.chips import Chips, by_colour
from trainer.engine.words import with_commas
from trainer.language import _
from trainer.training.model.scene import Marking, SeatScene, Spot, TableScene, Thing
from trainer.ui.felt.dealers_edge import DealersEdge
from trainer.ui.felt.layout import Handling, Layout, Name, OnSeat, OnWager, Piece, Target
from trainer.ui.felt.looks import CardLook, RingLook, SensorLook, StackLook, WordsLook, around
from trainer.ui.felt.piles import (
    Beside,
    bet_stacks,
    lay_comparison,
    lay_cut,
    lay_paid,
    lay_stake,
    spoken_spot,
)
from trainer.ui.felt.table_plan import CARD, CARDS_DOWN, ON_THE_RAIL, TablePlan
from trainer.ui.kit import theme
from trainer.ui.kit.art.cards import spoken_card
from trainer.ui.kit.art.chips import FACE, stack_height

DELIVERY_MS = 45  # from one hand to the next
_RAIL_STACKS, _RAIL_STACK = 3, 5  # as much of a player's chips as is drawn


def spoken_cards(cards: tuple[Card | None, ...]) -> str:
    return with_commas(map(spoken_card, cards))


def lay_print(layout: Layout, plan: TablePlan, scene: TableScene, near: int) -> None:
    """Lays out each seat's circles and sensors as pieces, since seats move apart in a lean."""
    staked = {
        (seat.number, spot.wager) for seat in scene.seats for spot in seat.spots if spot.chips
    }
    for number in range(1, plan.cloth.seats + 1):
        frame = plan.frame(number, near).seen_by(layout.camera)
        for spot in plan.cloth.spots:
            if spot.mark is not Marking.NONE:
                # Scraps of lettering would show around a bet.
                title, chip = (
                    "" if (number, spot.wager) in staked else spot.title,
                    round(frame.chip),
                )
                ring = RingLook(chip, title, meaning=spot.meaning if scene.shows_meanings else "")
                look = SensorLook(chip) if spot.mark is Marking.SENSOR else ring
                offset = plan.offsets[spot.wager]
                layout.put((number, "print", spot.wager), look, frame.at(offset.x(), offset.y()))


class SeatLayer:
    def __init__(
        self,
        layout: Layout,
        plan: TablePlan,
        scene: TableScene,
        seat: SeatScene,
        handling: Handling,
    ) -> None:
        self._layout, self._plan, self._scene = layout, plan, scene
        self._seat, self._handling = seat, handling
        self._chip = round(plan.chip * layout.camera.zoom)
        self.frame = plan.frame(seat.number, handling.seat).seen_by(layout.camera)
        self.at = self.frame.at
        self._is_near = seat.number == handling.seat
        self._name: Name = (scene.deal, seat.number)
        self._title = _("Seat {number}").format(number=seat.number)
        self._text_size = max(theme.SMALLEST, min(theme.TITLE, round(self._chip * 0.3)))

    def lay(self, edge: DealersEdge) -> None:
        self._offer_seat()
        self._lay_rail()
        self._lay_cards(edge)
        spots = sorted(self._seat.spots, key=lambda spot: self._plan.offsets[spot.wager].y())
        for spot in spots:
            self._lay_wager(spot)
        for spot in spots:
            if self._is_near and spot.wager == self._handling.wager:
                self._lay_chip_work(spot)

    def _offer_seat(self) -> None:
        seat, handling = self._seat, self._handling
        looks = handling.points and not (self._scene.in_hand or handling.is_led)
        can_go = not self._is_near and (looks or (handling.opens_seats and seat.is_open))
        box = QRectF(self.at(-2.7, ON_THE_RAIL - 0.3), self.at(2.2, self._plan.depth))
        label = with_commas(filter(None, (self._title, seat.note, spoken_cards(seat.cards))))
        key = f"Alt+{seat.number}"
        self._layout.targets.append(
            Target(box, label, OnSeat(seat.number), key) if can_go else Target(box, label)
        )
        if not self._is_near:
            words = WordsLook(self._text_size, str(seat.number), "felt_gold", plate="floor")
            self._layout.put((seat.number, "number"), words, self.at(0, ON_THE_RAIL))

    def _lay_rail(self) -> None:
        colours = sorted(by_colour(self._seat.rail), key=lambda pair: -pair[1])[:_RAIL_STACKS]
        slope = tan(radians(self.frame.side * 10))
        for index, (chip, count) in enumerate(sorted(colours, reverse=True)):
            across = (index - (len(colours) - 1) / 2) * 1.06
            look = StackLook(self._chip, (chip,) * min(count, _RAIL_STACK))
            self._layout.put(
                (self._seat.number, "rail", index), look, self.at(across, across * slope)
            )

    def _lay_cards(self, edge: DealersEdge) -> None:
        seat = self._seat
        for index, card in enumerate(seat.cards):
            at, tilt = self._card_place(index - (len(seat.cards) - 1) / 2)
            self._layout.pieces.append(
                Piece(
                    (*self._name, "card", index),
                    CardLook(round(CARD * self._chip), card, tilt=tilt),
                    at,
                    source=edge.shuffler.center(),
                    sink=edge.discards.center(),
                    delay=0
                    if self._scene.is_dealt_by_hand
                    else DELIVERY_MS * self._scene.seats.index(seat),
                )
            )
        if self._is_near:
            cards = QRectF(self.at(-2.1, CARDS_DOWN - 0.95), self.at(2.1, CARDS_DOWN + 0.95))
            self._layout.offer(Thing.SEATS_CARDS, cards, self._handling)
        if seat.note:
            words = WordsLook(self._text_size, seat.note, plate="felt_edge")
            at = self.at(0, CARDS_DOWN)
            if any(seat.cards):  # beside them, on the side that the dealer's cards do not come to
                at += QPointF(self._chip * 2.25 + words.box().width() / 2, 0) * (
                    1 if self.frame.side > 0.5 else -1
                )
            self._layout.put((*self._name, "note"), words, at)
            if seat.meaning and self._scene.shows_meanings:
                widest = round(max(words.box().width(), self._chip * 3))
                meaning = WordsLook(theme.SMALL, seat.meaning, "felt_muted", widest, "felt_edge")
                under = QPointF(0, (words.box().height() + meaning.box().height()) / 2 + 1)
                self._layout.put((*self._name, "meaning"), meaning, at + under)

    def _card_place(self, from_middle: float) -> tuple[QPointF, int]:
        """Returns a card's place and tilt. Face-down cards overlap, but can be counted."""
        seat = self._seat
        if any(seat.cards):
            return self.at(from_middle * min(CARD * 1.05, 4.2 / len(seat.cards)), CARDS_DOWN), 0
        if seat.tucked_under:
            offset = self._plan.offsets[seat.tucked_under]
            return self.at(offset.x(), offset.y() + from_middle * 0.12), 90
        tilt, across = round(self.frame.side * 10), from_middle * 0.42
        return self.at(across, CARDS_DOWN + across * tan(radians(tilt))), tilt

    def _place(self, spot: Spot) -> QPointF:
        offset = self._plan.offsets[spot.wager]
        return self.at(offset.x(), offset.y())

    def _mark(self, spot: Spot) -> Marking:
        return next(each.mark for each in self._plan.cloth.spots if each.wager == spot.wager)

    def _lay_wager(self, spot: Spot) -> None:
        layout, at, chip, name = (
            self._layout,
            self._place(spot),
            self._chip,
            (*self._name, spot.wager),
        )
        is_chosen = self._is_near and spot.wager == self._handling.wager
        if is_chosen and self._mark(spot) is not Marking.NONE:
            layout.put(("chosen",), RingLook(chip, is_chosen=True), at)
        if spot.lit:
            layout.put((*name, "sensor"), SensorLook(chip, is_lit=True), at)
        stacks = bet_stacks(spot.chips)
        lay_stake(layout, (*name, "stake"), stacks, at, chip, source=self.at(0, 0))
        lay_paid(layout, (*name, "pay"), spot.paid, self._beside(spot, spot.paid))
        tallest = max(map(len, stacks), default=0)
        box = around(chip * max(1.75, 1.03 * len(stacks)), chip).translated(at)
        box.setTop(min(box.top(), at.y() + chip * FACE / 2 - stack_height(tallest, chip)))
        if spot.note:
            layout.put(
                (*name, "note"),
                WordsLook(self._text_size, spot.note, plate="felt_edge"),
                at + QPointF(0, chip * 0.5),
            )
        self._offer_wager(spot, box)
        if spot.chips and self._mark(spot) is Marking.SENSOR:
            layout.offer(Thing.SENSORS, box, self._handling)
        has_key = self._is_near and self._handling.offers(self._seat.number, spot)
        if has_key or (is_chosen and self._mark(spot) is Marking.NONE):
            self._label(spot, is_chosen)

    def _offer_wager(self, spot: Spot, box: QRectF) -> None:
        handling = self._handling
        if not self._is_near and self._scene.in_hand:  # it can be neither read nor touched
            return
        label = spoken_spot(spot, "" if self._is_near else self._title)
        if not (
            handling.offers(self._seat.number, spot)
            and self._scene.in_hand in (0, self._seat.number)
        ):
            if self._is_near:
                self._layout.targets.append(Target(box, label))
            return
        carries = (*self._name, spot.wager, "stake") if handling.takes and spot.chips else ()
        touch, key = OnWager(self._seat.number, spot.wager), spot.key if self._is_near else ""
        self._layout.targets.append(Target(box, label, touch, key, carries))

    def _label(self, spot: Spot, is_chosen: bool) -> None:
        """Labels a wager with its key, and with its name if it has no printed place."""
        tone, plate = ("on_gold", "gold") if is_chosen else ("on_felt", "felt_edge")
        corner = QPointF(-0.78 if self._goes_left(spot) else 0.78, 0.52)
        at, text = self._place(spot) + corner * self._chip, spot.key
        if self._mark(spot) is Marking.NONE:
            named = next(each for each in self._plan.cloth.spots if each.wager == spot.wager)
            title = named.meaning or named.title  # a caption, and so in the trainee's language
            at, text = (
                self._place(spot) + QPointF(-0.2, 0.1) * self._chip,
                f"{title}  {spot.key}".strip(),
            )
        words = WordsLook(self._text_size, text, tone, max(90, self._chip * 2), plate)
        self._layout.put((*self._name, spot.wager, "key"), words, at)

    def _goes_left(self, spot: Spot) -> bool:
        return self._plan.offsets[spot.wager].x() < -1.5

    def _beside(self, spot: Spot, chips: Chips, clear: float = 0) -> Beside:
        """Returns where a pay goes: outwards from the seat's columns, and at least `clear` out."""
        offset, chip, mark = self._plan.offsets[spot.wager], self._chip, self._mark(spot)
        goes_left = self._goes_left(spot)
        gap = 1.2 + 0.45 * (len(bet_stacks(spot.chips)) > 1)
        if mark is Marking.NONE:
            gap = 0.1 if spot.paid else 1.75  # past its label, until it is pushed in
        elif mark is Marking.SENSOR:
            gap = 2.4 if self._is_near else 1.2
        if self._is_near and any(count > FULL_STACK for _chip, count in by_colour(chips)):
            clear = max(clear, 2.75)  # a full stack would hide a card
        across = min(offset.x() - gap, -clear) if goes_left else max(offset.x() + gap, clear)
        first = self.at(across, offset.y())
        room = first.x() if goes_left else self._plan.width - first.x()
        reach = max(1, room - chip * 0.9) if self._is_near else chip * 0.7
        return Beside(first, -reach if goes_left else reach, chip)

    def _lay_chip_work(self, spot: Spot) -> None:
        name, cut = (*self._name, spot.wager, "pay"), self._handling.cut
        if spot.comparison:
            clear = 3.75 if self._goes_left(spot) else 3.3
            within = QRectF(0, 2, self._plan.width, self._plan.strip.top() - 6)
            lay_comparison(
                self._layout, name, spot.comparison, self._beside(spot, (), clear), within
            )
        elif not spot.paid:
            lay_cut(self._layout, name, cut, self._beside(spot, cut))
