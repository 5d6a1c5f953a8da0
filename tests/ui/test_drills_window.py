import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit

import trainer
from tests import oracle
from trainer.ui.play import run_view, stopwatch
from trainer.ui.play.placard import Lines


def saved(database, column="grade"):
    return [value for (value,) in database.rows(f"SELECT {column} FROM attempts ORDER BY rowid")]


def test_the_first_run_asks_little_and_the_next_one_resumes(sit_down, database):
    user = sit_down(name=None)
    user.press("Enter")
    assert "Type a name first" in user.text()
    user.type("<b>Zoë</b> & co")
    user.click("Three Card Poker", "Next", "A home game", "Start")
    assert "The Ante" in user.text()
    user.press("Esc")
    user.click("Drills", "Play or fold", "Maximum")
    user.leave()

    user = sit_down(name=None)
    user.click("Back to Play or fold")
    assert "Fold, play, or bet the maximum?" in user.text()
    assert user.control("<b>Zoë</b> & co")
    assert saved(database, "answer") == ["play_max"]


def test_building_hands_by_keys_and_by_mouse(sit_down, database):
    user = sit_down(rules="blackjack", place="build")
    user.press("1", "Enter")
    assert saved(database) == []
    user.press("Backspace")
    user.press(*(str(place + 1) for place in oracle.best_positions(user.cards())[-1]), "Enter")
    assert "Right." in user.text()
    user.press("Space")
    cards = user.cards()
    wrong = next(p for p in [(0, 1), (0, 2), (0, 1, 2)] if p not in oracle.best_positions(cards))
    user.click(*(cards[place].spoken for place in wrong), "Confirm")
    assert "The best hand is" in user.text()
    assert saved(database) == ["best", "wrong"]


@pytest.mark.journey
def test_a_set_ends_in_a_summary_and_counts_in_progress(sit_down):
    user = sit_down(rules="poker", place="drills")
    user.set_options("Questions: 10")
    user.click("Play or fold")
    for hand in range(10):
        assert user.cards("dealer") == [None] * 3
        plays = oracle.worth_playing_at_poker(user.cards()) != (hand < 3)
        if hand % 2:
            user.click("Play $" if plays else "Fold")
        else:
            user.press("P" if plays else "F")
        assert None not in user.cards("dealer")
        user.press("Space")
    assert "7 of 10 right" in user.text()
    assert user.text().count("better than") == 3
    user.leave()
    assert "70%" in sit_down(place="progress").text()


def test_holding_a_key_answers_only_one_hand(sit_down, database):
    user = sit_down(rules="poker", place="play-fold")
    user.hold("P")
    user.hold("Space")
    assert (len(saved(database)), "Question 2 of 20" in user.text()) == (1, True)


@pytest.mark.parametrize("key", ["W", "1"])
def test_holding_a_key_cuts_one_chip_or_types_one_digit(sit_down, database, key):
    user = sit_down(rules="poker", place="payout")
    user.hold(key)
    user.press("Enter")
    assert saved(database, "answer") == ["pay 1"]


def test_a_double_click_does_not_press_what_appears_under_it(sit_down, database):
    user = sit_down(rules="poker", place="play-fold")
    user.double_click("Play $")
    user.press("Space")
    user.press("P")
    user.double_click("Next")
    assert (len(saved(database)), "Question 3 of 20" in user.text()) == (2, True)
    user.click("Drills", "Options")
    user.double_click("Real shuffle: On")
    user.press("Esc")
    assert user.state.preferences.drills.natural


def test_a_late_key_does_not_answer_the_next_hand(sit_down, database, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(run_view, "TOO_SOON", 0.15)
    monkeypatch.setattr(run_view, "monotonic", lambda: clock[0])
    user = sit_down(rules="poker", place="play-fold")
    clock[0] = 2
    user.press("P", "F", "Space", "P")
    clock[0] = 3
    user.press("F")
    assert saved(database, "answer") == ["play", "fold"]


def test_the_clock_stops_while_the_question_is_out_of_sight(sit_down, database, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(stopwatch, "monotonic", lambda: clock[0])
    user = sit_down(rules="poker", place="drills")
    user.press("Ctrl+K", "M", "Esc")
    user.click("Play or fold")
    for seconds, event in [(1, QEvent.Type.WindowDeactivate), (60, QEvent.Type.WindowActivate)]:
        clock[0] += seconds
        QApplication.sendEvent(user.window, QEvent(event))
    for seconds, page in [(1, "Progress"), (60, "Drills")]:
        clock[0] += seconds
        user.click(page)
    user.press("P")
    assert saved(database, "taken_ms") == [2000]


def test_the_help_beside_a_call_is_the_chart_and_can_be_hidden(sit_down):
    user = sit_down(rules="poker", place="play-fold")

    def placard():
        return " ".join(lines.accessibleName() for lines in user.visible(Lines))

    assert "Q-6-4 or better Play" in placard()
    assert "Straight flush 5 to 1" in placard()  # the Ante Bonus, which needs no bet
    assert "40 to 1" not in placard()  # Pair Plus, which cannot be bet here
    user.press("H")
    assert placard() == ""
    assert "Q-6-4" not in user.text()


def test_rules_are_switched_from_the_header(sit_down):
    user = sit_down(rules="blackjack", place="build")
    user.press("Ctrl+R")
    user.choose_from_menu("qualifies on 17")
    assert "Which cards make the best hand?" in user.text()
    user.click("Three Card Blackjack")
    user.choose_from_menu("home game")
    user.click("Skip", "Drills")
    assert "Build the hand" not in user.text()
    user.leave()
    assert sit_down().state.game.rules.id == "poker-home"


def test_a_seed_gives_everyone_the_same_deals(sit_down):
    hands = [
        sit_down(name, "poker", "play-fold", seed).cards()
        for name, seed in zip("ABC", (7, 7, 8), strict=True)
    ]
    assert hands[0] == hands[1] != hands[2]


def test_f1_lists_the_keys(sit_down):
    user = sit_down(rules="poker", place="play-fold")
    user.press("F1")
    assert "Bet the maximum" in user.text()
    user.press("P", "Esc")
    assert user.view.verdict is None


def test_about_shows_the_version_the_data_folder_and_the_licences(sit_down, folder):
    user = sit_down(rules="poker")
    user.click("Help", "About")
    assert (
        f"Three Card Trainer {trainer.__version__}\nYour records are kept in {folder}"
        in user.text()
    )
    [licences] = user.visible(QPlainTextEdit)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences.toPlainText()
    user.press("Esc")


def test_an_answer_that_cannot_be_saved_is_kept_until_it_can(sit_down, database):
    user = sit_down(rules="poker", place="play-fold")
    database.connection.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        user.press("P")
        assert "not saved yet" in user.text()
    user.press("Space", "F")
    assert (saved(database, "answer"), "not saved" in user.text()) == (["play", "fold"], False)


@pytest.mark.parametrize("rules", ["blackjack", "poker-bonus", "poker-home"])
@pytest.mark.slow
def test_every_verdict_fits_the_smallest_window(sit_down, rules):
    user = sit_down(rules=rules, place="play-fold")
    for key in "PF" * 10:
        user.press(key)
        assert user.cut_off() == []
        assert user.window.size().toTuple() == (1024, 560)
        user.press("Space")
