import re

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QTableView

from tests.classwork import a_class, set_a_test, sit_a_test
from tests.house import house
from tests.learner import Learner
from tests.ui.dealing import give
from trainer.storage.classroom.teaching import TaughtClass
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.training.classroom.set_work import Homework
from trainer.training.course.activities import DrillQuestions, MockAudition
from trainer.ui.features.classroom import gradebook
from trainer.ui.kit import theme
from trainer.ui.paper import printing
from trainer.ui.state.clock import today
from trainer.ui.state.preferences import CLASS_SHOWN
from trainer.ui.state.routes import ClassRoute, ClassTab, PageId

POKER = house("poker")


def open_tab(user, school_class, tab):
    user.state.prefer(CLASS_SHOWN, school_class.id)
    user.window.frame.go(ClassRoute(tab=tab))
    keys = user.keys_on_show()
    assert len(keys) == len(set(keys))


def marks(user):
    [model] = (table.model() for table in user.visible(QTableView))
    columns = range(model.columnCount())
    return [
        [model.index(down, each).data() for each in columns] for down in range(model.rowCount())
    ]


def play_it_out(user):
    learner = Learner(user.view.run.game)
    while user.view:
        user.press("Space") if user.view.verdict else give(user, learner.reply(user.view.run))


def code_on_show(user):
    [code] = re.findall(r"^\w{3}-\w{3}$", user.text(), re.MULTILINE)
    user.press("Esc")
    return code


def enter(user, code):
    user.fill("Enter the code", code)
    user.press("Enter")


def test_homework_is_set_done_under_one_button_marked_and_removed(sit_down, database):
    school_class = a_class(database, POKER.rules, "Ana", "Ben")
    user = sit_down("Ana", rules="poker")
    open_tab(user, school_class, ClassTab.HOMEWORK)
    user.press("N", "Enter")
    assert "Add at least one activity." in user.text()
    user.choose_tab("Drills")
    user.click("Qualify: 20 questions", "Read the hand: 20 questions", "Save")
    assert [row[:2] for row in marks(user)] == [["Ana", "Not started"], ["Ben", "Not started"]]
    user.window.frame.go(PageId.PRACTICE)
    assert "HOMEWORK, DUE TOMORROW" in user.text()
    user.press("Space")
    play_it_out(user)
    assert user.control("Next: Read the hand: 20 questions")
    open_tab(user, school_class, ClassTab.HOMEWORK)
    assert marks(user)[1] == ["Ana", "Partly done", "1", "100%", "20 of 20", "–"]
    user.press("E", "Backspace", "Enter")
    assert marks(user)[1] == ["Ana", "Done", "1", "100%", "20 of 20"]
    user.press("Del", "R")
    assert "No homework yet" in user.text()


def test_homework_is_played_under_the_rules_of_its_class(sit_down, database):
    work = TaughtClass(database, a_class(database, POKER.rules, "Ana"))
    activities = (DrillQuestions("read", 1), MockAudition())
    work.save_homework(Homework(id="tonight", activities=activities, due=today()))
    user = sit_down("Ana", rules="blackjack", place="practice")
    user.press("Space")
    assert user.view.run.game.rules == POKER.rules
    play_it_out(user)
    user.press("Space", "Enter")
    assert (user.view.run.game.rules, user.view.run.result().homework) == (POKER.rules, "tonight")


def test_a_test_opens_with_its_code_and_can_be_voided_and_sat_again(sit_down, database):
    school_class = a_class(database, POKER.rules, "Ana", "Ben")
    user = sit_down("Ana", rules="poker")
    open_tab(user, school_class, ClassTab.TESTS)
    user.press("N")
    user.fill("The test's name", "<b>Friday")
    user.click("✓ Payout", "✓ A shift", "Length: Short", "Earlier", "Save")
    user.press("C")
    code = code_on_show(user)
    user.window.frame.go(PageId.PRACTICE)
    assert "Test today: <b>Friday" in user.text()
    user.press("T")
    enter(user, code[:-1] + "AB"[code[-1] == "A"])
    assert "typing mistake" in user.text()
    enter(user, code.lower())
    user.press("Enter", "Esc", "L")
    open_tab(user, school_class, ClassTab.TESTS)
    user.click("Show names")
    assert marks(user) == [["Ana", "Open", "Abandoned", "0% ▼"], ["Ben", "–", "Not sat", "–"]]
    user.press("V", "V")
    spare = code_on_show(user)
    assert marks(user)[0] == ["Ana", "Open", "Void: to sit again", "–"]
    user.window.frame.go(PageId.AUDITION)
    user.press("C")
    enter(user, spare)
    user.press("Enter")
    play_it_out(user)
    open_tab(user, school_class, ClassTab.TESTS)
    assert marks(user)[0] == ["Ana", "Open", "Passed (second chance)", "100%"]
    user.press("Enter")
    assert "Self-reported" in user.text()
    user.press("Esc", "E")
    assert "its questions cannot change" in user.text()
    user.press("Esc")
    assert Classes(database).find(school_class.id).tests[0].name == "<b>Friday"


