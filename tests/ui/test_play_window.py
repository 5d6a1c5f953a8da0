"""The player's seat, and a strategy trainer's other pages, in the window."""

import pytest

from tests import oracle
from tests.ui.test_drills_window import saved
from tests.ui.user import settle_down
from trainer.ui.felt.picture_tile import PictureTile
from trainer.ui.kit.long_work import Background
from trainer.ui.play.placard import Lines


def poker_key(user, *, rightly=True):
    return "P" if oracle.worth_playing_at_poker(user.cards()) == rightly else "F"


def stakes_in(user):
    return {spot.wager: sum(c.value for c in spot.chips) for spot in user.felt.scene.spots}


def test_someone_who_comes_for_strategy_is_dealt_in_within_three_actions(sit_down):
    user = sit_down(name=None)
    user.type("Ana")
    user.click("Three Card Poker", "The player's strategy", "Sit down and play")
    assert "Play or fold?" in user.text()
    assert "This is play money." in user.text()
    user.press(poker_key(user), "Esc", "Ctrl+1")
    everything = user.text() + " ".join(each.accessibleName() for each in user.visible(PictureTile))
    assert "Make 19 more calls" in everything
    assert not any(word in everything.lower() for word in ("audition", "ready", "payout"))
    user.click("Learn to deal too")
    assert "audition" in " ".join(each.accessibleName() for each in user.visible(PictureTile))


@pytest.mark.journey
def test_a_sitting_is_two_keys_a_hand_and_ends_in_a_review(sit_down, database):
    user = sit_down(rules="poker", place="play")
    for _hand in range(3):
        user.press(poker_key(user), "Space")
    missed = user.cards()
    user.press(poker_key(user, rightly=False))
    assert user.cards("dealer") == [None] * 3
    user.click("Change my call")
    user.press(poker_key(user))
    assert None not in user.cards("dealer")
    assert saved(database) == ["best"] * 3 + ["wrong", "best"]
    user.press("Esc")
    for words in ("3 of 4 right", "The house's edge", "Your mistakes", "Calls taken back", "Luck"):
        assert words in user.text()
    user.click("See them on the felt")
    assert user.cards() == missed
    user.click("Try them again")
    assert sorted(user.cards()) != sorted(missed)


def test_the_bets_are_priced_before_sitting_down_and_kept(sit_down):
    user = sit_down(rules="poker", place="drills")
    user.click("Play", "Bet more on Ante", "Bet more on Pair Plus")
    while any(each.is_busy for each in user.window.findChildren(Background)):
        settle_down()
    assert "Ante and Play −$20" in user.visible(Lines)[0].accessibleName()  # 40 × $15 × 3.37%
    user.press("Space")
    assert stakes_in(user) == {"pair_plus": 500, "ante": 1500, "play": 0}
    user.press(poker_key(user), "B", "Q", "Space")
    user.leave()
    assert stakes_in(sit_down(rules="poker", place="play")) == {
        "pair_plus": 0,
        "ante": 1500,
        "play": 0,
    }


def test_a_held_key_deals_and_calls_only_once(sit_down, database):
    user = sit_down(rules="poker", place="play")
    user.hold(poker_key(user, rightly=False))
    user.hold("Space")
    assert (len(saved(database)), "Hand 1" in user.text()) == (1, True)


def test_building_the_hand_can_be_switched_off(sit_down):
    user = sit_down(rules="blackjack", place="play")
    assert "Which cards make the best hand?" in user.text()
    user.press("Esc", "B", "Space")
    assert "Play or fold?" in user.text()


def test_the_blank_chart_is_filled_in_with_the_keys(sit_down, database):
    user = sit_down(rules="blackjack-17", place="chart")
    user.click("Against a 2: 17")
    user.press("Right", "Up", *["Right"] * 6, "Up", "Right", "Up", "Right", "Enter")
    assert (saved(database), "That is the whole chart." in user.text()) == (["best"], True)


def test_a_square_that_has_lost_money_leads_to_its_own_practice(sit_down):
    user = sit_down(rules="blackjack-17", place="progress")
    user.choose_tab("Strategy")
    user.click("Against a 9: 18")
    seen = set()
    for _hand in range(8):
        seen.add((user.cards("dealer")[0].rank, oracle.blackjack_value(user.cards())))
        user.press("P", "Space")
    assert seen == {(9, 18), (9, 19)}
    user.click("Progress")
    user.choose_tab("Strategy")
    assert "Against a 9: Playing 18" in user.text()
