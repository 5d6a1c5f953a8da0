"""A whole table: the seats in an arc, one of them enlarged below, and the dealer's hand."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.language import _
from trainer.training.questions.scene import CardRow, TableScene
from trainer.ui.felt.hand_view import HandView
from trainer.ui.felt.seat_view import SeatView
from trainer.ui.felt.spot_view import SpotView
from trainer.ui.kit import theme
from trainer.ui.kit.painting import text_width
from trainer.ui.kit.text import Line

_TOP = 32  # the limits sign and the corner buttons
_MARGIN = 6


class TableFelt(QWidget):
    """Lies over a `Cloth`."""

    seat_clicked = Signal(int)
    wager_clicked = Signal(int, str)
    spotlit = Signal(str)

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self.scene = scene
        self.enlarged = 0
        self.sign = Line("", theme.SMALL, "felt_gold", bold=True, parent=self)
        self.sign.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.dealer = HandView(self)
        self.player = HandView(self)
        self.seats = [SeatView(seat.number, scene.circles, self) for seat in scene.seats]
        for number, view in enumerate(self.seats, 1):
            view.clicked.connect(partial(self._seat_clicked, number))
            view.wager_clicked.connect(partial(self.wager_clicked.emit, number))
        self.spots: list[SpotView] = []

    def _seat_clicked(self, number: int, _checked: bool = False) -> None:
        self.seat_clicked.emit(number)

    def _spot_clicked(self, view: SpotView, _checked: bool = False) -> None:
        self.wager_clicked.emit(self.enlarged, view.spot.wager)

    def show_seat_keys(self, shown: bool) -> None:
        for number, view in enumerate(self.seats, 1):
            view.set_key(f"Alt+{number}" if shown else "")
            view.update()

    def suits(self, scene: TableScene) -> bool:
        return (len(scene.seats), scene.circles) == (len(self.seats), self.scene.circles)

    def show_scene(self, scene: TableScene, *, motion: bool = False) -> None:
        self.scene = scene
        self.sign.setText(scene.sign)
        self.dealer.show_row(scene.dealer, motion=motion)
        self.enlarge(scene.in_hand, scene.spotlight, motion=motion)

    def enlarge(self, number: int, spotlight: str, *, motion: bool = False) -> None:
        self.enlarged = number
        self.spotlit.emit(spotlight)
        for view, seat in zip(self.seats, self.scene.seats, strict=True):
            view.show_seat(seat, lit=seat.number == number)
        shown = self.scene.seats[number - 1] if number else None
        self.player.setVisible(shown is not None)
        if shown:
            label = ", ".join(filter(None, (_("Seat {number}").format(number=number), shown.note)))
            self.player.show_row(CardRow(label, shown.cards), motion=motion)
        spots = shown.spots if shown else ()
        while len(self.spots) < len(spots):
            self.spots.append(SpotView(self))
            self.spots[-1].clicked.connect(partial(self._spot_clicked, self.spots[-1]))
        for index, spot_view in enumerate(self.spots):
            spot_view.setVisible(index < len(spots))
            if index < len(spots):
                spot_view.show_spot(spots[index], lit=spots[index].wager == spotlight)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        whole = self.rect().adjusted(_MARGIN, _TOP, -_MARGIN, -_MARGIN // 2)
        self.sign.setGeometry(110, 6, self.width() - 220, _TOP - 6)
        share = 0.55 if len(self.scene.circles) > 1 else 0.48
        # Until the dealer's hand is turned, the bets are what there is to look at.
        checking_bets = not self.scene.dealer.cards or None in self.scene.dealer.cards
        upper = round(whole.height() * (share + 0.1 * checking_bets))
        self._arrange_seats(QRect(whole.x(), whole.y(), whole.width(), upper))
        self._arrange_in_hand(whole.adjusted(0, upper + 2, 0, 0))

    def _arrange_seats(self, box: QRect) -> None:
        count = len(self.seats)
        width = min(box.width() // count, round(box.height() * 0.95))
        step = min(box.width() / count, width * 1.3)
        bow = max(0, box.height() - 190) // 3  # the arc flattens as room runs short
        for index, view in enumerate(self.seats):
            offset = index - (count - 1) / 2
            left = round(box.center().x() + offset * step - width / 2)
            view.setGeometry(
                left, box.y() + round(bow * (offset / 3) ** 2), width, box.height() - bow
            )

    def _arrange_in_hand(self, box: QRect) -> None:
        """The seat's cards, its wagers, then the dealer's cards."""
        titles = [view.spot.title for view in self.spots if not view.isHidden()] or [""]
        count = len(titles)
        narrowest = ceil(max(text_width(title, theme.smallest(), True) for title in titles))
        spare = (box.width() - 20 - count * narrowest) // 2
        hand = min(round(box.height() * 1.9), round(box.width() * 0.205), spare)
        dealer = box.right() - hand if self.enlarged else box.center().x() - hand // 2
        self.dealer.setGeometry(dealer, box.y(), hand, box.height())
        self.player.setGeometry(box.x() + 4, box.y(), hand, box.height())
        width = min((box.width() - 2 * hand - 20) // count, box.height())
        for index, view in enumerate(self.spots):
            view.setGeometry(box.x() + hand + 10 + index * width, box.y(), width, box.height())
