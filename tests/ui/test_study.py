"""The handbook and the Analyser, in the window."""

import pytest
from PySide6.QtCore import QPoint, QRectF

from tests.house import rule_text
from trainer.ui.felt.picture import Picture, extent, placed_in
from trainer.ui.kit.text import Text


def analyser(sit_down, rules):
    user = sit_down(rules=rules, place="study", size=(1280, 720))
    user.choose_tab("Analyser")
    return user


def test_the_houses_notes_come_first_and_stay_plain_text(sit_down, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text('notes = "<b>Smile.</b>"\n' + rule_text("poker-uk"), "utf-8")
    user = sit_down(rules=str(path), place="study")
    [notes] = [each for each in user.visible(Text) if each.text() == "<b>Smile.</b>"]
    assert notes.mapTo(user.window, QPoint()).y() < user.felt.mapTo(user.window, QPoint()).y()
    user.press("N")
    assert user.felt.visibleRegion().boundingRect() == user.felt.rect()


def test_a_round_is_stepped_through_by_key_and_by_mouse(sit_down):
    user = sit_down(rules="poker", place="study")
    user.press("N", "N")
    assert "from your left" in user.text()
    assert "Houses differ. Some deal" in user.text()
    user.click("Take a loser")
    assert [spot.note for spot in user.felt.scene.spots] == ["Take $5", "Take $5"]


@pytest.mark.parametrize("rules", ["poker-progressive", "blackjack"])
def test_every_picture_fits_the_smallest_window(sit_down, rules):
    user = sit_down(rules=rules, place="study")
    for tab in ("Hands", "Settling", "Payouts", "Chips", "Strategy", "Dealing"):
        user.choose_tab(tab)
        pictures = user.visible(Picture)
        assert pictures
        assert all(
            QRectF(each.rect()).contains(extent(placed_in(each.room, each.subject)))
            for each in pictures
        )
        assert user.cut_off() == []
    assert user.window.size().toTuple() == (1024, 560)


def test_the_analyser_values_and_settles_clicked_or_typed_cards(sit_down):
    user = analyser(sit_down, "blackjack")
    user.click("nine of clubs", "nine of diamonds", "five of hearts", "nine of spades")
    user.fill("Ante", "10")
    user.fill("Ace Plus", "")
    assert "−$14.15" in user.text()
    user.fill("Dealer's cards", "9s Kd 2c")
    assert "Ante\nTake $10\nPlay\nTake $10\nIn all, for the player\n−$20" in user.text()
    user.click("Fold or play")
    assert "Ante\nTake $10\nIn all, for the player\n−$10" in user.text()
    user.fill("Dealer's cards", "9c")
    assert "9c is dealt twice" in user.text()
    user.fill("Dealer's cards", "9x")
    assert "Unknown card" in user.text()


def test_a_clicked_card_is_taken_back_and_its_place_filled_next(sit_down):
    user = analyser(sit_down, "poker")
    user.click("Take back the eight of clubs", "two of spades")
    assert (user.cards(), user.cards("dealer")) == (["7h", "9d", "2s"], ["Ts", "5c", "5d"])


@pytest.mark.journey
def test_the_analyser_pays_envy_and_names_each_bet_once(sit_down):
    user = analyser(sit_down, "poker-progressive")
    user.fill("Another seat", "Qh Kh Ah")
    assert "in envy.\nPay $125" in user.text()
    assert [line.count("Pair Plus") for line in user.text().splitlines() if "6 to 1" in line] == [1]
    user.fill("Another seat", "2h 3s 9c")
    assert "pays envy.\nNothing due" in user.text()
