"""What trainees can and cannot do on a laptop that they share."""

import gzip
import json

import pytest
from PySide6.QtWidgets import QTableView

from tests.classwork import set_a_test
from tests.learner import Learner
from tests.school import NAMES, POKER, Computer, files_in
from tests.ui.dealing import give
from tests.ui.inspection import clipped
from tests.ui.test_set_work import marks, play_it_out
from tests.ui.user import settle_down
from trainer.storage.classroom import rekeying
from trainer.storage.classroom.deleting import delete_trainee
from trainer.storage.pin import Pin
from trainer.storage.records.auditions import auditions_of
from trainer.training.classroom.edits import AnswersReleased, Named
from trainer.ui.reports.audition_scores import ResultRow
from trainer.ui.state.routes import ClassRoute, ClassTab, PageId

ANA, BO, _CY = NAMES


@pytest.fixture
def office(school):
    return school.office()


@pytest.fixture
def laptop(school, office, database):
    computer = Computer(database)
    computer.sync(school.stick)
    return computer


def take_name(sit_down, name, *pins):
    user = sit_down(name=None)
    user.click(name)
    user.enter(*pins)
    return user


def press_hand_in(user):
    user.press("F5")
    user.wait_for_job()
    return user.text()


def test_a_pin_guards_a_name_and_the_personal_code_resets_it(sit_down, office, laptop):
    take_name(sit_down, ANA, "1234", "1234").leave()
    user = take_name(sit_down, ANA, "4321")
    assert ("That is not the PIN" in user.text(), user.window.frame) == (True, None)
    user.click("I forgot it")
    user.enter(office.code_of(BO))
    assert f"not {ANA}'s personal code" in user.text()
    user.fill("Personal code", office.code_of(ANA).lower())
    user.enter("", "4321", "4321")
    user.wait_for_job()
    user.leave()
    assert take_name(sit_down, ANA, "4321").state.trainee.name == ANA


def test_neither_the_command_line_nor_the_menu_gets_round_a_pin(sit_down, laptop):
    take_name(sit_down, ANA, "1234", "1234").leave()
    user = sit_down(ANA)
    assert ("Type your PIN" in user.text(), user.window.frame) == (True, None)
    user.press("Esc")
    user.leave()
    user = sit_down(BO, place="drills")
    user.press("Ctrl+T")
    user.choose_from_menu(ANA)
    user.press("Esc")
    assert user.state.trainee.name == BO


def test_a_personal_code_brings_that_trainees_work_to_another_laptop(
    sit_down, school, office, laptop
):
    first = school.laptop("first")
    first.practise(ANA, 7)
    first.practise(BO, 5)
    school.sync(first)
    user = take_name(sit_down, ANA)
    user.click("I have worked on another computer")
    user.enter(office.code_of(ANA), "1234", "1234")
    user.wait_for_job()
    assert (user.state.trainee.name, laptop.answers()) == (ANA, {ANA: 7})


def test_the_class_page_shows_no_classmate_until_the_key_is_typed(sit_down, office, laptop):
    laptop.practise(BO, 5)
    user = sit_down(ANA, place="class")
    assert "Do you teach this class?" in user.text()
    assert (user.visible(QTableView), user.cut_off()) == ([], [])
    assert not {"Del", "L"} & set(user.keys_on_show())
    user.press("Ctrl+L")
    assert not any("Everyone" in item.text() for item in user.front.actions())
    user.choose_from_menu("Evening")
    user.click("Type the class key")
    user.enter("AAAA-" * 5)
    assert "not the key of the class Evening" in user.text()
    user.fill("Class key", office.taught.key.text)
    user.press("Enter")
    user.wait_for_job()
    user.press("Esc")
    [table] = user.visible(QTableView)
    assert table.model().rowCount() == len(NAMES)


def test_everyones_progress_is_behind_the_pin_and_sealed(sit_down, office, laptop, tmp_path):
    laptop.practise(BO, 5)
    Pin(laptop.database.folder).set("4711")
    user = sit_down(name=None)
    user.click("Save everyone's progress")
    user.enter("4711")
    user.choose_files(tmp_path / "all.3ct")
    user.wait_for_job()
    user.press("Esc")
    assert json.loads(gzip.decompress((tmp_path / "all.3ct").read_bytes()))["people"] == []
    office.take(tmp_path / "all.3ct")
    assert office.answers() == {BO: 5}


def test_it_syncs_unasked_at_start_up_after_a_run_and_on_closing(sit_down, school, office, laptop):
    office.taught.edit(Named("Night"))
    school.sync(office)
    user = sit_down(ANA, place="play-fold")
    user.wait_for_sync()
    assert laptop.school_class.name == "Night"
    user.press("P", "Space", "P", "Space", "Esc")
    user.wait_for_sync()
    school.sync(office)
    assert office.answers() == {ANA: 2}
    laptop.practise(BO, 3)
    user.leave()
    school.sync(office)
    assert office.answers() == {ANA: 2, BO: 3}


