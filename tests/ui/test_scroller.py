"""Content that is taller the wider it is fits only beside the bar, which must then stay."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from trainer.ui.kit.layout import STRETCH, Scroller, column

pytestmark = pytest.mark.usefixtures("qapp")
ENDLESS = 100


class Square(QWidget):
    resizes = 0

    def resizeEvent(self, _event):
        self.resizes += 1
        if self.resizes < ENDLESS:  # or a failure would overflow the stack
            self.setFixedHeight(self.width())


def resize(scroller, square, width, height):
    square.resizes = 0
    scroller.resize(width, height)
    for _turn in range(ENDLESS):
        QApplication.processEvents()


@pytest.mark.parametrize("wraps", [True, False])
def test_the_bar_settles_at_every_height_and_goes_when_there_is_room(wraps):
    square, words = Square(), QLabel("Words", wordWrap=wraps)
    scroller = Scroller(column(square, words, STRETCH))
    scroller.show()
    for height in range(380, 460):
        resize(scroller, square, 400, height)
        assert square.resizes < ENDLESS / 2, height
        assert scroller.widget().width() <= scroller.viewport().width()
        assert scroller.widget().rect().contains(square.geometry() | words.geometry())
        resize(scroller, square, 400, 800)
        assert not scroller.verticalScrollBar().isVisible()
    scroller.close()