def test_all_the_papers_make_one_pdf(sit_down, database, tmp_path):
    school_class = a_class(database, POKER.rules, "Ana", "Ben", "Cy")
    _test, code = set_a_test(database, school_class, "read")
    for name in ("Ana", "Cy", "Cy"):
        sit_a_test(database, name, code)
    user = sit_down("Ana", rules="poker")
    open_tab(user, school_class, ClassTab.TESTS)
    user.press("Ctrl+S")
    user.choose_files(tmp_path / "papers.pdf")
    user.press("Esc")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "papers.pdf").read_bytes())) == 2


def test_cancelling_the_pdf_leaves_no_file(sit_down, database, tmp_path, monkeypatch):
    school_class = a_class(database, POKER.rules, "Ana")
    _test, code = set_a_test(database, school_class, "read")
    sit_a_test(database, "Ana", code)
    user, result_sheet = sit_down("Ana", rules="poker"), gradebook.result_sheet

    def interrupted(*arguments):
        user.press("Esc")
        return result_sheet(*arguments)

    monkeypatch.setattr(gradebook, "result_sheet", interrupted)
    open_tab(user, school_class, ClassTab.TESTS)
    user.press("Ctrl+S")
    user.choose_files(tmp_path / "papers.pdf")
    assert not (tmp_path / "papers.pdf").exists()


@pytest.fixture
def marked(sit_down, database):
    """The gradebook, after Ana and Cy have passed. Ben has not sat the test."""
    school_class = a_class(database, POKER.rules, "Ana", "Ben", "Cy")
    _test, code = set_a_test(database, school_class, "read")
    for name in ("Ana", "Cy"):
        sit_a_test(database, name, code)
    user = sit_down("Ms Lee", rules="poker")
    open_tab(user, school_class, ClassTab.TESTS)
    return user


def test_a_sitting_cannot_be_given_to_a_classmate(sit_down, database):
    school_class = a_class(database, POKER.rules, "Ana", "Ben")
    _test, code = set_a_test(database, school_class, "read")
    user = sit_down("Ana", rules="poker")
    user.click("Audition", "Enter a code")
    enter(user, code)
    user.press("Enter")
    play_it_out(user)
    assert "Passed" in user.text()
    user.press("W")
    assert user.front is user.window


@pytest.mark.parametrize(("keys", "way_back"), [(["C"], ["Show names"]), (["V", "V"], [])])
def test_a_code_is_shown_without_anyones_marks(marked, keys, way_back):
    marked.press(*keys)
    assert not any(table.isVisible() for table in marked.window.findChildren(QTableView))
    assert not marked.cut_off()
    code_on_show(marked)
    marked.click(*way_back)
    assert len(marks(marked)) == 3


def test_a_spare_code_can_be_shown_again_and_the_void_undone(marked):
    marked.press("V", "V")
    spare = code_on_show(marked)
    marked.press("V")
    assert "They have a new code already" in marked.text()
    assert not marked.cut_off()
    marked.click("Show their code")
    assert code_on_show(marked) == spare
    marked.press("V", "U")
    assert marks(marked)[0][2] == "Passed"


def test_a_pass_stays_green_in_the_chosen_row(marked):
    [table] = marked.visible(QTableView)
    result = table.model().index(0, 2)
    assert (table.currentIndex().row(), result.data()) == (0, "Passed")
    cell = table.viewport().grab(table.visualRect(result)).toImage()
    inks = {cell.pixel(x, y) for x in range(cell.width()) for y in range(cell.height())}
    assert theme.colour("right").rgb() in inks


def test_print_all_prints_the_paper_of_everyone_who_sat(marked, tmp_path, monkeypatch):
    class PrintsToAFile(printing.QPrintDialog):
        def exec(self):
            self.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
            return True

    monkeypatch.setattr(printing, "QPrintDialog", PrintsToAFile)
    marked.click("Print all")
    pages = [page.extract_text().split() for page in PdfReader(tmp_path / "printed.pdf").pages]
    assert [(words[0], "Passed" in words) for words in pages] == [("Ana", True), ("Cy", True)]
    marked.choose_tab("Reports")
    marked.press("T")
    marked.click("Print all")
    pages = [page.extract_text().split() for page in PdfReader(tmp_path / "printed.pdf").pages]
    assert [words[0] for words in pages] == ["Ana", "Ben", "Cy"]


@pytest.mark.parametrize("tab", ["Trainees", "Units", "Teach", "Homework", "Tests", "Reports"])
def test_after_the_code_was_on_the_projector_no_tab_shows_a_name(marked, tab):
    marked.press("C", "Esc")
    marked.choose_tab(tab)
    assert not marked.visible(QTableView)
    assert "Ben" not in marked.text()


def test_extra_time_shows_beside_the_name_and_is_told_to_the_trainee(marked, database):
    marked.press("Down", "X")
    marked.click("Extra time: +50%", "Save")
    assert "Ben (50% extra time)" in [row[0] for row in marks(marked)]
    marked.press("C")
    code = code_on_show(marked)
    marked.state.switch_to(Trainees(database).require("Ben"))
    marked.window.frame.go(PageId.AUDITION)
    marked.press("C")
    enter(marked, code)
    assert "50% extra time" in marked.text()
    marked.press("Esc")


def test_sorting_the_marks_keeps_the_chosen_trainee(marked):
    [table] = marked.visible(QTableView)
    chosen, first = table.chosen_id, marks(marked)[0]
    marked.press("F3", "F3")
    assert (table.chosen_id, marks(marked)[-1]) == (chosen, first)
