"""What makes it one product: everything grows together, and a beginner is told what to press."""

import re

import pytest
from PySide6.QtWidgets import QLabel, QTabBar

from tests.ui.user import settle_down
from trainer.ui.felt.hotspot import Hotspot
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.layout import Scroller

FOUR_K = (3840, 2160)


def smallest_type(user):
    words = [each for each in user.visible(QLabel) if each.text()] + user.visible(QTabBar)
    return min(each.font().pixelSize() for each in words)


def how_far_it_scrolls(user):
    settle_down()
    return sum(each.verticalScrollBar().maximum() for each in user.visible(Scroller))


def test_a_question_its_verdict_tabs_and_a_dialog_grow_at_4k_and_shrink_again(sit_down):
    user = sit_down(rules="poker", place="play-fold", size=FOUR_K)
    for keys in ([], ["P"], ["Ctrl+5"], ["Ctrl+K"]):
        user.press(*keys)
        assert smallest_type(user) >= 24
        assert min(button.height() for button in user.visible(Button)) >= 56
    user.press("Esc")
    user.window.resize(1024, 560)
    user.press("Ctrl+2")
    assert smallest_type(user) <= 13
    assert user.window.height() == 560


def test_a_magnified_felt_takes_a_click_where_the_chips_are_drawn(sit_down):
    user = sit_down(rules="poker", place="payout", size=FOUR_K)
    tray = user.felt.laid_out.tray
    tubes = [each for each in user.felt.findChildren(Hotspot) if each.repeats and each.isVisible()]
    assert all(tray.contains(tube.geometry().center().toPointF() / 2) for tube in tubes)
    user.click(tubes[0])
    assert user.felt.handling.cut


def test_the_drills_keys_run_in_the_order_of_the_tiles(sit_down):
    user = sit_down(rules="blackjack", place="drills")
    tiles = sorted(user.visible(PictureTile), key=lambda tile: (tile.y(), tile.x()))
    assert "".join(tile.key for tile in tiles) == "1234567890XY"


@pytest.mark.parametrize(
    ("rules", "unit"),
    [("poker", "1"), ("poker", "3"), ("poker", "4"), ("poker", "5"), ("blackjack", "1")],
)
def test_doing_what_show_me_says_is_right(sit_down, rules, unit):
    user = sit_down(rules=rules, place="practice")
    user.press(unit, "Space", "Space", "?")
    told = user.view.verdict.diagnosis
    assert user.cut_off() == []
    user.click("Now you do it")
    for number in re.findall(r"[Tt]ype (\d+)", told):
        user.press(*number)
    user.press(*re.findall(r"\(key (\w+)\)", told))
    if not user.view.verdict:
        user.press("Enter")
    assert user.view.verdict.grade.is_right


def test_size_in_is_explained_beside_its_button(sit_down):
    user = sit_down(rules="poker", place="payout")
    assert user.control("Size in")
    assert "“Size in” picks the same chips as the bet." in user.text()


def test_the_procedure_drill_has_the_whole_window_for_its_table(sit_down):
    user = sit_down(rules="poker", place="procedure")
    assert user.felt.width() == 1024
    assert user.felt.height() > 400


@pytest.mark.parametrize("keys", [["Ctrl+K"], ["Ctrl+2", "O"], ["Ctrl+3", "O"], ["D"], ["F1"]])
def test_a_dialog_shows_all_that_it_holds_in_the_smallest_window(sit_down, keys):
    user = sit_down(rules="poker", place="practice")
    user.press(*keys)
    dialog = user.front
    assert dialog.layout().minimumHeightForWidth(dialog.width()) <= dialog.height() <= 560
    assert how_far_it_scrolls(user) == 0
    user.press("Esc")
