"""An instructor's week, through the window, with a cover day and a changed laptop."""

import re

import pytest
from openpyxl import load_workbook

from tests.learner import Learner
from tests.ui.dealing import give
from tests.ui.test_class_reports import saved_pages
from tests.ui.test_set_work import code_on_show, enter, marks, play_it_out
from tests.ui.user import User
from trainer.ui.state.routes import ClassRoute, ClassTab

ROSTER = 'Student,Badge\n"Alpha, Ana",1\n"Beta, Bo",2\n"Gamma, Cy",3\n'


def open_the_class(computer, stick):
    user = User(computer.database, name=None)
    user.drop(*stick.glob("*.3class"))
    user.wait_for_job()
    return user


def read_and_close(user):
    user.wait_for_job()
    told = user.text()
    user.press("Esc")
    return told


def secret_on_show(user):
    [secret] = re.findall(r"^\w{4}(?:-\w{4})+$", read_and_close(user), re.MULTILINE)
    return secret


def answer_wrongly(user):
    learner = Learner(user.view.run.game)
    while user.view:
        run = user.view.run
        if user.view.verdict:
            user.press("Space")
        else:
            right = learner.reply(run)
            give(user, next(each.answer for each in run.prompt.ask.options if each.answer != right))


def set_homework(user, activity):
    user.choose_tab("Homework")
    user.press("N")
    user.choose_tab("Drills")
    user.click(activity, "Save")


def set_up(office, stick, roster):
    """Returns the class key, Ana's personal code and the test's code."""
    user = User(office.database, "Ms Lee", "poker-bonus", "class")
    user.choose_tab("Set up")
    user.click("Make a class")
    user.enter("Evening")
    user.drop(roster)
    user.press("Enter")
    read_and_close(user)
    user.click("Choose the folder")
    user.choose_files(stick)
    read_and_close(user)
    user.click("Show the key")
    key = secret_on_show(user)
    user.choose_tab("Trainees")
    user.press("Ctrl+D")
    personal_code = secret_on_show(user)
    set_homework(user, "Qualify: 20 questions")
    user.choose_tab("Tests")
    user.press("N")
    user.fill("The test's name", "Friday")
    user.click("✓ Payout", "✓ A shift", "Length: Short", "Earlier", "Save")
    user.press("C")
    code = code_on_show(user)
    user.leave()
    return key, personal_code, code


def do_the_homework(user, answer):
    assert user.state.game.rules.id == "poker-bonus"
    user.press("Space")
    answer(user)
    user.press("Esc")


def sit_the_test(user, code, answer):
    user.press("T")
    enter(user, code)
    user.press("Enter")
    answer(user)


def first_evening(laptop, stick, name, answer):
    user = open_the_class(laptop, stick)
    user.click(name, "This laptop is mine")
    user.press("Esc")  # the first hand
    do_the_homework(user, answer)
    user.leave()


def cover_day(computer, stick, key):
    user = open_the_class(computer, stick)
    user.click("I am the instructor", "Type the class key")
    user.enter(key)
    assert "Ana Alpha" in read_and_close(user)
    set_homework(user, "Read the hand: 20 questions")
    user.leave()


def on_the_day_of_the_test(school, laptop, personal_code, code):
    """Ana's laptop has broken."""
    user = open_the_class(borrowed := school.computer("borrowed"), school.stick)
    user.click("Ana Alpha", "I have worked on another computer")
    user.enter(personal_code)
    user.click("This laptop is mine")
    user.wait_for_job()
    assert borrowed.answers() == {"Ana Alpha": 20}
    sit_the_test(user, code, play_it_out)
    user.leave()
    user = User(laptop.database, name=None)
    user.wait_for_sync()
    assert "Read the hand: 20 questions" in user.text()
    sit_the_test(user, code, answer_wrongly)
    user.leave()


@pytest.mark.slow
def test_a_week_is_set_done_handed_in_marked_and_reported(sit_down, school, tmp_path):
    (roster := tmp_path / "roster.csv").write_text(ROSTER)
    office, cover, *laptops = map(school.computer, ("office", "cover", "a", "b"))
    key, personal_code, code = set_up(office, school.stick, roster)
    first_evening(laptops[0], school.stick, "Ana Alpha", play_it_out)
    first_evening(laptops[1], school.stick, "Bo Beta", answer_wrongly)
    cover_day(cover, school.stick, key)
    on_the_day_of_the_test(school, laptops[1], personal_code, code)

    user = User(office.database, "Ms Lee", place="class")
    user.wait_for_sync()
    assert len(office.school_class.homework) == 2
    user.window.frame.go(ClassRoute("", ClassTab.HOMEWORK, office.school_class.homework[0].id))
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
    user.click("Show names")
    assert "Bo Beta" in user.text()
    assert "Ana Alpha" not in user.text()
    user.choose_tab("Reports")
    [report] = saved_pages(user, "Ctrl+S", tmp_path / "report.pdf")
    assert all(words in report for words in ("Evening", "Friday", "Cy Gamma", "self-reported"))
    user.press("X")
    user.choose_files(tmp_path / "class.xlsx")
    read_and_close(user)
    user.leave()
    rows = load_workbook(tmp_path / "class.xlsx")["Trainees"].iter_rows(2)
    assert [row[0].value for row in rows] == ["Ana Alpha", "Bo Beta", "Cy Gamma"]
