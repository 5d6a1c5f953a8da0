"""The green felt, and one seat's cards and wagers laid out on it."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainterPath, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.training.questions.scene import Scene
from trainer.ui.felt.hand_view import HandView
from trainer.ui.felt.spot_view import SpotView
from trainer.ui.kit import theme
from trainer.ui.kit.painting import painting
from trainer.ui.kit.text import Fitted

_MARGIN = 10
_CORNER_BUTTONS = 26  # the height kept clear for the buttons in the top corners


class Cloth(QWidget):
    """The felt itself, drawn once for each size."""

    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._woven = QImage()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._woven.size() != self._pixels(ratio):
            self._woven = self._weave(ratio)
        with painting(self) as painter:
            # At 125% the top and left edges can fall inside a pixel, which the image would miss.
            for edge in (QRect(-1, -1, self.width() + 2, 2), QRect(-1, -1, 2, self.height() + 2)):
                painter.fillRect(edge, theme.colour("window"))
            painter.drawImage(0, 0, self._woven)

    def _pixels(self, ratio: float) -> QSize:
        """One to spare, since at 125% the felt's edge can fall inside a pixel."""
        return self.size() * ratio + QSize(1, 1)

    def _weave(self, ratio: float) -> QImage:
        box = QRectF(self.rect())
        light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.62)
        light.setColorAt(0, theme.colour("felt"))
        light.setColorAt(1, theme.colour("felt_edge"))
        # An image with no transparency is the quickest kind to copy to the screen.
        image = QImage(self._pixels(ratio), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        corners = QPainterPath()
        corners.addRect(box.adjusted(-2, -2, 2, 2))
        corners.addRoundedRect(box, 18, 18)
        with painting(image) as painter:
            painter.fillRect(self.rect().adjusted(0, 0, 2, 2), light)
            painter.fillPath(corners, theme.colour("window"))
        return image


class Felt(QWidget):
    """Lies over a `Cloth`."""

    wager_clicked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scene = Scene()
        self.dealer = HandView(self, words_above=True)
        self.player = HandView(self)
        self.banner = Fitted(parent=self)
        self.banner.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.spots: list[SpotView] = []

    def show_scene(self, scene: Scene, *, motion: bool = False) -> None:
        self.scene = scene
        for view, row in ((self.dealer, scene.dealer), (self.player, scene.player)):
            view.setVisible(row is not None)
            if row:
                view.show_row(row, motion=motion)
        self.banner.setText(scene.banner)
        while len(self.spots) < len(scene.spots):
            self.spots.append(SpotView(self))
            self.spots[-1].clicked.connect(partial(self._clicked, self.spots[-1]))
        for index, spot_view in enumerate(self.spots):
            spot_view.setVisible(index < len(scene.spots))
            if index < len(scene.spots):
                spot_view.show_spot(scene.spots[index])
        self._arrange()

    def _clicked(self, view: SpotView, _checked: bool = False) -> None:
        self.wager_clicked.emit(view.spot.wager)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        whole = self.rect().adjusted(_MARGIN, _MARGIN // 2, -_MARGIN, -_MARGIN // 2)
        cards, count = QRect(whole), len(self.scene.spots)
        if count and not (self.scene.player or self.scene.dealer):
            self.spots[0].setGeometry(whole.adjusted(whole.width() // 4, 8, -whole.width() // 4, 0))
        elif count:
            across = 1 if count <= 2 else ceil(count / 2)
            side = max(128 + 90 * (across - 1), round(whole.width() * (0.08 + 0.15 * across)))
            self._arrange_spots(whole.adjusted(whole.width() - side, _CORNER_BUTTONS, 0, 0), across)
            # The cards stay in the middle of the felt while there is room on both sides.
            spare = max(0, whole.width() - side - round(whole.height() * 1.1))
            cards.adjust(min(side, spare), _CORNER_BUTTONS * (across > 1), -side - 6, 0)
        self._arrange_cards(cards)

    def _arrange_cards(self, box: QRect) -> None:
        banner = min(max(42, box.height() // 9), 64)
        self.banner.restyle(theme.HEADING if banner > 50 else theme.BODY, "felt_gold", bold=True)
        if self.scene.dealer and self.scene.player:
            upper = round((box.height() - banner) * 0.44)
            self.dealer.setGeometry(box.x(), box.y(), box.width(), upper)
            self.banner.setGeometry(box.x() + 8, box.y() + upper, box.width() - 16, banner)
            self.player.setGeometry(box.adjusted(0, upper + banner, 0, 0))
            return
        margin = max(banner, box.height() // 7)
        only = self.dealer if self.scene.dealer else self.player
        only.setGeometry(box.adjusted(30, margin, -30, -margin + 10))
        self.banner.setGeometry(box.x(), box.bottom() - banner, box.width(), banner)

    def _arrange_spots(self, box: QRect, across: int) -> None:
        count = len(self.scene.spots)
        width, height = box.width() // across, box.height() // ceil(count / across)
        for index, view in enumerate(self.spots[:count]):
            down, along = divmod(index, across)
            # One column fills from the bottom, so the Ante stays put when a Play joins it.
            top = box.bottom() - (down + 1) * height if across == 1 else box.y() + down * height
            view.setGeometry(box.x() + along * width, top, width, height)
