"""The unseen controls that lie over the felt, giving each part a name, a key and the mouse."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QMouseEvent, QPaintEvent, QTransform
from PySide6.QtWidgets import QApplication, QWidget

from trainer.ui.felt.layout import OnTube, Target
from trainer.ui.kit.control import Control


class Hotspot(Control):
    dragged = Signal(QPoint)  # by how far
    dropped = Signal(QPoint)
    noticed = Signal()  # the pointer or the focus has come or gone

    def __init__(self, target: Target, felt: QWidget) -> None:
        super().__init__(parent=felt)
        self.target = target
        self._pressed_at = QPoint()
        self._is_dragging = False
        self.setUpdatesEnabled(False)  # the felt draws it all, which is far quicker

    def stand_for(self, target: Target, magnification: float) -> None:
        box = QTransform.fromScale(magnification, magnification).mapRect(target.box).toRect()
        if (target, box) == (self.target, self.geometry()) and not self.isHidden() and self.label:
            return
        self.target = target
        self.repeats = isinstance(target.touch, OnTube)
        self.setGeometry(box)
        self.set_label(target.label)
        if target.key != self.key:
            self.set_key(target.key)
        self.set_pointable(target.touch is not None)
        if self.repeats and target.key:
            self.set_tip(target.label)
        else:
            self.setToolTip("")
        felt = self.parentWidget()
        in_sight = felt is not None and felt.rect().intersects(self.geometry())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if in_sight else Qt.FocusPolicy.NoFocus)
        self.show()

    def _travel(self, event: QMouseEvent) -> QPoint:
        return event.globalPosition().toPoint() - self._pressed_at

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragging = event.globalPosition().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        touch = self.target.touch
        drags = self.target.carries or (isinstance(touch, OnTube) and touch.count == 1)
        far = self._travel(event).manhattanLength() >= QApplication.startDragDistance()
        if self._is_dragging or (drags and far and self.isDown()):
            self._is_dragging = True
            self.setDown(False)
            self.dragged.emit(self._travel(event))
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_dragging, self._is_dragging = self._is_dragging, False
        super().mouseReleaseEvent(event)
        if was_dragging:
            self.dropped.emit(self._travel(event))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.noticed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.noticed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.noticed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.noticed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        pass
