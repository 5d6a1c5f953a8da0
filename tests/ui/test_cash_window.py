"""Buy-ins and colour-ups, at the real window."""

import pytest
from PySide6.QtCore import QRectF

from tests.playing import Asking
from tests.ui.test_chips_in_hand import piles, words
from tests.ui.user import settle_down
from trainer.training.model.question import Question
from trainer.ui.felt.notes import NoteLook

LEAVING = Question("colour-up", chips=(2500,) * 10 + (500,) * 7)


@pytest.fixture
def asked(sit_down):
    def ask(question, rules="poker", **options):
        user = sit_down(rules=rules, place=question.drill, **options)
        user.window.frame.page.play(Asking(user.state.game, question))
        settle_down()
        return user

    return ask


def brought(user):
    pieces = [p for p in user.felt.laid_out.pieces if p.name[0] == "brought"]
    return [(p.look.chips[0].value // 100, len(p.look.chips)) for p in pieces]


def test_a_buy_in_is_cut_from_the_tray(asked, database):
    user = asked(Question("cash", notes=(2000,) * 7), "poker-uk")
    spoken = {target.label for target in user.felt.laid_out.targets}
    assert spoken >= {"5 notes of £20", "2 notes of £20"}
    assert not any("£" in text for text in words(user))
    user.click("Cut a 100 chip", "Cut 5 chips of 5", *["Cut a 5 chip"] * 3)
    assert piles(user, "pay") == [(100, 1), (5, 4), (5, 4)]
    user.click("Hand over")
    assert "Say: “Changing one hundred forty”" in user.text()
    assert database.rows("SELECT answer, grade, mistake FROM attempts") == [("pay 140", "best", "")]


def test_stacks_are_cut_down_by_a_click_or_a_key(asked):
    user = asked(LEAVING)
    assert brought(user) == [(25, 10), (5, 7)]
    user.click("Cut down 7 of 5")
    assert brought(user) == [(25, 10), (5, 3), (5, 3), (5, 1)]
    user.press("K", "D", "D")
    assert brought(user)[:3] == [(25, 4), (25, 4), (25, 2)]
    user.press("K", "G", "G", "G", "R", "R", "Enter")
    assert "Right. It is $285." in user.text()


def test_a_wrong_total_is_named_done_again_and_kept_as_a_mistake(asked):
    user = asked(LEAVING)
    user.press(*"235", "D", "Enter")
    assert "Put chips of 25 and 500 in piles of four." in user.text()
    user.click("Take it back")
    assert brought(user) == [(25, 10), (5, 7)]
    user.press("Esc")
    assert "0 of 1 right" in user.text()
    user.click("Today", "My mistakes")
    assert "It is $285. You gave $235." in user.text()


@pytest.mark.parametrize("size", [(1000, 520), (1920, 1080)])
@pytest.mark.parametrize(
    "question",
    [
        Question("cash", notes=(10_000,) * 7 + (2000,) * 7 + (500,) * 7),
        Question("colour-up", chips=(10_000,) * 18 + (2500,) * 18 + (500,) * 48 + (100,) * 18),
    ],
    ids=["cash", "colour-up"],
)
def test_the_most_that_is_dealt_fits_on_the_felt(asked, question, size):
    user = asked(question, size=size)
    for keys in (("Alt+R", "Alt+G", "Shift+G"), ("Enter",)):
        user.press(*keys)
        layout = user.felt.laid_out
        assert all(QRectF(user.felt.rect()).contains(piece.box()) for piece in layout.pieces)
        assert all(p.look.size >= 40 for p in layout.pieces if isinstance(p.look, NoteLook))
        assert user.cut_off() == []