def test_hand_in_sends_everyone_and_brings_a_newer_class(sit_down, school, office, laptop):
    laptop.practise(BO, 5)
    office.taught.edit(Named("Night"))
    school.sync(office)
    user = sit_down(ANA, place="drills")
    user.window.auto_sync.stop()
    told = press_hand_in(user)
    assert all(words in told for words in ("Handed in", "5 answers", "Night has changed"))
    user.press("Esc")
    school.sync(office)
    assert office.answers() == {BO: 5}


def test_a_late_joiner_is_offered_the_class(sit_down, school, office, laptop):
    user = sit_down(name=None)
    user.click("Someone new")
    user.enter("Di Delta", "")
    assert "Join the class Evening?" in user.text()
    user.click("Ask to join", "This laptop is mine")
    user.leave()
    school.sync(office)
    assert [each.name for each in office.classes.applicants_to(office.school_class)] == ["Di Delta"]


def test_whoever_is_deleted_while_they_sit_there_is_asked_who_they_are(
    sit_down, school, office, laptop
):
    user = sit_down(ANA, place="practice")
    delete_trainee(office.database, office.trainees.require(ANA))
    school.sync(office)
    user.wait_for_sync()
    assert "Who is practising?" in user.text()
    assert not any(ANA in each.name for each in laptop.trainees.all())


@pytest.mark.parametrize(("answer", "moves"), [("Use the new key", True), ("Stay with", False)])
def test_a_new_key_is_asked_about_once(sit_down, school, office, laptop, answer, moves):
    rekeying.make_key(office.database, office.school_class)
    school.sync(office)
    laptop.practise(ANA, 4)
    user, before = sit_down(ANA, place="drills"), files_in(school.stick)
    assert "Not handed in" in press_hand_in(user)
    assert files_in(school.stick) == before
    user.click("Open the class Evening", answer)
    user.wait_for_job()
    user.press("Esc")
    assert "Handed in" in press_hand_in(user)
    user.press("Esc")
    school.sync(office)
    assert office.answers() == ({ANA: 4} if moves else {})


@pytest.fixture
def code(school, office, laptop):
    _test, code = set_a_test(office.database, office.school_class, "read")
    school.sync(office, laptop)
    return code


def begin(sit_down, code):
    user = sit_down(ANA, place="practice")
    user.window.frame.go(PageId.AUDITION)
    user.press("C")
    user.enter(code, "")
    return user


def test_a_tests_answers_wait_for_their_release(sit_down, school, office, code):
    user = begin(sit_down, code)
    while user.view:
        run = user.view.run
        right = Learner(POKER).reply(run)
        give(user, next(each.answer for each in run.prompt.ask.options if each.answer != right))
    assert "has not released" in user.text()
    withheld = len(user.keys_on_show())
    office.taught.edit(AnswersReleased(office.school_class.tests[0].id, True))
    school.sync(office)
    user.press("Esc")
    press_hand_in(user)
    user.press("Esc")
    user.click(*user.visible(ResultRow))
    assert "has not released" not in user.text()
    assert len(user.keys_on_show()) > withheld


def test_after_a_crash_a_test_goes_on_at_the_next_question(sit_down, school, office, laptop, code):
    user = begin(sit_down, code)
    for _answer in range(2):
        give(user, Learner(POKER).reply(user.view.run))
    third = user.view.run.prompt
    user.window.shut_down()  # with no closing, and so no farewell
    user = sit_down(ANA, place="practice")
    user.click("Carry on", "Carry on")
    assert user.view.run.prompt == third
    play_it_out(user)
    [result] = auditions_of(laptop.database, laptop.trainees.require(ANA))
    assert (result.passed, laptop.answers()) == (True, {ANA: 5})
    user.leave()
    school.sync(office)
    laptop.sync(school.stick, office.taught.key.text)
    user = sit_down("Ms Lee", "poker", "drills")
    user.window.frame.go(ClassRoute(tab=ClassTab.TESTS))
    assert marks(user)[0][2].startswith("Passed")


def test_a_folder_that_lacks_the_class_is_questioned_and_can_be_changed(
    sit_down, school, office, laptop, tmp_path
):
    (documents := tmp_path / "documents").mkdir()
    laptop.practise(ANA, 4)
    school.stick.rename(tmp_path / "pulled")
    user = sit_down(ANA, place="drills")
    user.press("F5", "F")
    user.choose_files(documents)
    assert ("is not in this folder" in user.text(), files_in(documents)) == (True, {})
    user.click("Use it anyway")
    user.wait_for_job()
    assert str(documents) in user.text()
    user.click("Another folder")
    user.choose_files((tmp_path / "pulled").rename(school.stick))
    user.wait_for_job()
    user.press("Esc")
    school.sync(office)
    assert office.answers() == {ANA: 4}


def test_a_dialog_makes_room_for_a_long_error(sit_down, laptop):
    user = take_name(sit_down, ANA)
    user.press("F2")
    before = user.front.height()
    user.enter("9999")
    settle_down()
    assert (user.front.height() > before, list(clipped(user, (1024, 560)))) == (True, [])
    user.press("Esc")
