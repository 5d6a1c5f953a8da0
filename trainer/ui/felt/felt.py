"""The widget that shows any scene, and tells what was touched on it."""

from collections import Counter
from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.chip_work import FULL_STACK
from trainer.training.model.scene import AnyScene, Scene, Thing
from trainer.ui.felt.cloth import woven
from trainer.ui.felt.hotspot import Hotspot
from trainer.ui.felt.layout import (
    Backdrop,
    Handling,
    Layout,
    OnSeat,
    OnTube,
    OnWager,
    Target,
    as_it_stands,
)
from trainer.ui.felt.looks import WordsLook
from trainer.ui.felt.motion import Motion
from trainer.ui.felt.scenes import lay_out
from trainer.ui.kit import theme
from trainer.ui.kit.painting import CENTRE, SMOOTH, outline_rounded, painting
from trainer.ui.kit.text import Fitted

_DRAG_PER_CHIP = 8  # pixels along a tube
_LAYERS: dict[type, int] = {OnSeat: -1, Thing: 1}  # for the mouse, under and over the bets
_SMALLEST = (320, 170)


class Felt(QWidget):
    touched = Signal(object)  # with a `Touch`
    taken = Signal(object)  # with the `OnWager` that was dragged to the tray

    def __init__(self, headroom: int = 0) -> None:
        """Makes an empty felt, which keeps `headroom` clear for buttons in the top corners."""
        super().__init__()
        self.scene: AnyScene = Scene()
        self.handling = Handling()
        self.is_rounded, self.headroom = True, headroom
        self.has_motion = False
        self._magnification = 1.0  # a very large window shows the same layout, larger
        self._motion: Motion | None = None
        self._ahead: list[tuple[AnyScene, Layout]] = []
        self._stirred = self._attended = QRect()
        self._cloths: dict[tuple[Backdrop, float, float], QImage] = {}
        self._hotspots: dict[tuple[type, int], Hotspot] = {}
        self._banner = Fitted(parent=self)
        self._banner.setAlignment(CENTRE)
        self._banner.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._clock = QVariantAnimation(self)
        self._clock.valueChanged.connect(self._advance)
        self._weave_ahead = QTimer(self, singleShot=True, interval=120)
        self._weave_ahead.timeout.connect(self._weave_every_zoom)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def laid_out(self) -> Layout:
        assert self._motion is not None
        return self._motion.layout

    @property
    def is_moving(self) -> bool:
        return self._motion is not None and not self._motion.is_over

    def show_scene(
        self, scene: AnyScene, handling: Handling | None = None, *, motion: bool = False
    ) -> None:
        self.scene, self.has_motion = scene, motion
        self._banner.setText(scene.banner if isinstance(scene, Scene) else "")
        ahead, self._ahead = self._ahead, []
        ready = (layout for each, layout in ahead if each is scene and handling is None)
        self.handle(handling or as_it_stands(scene), next(ready, None))

    def lay_out_ahead(self, scenes: list[AnyScene]) -> None:
        """Lays out scenes that may be shown next, so that showing one takes less time."""
        self._ahead = [(each, self._lay_out(as_it_stands(each), each)) for each in scenes]

    def handle(self, handling: Handling, layout: Layout | None = None) -> None:
        self.handling = handling
        self._show(layout or self._lay_out(handling), moves=self.has_motion and self.isVisible())

    def _lay_out(self, handling: Handling, scene: AnyScene | None = None) -> Layout:
        window = self.window()
        self._magnification = theme.felt_magnification(window.width(), window.height())
        width = max(ceil(self.width() / self._magnification), _SMALLEST[0])
        height = max(ceil(self.height() / self._magnification), _SMALLEST[1])
        return lay_out(scene or self.scene, handling, width, height, self.headroom)

    def _pixel_ratio(self) -> float:
        return self.devicePixelRatioF() * self._magnification

    def _on_screen(self, box: QRect) -> QRect:
        return QTransform.fromScale(self._magnification, self._magnification).mapRect(box)

    def _show(self, layout: Layout, *, moves: bool) -> None:
        self._clock.stop()
        before, self._motion = self._motion, None
        motion = Motion(layout, self._pixel_ratio(), before, moves=moves)
        if motion.duration:
            self._clock.setStartValue(0)
            self._clock.setEndValue(motion.duration)
            self._clock.setDuration(motion.duration)
            self._clock.start()
        self._motion = motion
        self._place_hotspots(layout.targets)
        self._banner.setGeometry(self._on_screen(layout.banner.toRect()))
        size = theme.HEADING if layout.banner.height() > 50 else theme.BODY
        self._banner.restyle(round(size * self._magnification), "felt_gold", bold=True)
        was_still = before and before.is_over and before.layout.backdrop == layout.backdrop
        is_local = moves and was_still and not motion.pans
        self._stirred = (
            self._on_screen(motion.stirred() | self._attended) if is_local else self.rect()
        )
        if not (is_local and motion.duration):  # or nothing has moved yet: the clock paints it
            self.update(self._stirred)

    def _advance(self, elapsed: int) -> None:
        if self._motion and elapsed:
            self._motion.elapsed = elapsed
            self.update(self._stirred)

    def _place_hotspots(self, targets: list[Target]) -> None:
        """Puts a hotspot on each target, reusing them by kind so that a drag is not broken."""
        counts, known, used = Counter[type](), len(self._hotspots), []
        for target in targets:
            kind = type(target.touch)
            place = (kind, counts[kind])
            counts[kind] += 1
            if place not in self._hotspots:
                self._hotspots[place] = self._new_hotspot(target)
            used.append(self._hotspots[place])
            used[-1].stand_for(target, self._magnification)
        for hotspot in set(self._hotspots.values()).difference(used):
            hotspot.hide()
        if len(self._hotspots) > known:
            for place in sorted(self._hotspots, key=lambda place: _LAYERS.get(place[0], 0)):
                self._hotspots[place].stackUnder(self._banner)

    def _new_hotspot(self, target: Target) -> Hotspot:
        hotspot = Hotspot(target, self)
        hotspot.clicked.connect(lambda: self.touched.emit(hotspot.target.touch))
        hotspot.dragged.connect(partial(self._drag, hotspot))
        hotspot.dropped.connect(partial(self._drop, hotspot))
        hotspot.noticed.connect(self.update)
        return hotspot

    def _drag(self, hotspot: Hotspot, travel: QPoint) -> None:
        target, travel = hotspot.target, travel / self._magnification
        if isinstance(target.touch, OnTube):
            count = _chips_along(travel)
            cut = self.handling.cut + (target.touch.chip,) * count
            layout = self._lay_out(replace(self.handling, cut=cut))
            words = WordsLook(theme.HEADING, f"×{count}", "on_gold", plate="gold")
            layout.put(("count",), words, QPointF(target.box.center().x(), target.box.top() - 20))
        else:
            layout = self._lay_out(self.handling)
            carried = [piece for piece in layout.pieces if piece.name[:-1] == target.carries]
            layout.pieces = [piece for piece in layout.pieces if piece not in carried]
            layout.pieces += [replace(piece, at=piece.at + QPointF(travel)) for piece in carried]
        self._show(layout, moves=False)

    def _drop(self, hotspot: Hotspot, travel: QPoint) -> None:
        travel = travel / self._magnification
        touch, lands = hotspot.target.touch, hotspot.target.box.translated(QPointF(travel))
        if isinstance(touch, OnTube):
            self.touched.emit(OnTube(touch.chip, _chips_along(travel)))
        elif isinstance(touch, OnWager) and lands.intersects(self.laid_out.tray):
            scene = self.scene
            self.taken.emit(touch)
            if self.scene is not scene:
                return
        self.handle(self.handling)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ahead = []
        self._show(self._lay_out(self.handling), moves=False)

    def _cloth(self, zoom: float) -> QImage:
        backdrop, ratio = self.laid_out.backdrop, self._pixel_ratio()
        if (backdrop, zoom, ratio) not in self._cloths:
            self._cloths = {k: each for k, each in self._cloths.items() if k[0] == backdrop}
            self._cloths[backdrop, zoom, ratio] = woven(backdrop, zoom, ratio)
            self._weave_ahead.start()
        return self._cloths[backdrop, zoom, ratio]

    def _weave_every_zoom(self) -> None:
        """Draws the cloth at every zoom while idle, so that the first lean is smooth too."""
        for zoom in self.laid_out.backdrop.zooms():
            self._cloth(zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._motion is None or self._motion.pixel_ratio != self._pixel_ratio():
            self._motion = Motion(
                self._lay_out(self.handling), self._pixel_ratio(), None, moves=False
            )
        motion, layout = self._motion, self._motion.layout
        cloth, camera = self._cloth(layout.camera.zoom), motion.camera()
        corner = camera.show(layout.backdrop.extent().topLeft())
        with painting(self) as painter:
            painter.scale(self._magnification, self._magnification)
            painter.setRenderHints(SMOOTH, False)  # too slow, over a whole table
            if camera.zoom == layout.camera.zoom:
                painter.drawImage(corner.toPoint(), cloth)
            else:
                size = cloth.deviceIndependentSize() * (camera.zoom / layout.camera.zoom)
                painter.drawImage(QRectF(corner, size), cloth)
            motion.draw(painter)
            painter.setRenderHints(SMOOTH)
            self._draw_attention(painter)
            if self.is_rounded:
                painter.resetTransform()
                self._round_corners(painter)

    def _draw_attention(self, painter: QPainter) -> None:
        self._attended = QRect()
        for hotspot in self._hotspots.values():
            target, has_focus = hotspot.target, hotspot.hasFocus()
            is_hovered = hotspot.underMouse() and hotspot.isVisible()
            if has_focus or (is_hovered and target.touch not in (None, OnSeat(0))):
                colour = theme.colour("on_felt", 255 if has_focus else 110)
                outline_rounded(painter, target.box, colour, 8, 1.5 + has_focus)
                self._attended |= target.box.toAlignedRect()

    def _round_corners(self, painter: QPainter) -> None:
        box, corners = QRectF(self.rect()), QPainterPath()
        corners.addRect(box.adjusted(-2, -2, 2, 2))
        corners.addRoundedRect(box, 18, 18)
        painter.fillPath(corners, theme.colour("window"))


def _chips_along(travel: QPoint) -> int:
    return min(FULL_STACK, 1 + max(abs(travel.x()), abs(travel.y())) // _DRAG_PER_CHIP)
