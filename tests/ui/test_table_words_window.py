"""The choice of language for the felt and the calls."""

from itertools import product
from math import hypot

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from tests.ui.user import settle_down
from trainer.ui.felt.looks import RING, RingLook
from trainer.ui.state.routes import PageId


def printed(user):
    user.window.frame.go(PageId.TABLE, to_a_question=True)
    settle_down()
    looks = (piece.look for piece in user.felt.laid_out.pieces)
    return {(look.title, look.meaning) for look in looks if isinstance(look, RingLook)}


def test_the_choice_changes_the_cloth_and_is_one_trainees_own(sit_down):
    user = sit_down(rules="poker", place="drills", language="zh")
    ana = user.state.trainee
    assert ("Ante", "底注") in printed(user)
    user.window.frame.go(PageId.DRILLS)
    settle_down()
    user.click("设置")
    user.press("C", "Esc")
    assert ("底注", "") in printed(user)
    user.state.switch_to(user.state.trainees.find_or_add("Bo"))
    assert ("Ante", "底注") in printed(user)
    user.state.switch_to(ana)
    assert ("底注", "") in printed(user)


def test_it_is_not_offered_in_english(sit_down):
    user = sit_down(rules="poker", place="drills")
    user.click("Settings")
    assert "T" in user.keys_on_show()
    assert "C" not in user.keys_on_show()
    user.press("Esc")


def drawn(look):
    image = QImage(200, 120, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(QPointF(100, 60))
        look.draw(painter)
    return image


@pytest.mark.parametrize(
    ("title", "meaning"), [("6 Card", "6 cartas"), ("6 cartas", ""), ("Lucky Ladies", "")]
)
def test_lettering_keeps_clear_of_its_ring(qtbot, title, meaning):
    bare, lettered = drawn(RingLook(100)), drawn(RingLook(100, title, meaning=meaning))
    reach = max(
        hypot((x - 100) / RING[0], (y - 60) / RING[1])
        for x, y in product(range(200), range(120))
        if bare.pixel(x, y) != lettered.pixel(x, y)
    )
    assert reach < 92  # the ring is at 100


def test_a_call_with_its_meaning_keeps_off_the_tray_when_leaning_in(sit_down):
    user = sit_down(rules="poker-uk", language="es")
    printed(user)
    user.press(str(user.felt.scene.seats[0].number))
    pieces = user.felt.laid_out.pieces
    [call] = [piece.box() for piece in pieces if piece.name[0] == "cue"]
    tray = [piece.box() for piece in pieces if piece.name[0] == "tray"]
    assert tray
    assert not any(map(call.intersects, tray))
    assert call.right() <= user.felt.width() + 1
