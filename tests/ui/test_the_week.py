"""An instructor's week, through the window, on three computers that share only a stick."""

from contextlib import ExitStack, closing

import pytest
from openpyxl import load_workbook
from trainer.storage.exchange.hand_in_folder import HandInFolder

from tests.learner import Learner
from tests.ui.dealing import give
from tests.ui.test_class_reports import saved_pages
from tests.ui.test_set_work import code_on_show, enter, marks, play_it_out
from tests.ui.user import User
from trainer.storage.database.connection import Database

ROSTER = 'Student,Badge\n"Alpha, Ana",1\n"Beta, Bo",2\n"Gamma, Cy",3\n'


def sit_at(computer, name):
    user = User(computer, name=None)
    user.click(name)
    return user


def in_the_background(user, label):
    user.click(label)
    user.wait_for_job()
    told = user.text()
    user.press("Esc")
    return told


def answer_wrongly(user):
    learner = Learner(user.view.run.game)
    while user.view:
        run = user.view.run
        if user.view.verdict:
            user.press("Space")
        else:
            right = learner.reply(run)
            give(user, next(each.answer for each in run.prompt.ask.options if each.answer != right))


def set_up(office, stick, roster):
    """Returns the test's code."""
    user = User(office, "Ms Lee", "poker-bonus", "class")
    user.choose_tab("Set up")
    user.click("Make a class")
    user.type("Evening")
    user.press("Enter")
    user.drop(roster)
    user.press("Enter")
    user.wait_for_job()
    user.press("Esc")
    user.choose_tab("Homework")
    user.press("N")
    user.choose_tab("Drills")
    user.click("Qualify: 20 questions", "Save")
    user.choose_tab("Tests")
    user.press("N")
    user.fill("The test's name", "Friday")
    user.click("✓ Payout", "✓ A shift", "Length: Short", "Earlier", "Save")
    user.press("C")
    code = code_on_show(user)
    HandInFolder(office).choose(stick)
    user.choose_tab("Set up")
    in_the_background(user, "Put in hand-in folder")
    user.leave()
    return code


def work_and_hand_in(laptop, name, code, answer):
    user = sit_at(laptop, name)
    assert user.state.game.rules.id == "poker-bonus"
    user.press("Space")
    answer(user)
    user.press("Esc", "T")
    enter(user, code)
    user.press("Enter")
    answer(user)
    user.click("Today")
    in_the_background(user, "Hand in")
    user.leave()


@pytest.mark.slow
def test_a_week_is_set_done_handed_in_marked_and_reported(sit_down, tmp_path):
    stick, roster = tmp_path / "stick", tmp_path / "roster.csv"
    stick.mkdir()
    roster.write_text(ROSTER)
    with ExitStack() as stack:
        office, *laptops = (
            stack.enter_context(closing(Database(tmp_path / name))) for name in "abc"
        )
        code = set_up(office, stick, roster)
        for laptop in laptops:
            user = User(laptop, name=None)
            user.drop(*stick.glob("*.3class"))
            user.wait_for_job()
            user.leave()
        work_and_hand_in(laptops[0], "Ana Alpha", code, play_it_out)
        work_and_hand_in(laptops[1], "Bo Beta", code, answer_wrongly)

        user = User(office, "Ms Lee", place="class")
        assert "Ana Alpha" in in_the_background(user, "Collect work")
        user.choose_tab("Homework")
        assert {row[0]: (row[1], row[4]) for row in marks(user)} == {
            "Ana Alpha": ("Done", "20 of 20"),
            "Bo Beta": ("Done", "0 of 20"),
            "Cy Gamma": ("Not started", "–"),
        }
        user.choose_tab("Tests")
        assert [(row[0], row[2]) for row in marks(user)] == [
            ("Ana Alpha", "Passed"),
            ("Bo Beta", "Not passed"),
            ("Cy Gamma", "Not sat"),
        ]
        user.choose_tab("Teach")
        assert "Bo Beta" in user.text()
        assert "Ana Alpha" not in user.text()
        user.choose_tab("Reports")
        [report] = saved_pages(user, "Ctrl+S", tmp_path / "report.pdf")
        assert all(words in report for words in ("Evening", "Friday", "Cy Gamma", "self-reported"))
        user.press("X")
        user.choose_files(tmp_path / "class.xlsx")
        user.wait_for_job()
        user.press("Esc")
        user.leave()
    names = [
        row[0].value for row in load_workbook(tmp_path / "class.xlsx")["Trainees"].iter_rows(2)
    ]
    assert names == ["Ana Alpha", "Bo Beta", "Cy Gamma"]
