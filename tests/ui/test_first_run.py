"""The welcome, and each game's first hand."""

import pytest

from trainer.ui.state.routes import HOME

FIRST_HAND = "Your first hand of"


def choose_rules(user, words):
    user.press("Ctrl+R")
    user.choose_from_menu(words)


def test_the_welcome_keeps_that_they_are_here_to_deal(sit_down):
    user = sit_down()
    user.click("Next")
    assert "Does your dealer qualify on 17 or 18?" in user.text()
    user.click("Back", "Next", "Start", "Skip")
    user.leave()
    assert not sit_down().state.preferences.practice.strategy_first


@pytest.mark.journey
def test_the_trainee_deals_the_first_hand_and_ends_on_today(sit_down):
    user = sit_down()
    user.press("Ctrl+2")
    assert not user.cut_off()
    user.press("Enter")
    assert not user.cut_off()
    user.click("Start", "Deal the cards", "Next", "Play", "Turn your cards", "No")
    assert "You do qualify" in user.text()
    user.click("Yes", "The player", "Pay both bets", "$20")
    assert "Flush pays 3 to 1" in user.text()
    assert "This bet wins $15" in user.text()
    user.press("Backspace", "Space", "2")
    assert "You paid $25 in all" in user.text()
    user.press("Space")
    assert user.window.frame.isVisible()
    assert user.window.frame.route == HOME


def test_each_game_shows_its_first_hand_once_to_each_trainee(sit_down):
    user = sit_down()
    user.click("Next", "Start", "Skip", "Drills")
    choose_rules(user, "home game")
    assert f"{FIRST_HAND} Three Card Poker" in user.text()
    user.press("Esc")
    assert user.window.frame.route == HOME
    user.leave()

    user = sit_down()
    for rules in ("qualifies on 17", "home game"):
        choose_rules(user, rules)
        assert FIRST_HAND not in user.text()
    user.leave()

    user = sit_down("Bo")
    user.click("Next", "Start")
    assert FIRST_HAND in user.text()


def test_someone_with_answers_in_a_game_has_seen_it(sit_down):
    user = sit_down(rules="poker", place="qualify")
    user.press("Y")
    user.leave()
    user = sit_down(rules="blackjack")
    choose_rules(user, "home game")
    assert FIRST_HAND not in user.text()


@pytest.mark.parametrize("flag", [{"rules": "poker"}, {"place": "qualify"}])
def test_the_command_line_spares_the_question_of_aim(sit_down, flag):
    user = sit_down(name=None, **flag)
    assert "What is your name?" in user.text()
    assert "What are you here for?" not in user.text()


def test_open_goes_straight_to_its_place(sit_down):
    user = sit_down(place="qualify")
    user.click("Next", "Start")
    assert user.view.run.drill.id == "qualify"
    assert user.view.isVisible()
