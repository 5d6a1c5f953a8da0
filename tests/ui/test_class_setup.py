"""An instructor sets a class up once, and its files go out and come back."""

import shutil
from contextlib import closing

import pytest
from PySide6.QtWidgets import QListWidget
from trainer.storage.exchange.class_files import read_class_file, save_class_file
from trainer.storage.exchange.hand_in_folder import HandInFolder

from tests.storage.test_class_files import OURS, progress_file
from trainer.storage.database.connection import Database
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.pin import Pin
from trainer.storage.rules.library import built_in
from trainer.ui.features.classroom.class_table import ClassTable


def monday(database, names=("Ana", "Bo"), rules="poker-bonus"):
    classes, trainees = Classes(database), Trainees(database)
    made = classes.add("Monday", built_in(rules), "Ms Lee")
    with database.transaction():
        return classes.enrol(made, [trainees.find_or_add(name) for name in names])


def members(database, index=0):
    classes = Classes(database)
    return [each.name for each in classes.members_of(classes.all()[index])]


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def school(tmp_path, stick):
    """The instructor's computer, which has left a class file in the hand-in folder."""
    with closing(Database(tmp_path / "school")) as database:
        HandInFolder(database).choose(stick)
        save_class_file(database, monday(database), stick / "Monday.3class")
        yield database


def test_an_instructor_goes_from_the_welcome_to_a_class_file_without_a_lesson(
    sit_down, database, tmp_path
):
    user = sit_down(name=None)
    user.type("Ms Lee")
    user.click("I am an instructor", "Set up a class", "Make a class")
    user.press("Enter")
    assert "A class needs a name." in user.text()
    user.type("Monday")
    user.press("Enter")
    user.click("Add one")
    user.type("Ana")
    user.press("Enter")
    user.click("Save it")
    user.choose_files(tmp_path / "Monday.3class")
    user.press("Esc")
    file = read_class_file(tmp_path / "Monday.3class")
    assert (file.school_class.instructor, [each.name for each in file.roster]) == (
        "Ms Lee",
        ["Ana"],
    )
    assert "up to date" in user.text()
    assert not user.cut_off()


def test_a_class_file_leaves_a_trainee_one_click_from_their_name(sit_down, school, stick):
    user = sit_down(name=None)
    user.drop(stick / "Monday.3class")
    user.wait_for_job()
    user.click("Bo")
    assert (user.state.trainee.name, user.state.game.rules.id) == ("Bo", "poker-bonus")


@pytest.mark.parametrize(("seated", "asks_who"), [("ana", False), ("Cy", True)])
def test_a_class_file_opened_in_mid_practice(sit_down, school, stick, seated, asks_who):
    user = sit_down(name=seated, rules="blackjack", place="drills")
    user.drop(stick / "Monday.3class")
    user.wait_for_job()
    assert ("Who is practising?" in user.text()) == asks_who
    user.click("Ana" if asks_who else "Close")
    assert user.state.game.rules.id == "poker-bonus"


def test_a_name_among_300_is_found_by_typing(sit_down, database):
    monday(database, [f"Trainee {number}" for number in range(298)] + ["Al Diazepam", "Zoë Díaz"])
    user = sit_down(name=None)
    user.type("diaz")
    user.press("Enter")
    assert user.state.trainee.name == "Zoë Díaz"


def test_handing_in_is_one_click_and_brings_back_a_newer_class(
    sit_down, database, school, stick, command
):
    command("import", str(stick / "Monday.3class"))
    renamed = Classes(school).change(Classes(school).all()[0], name="Tuesday")
    save_class_file(school, renamed, stick / "Monday.3class", 2000)
    user = sit_down(name="Ana")
    user.click("Hand in")
    user.wait_for_job()
    [handed_in] = stick.glob("*.3ct")
    assert [each.name for each in ProgressFile(handed_in).people] == ["Ana"]
    assert "Updated the class Tuesday" in user.text()
    user.press("Esc")


def test_collecting_reads_each_file_once_and_says_when_the_stick_is_out(sit_down, database, stick):
    monday(database)
    HandInFolder(database).choose(stick)
    progress_file(stick / "cy.3ct", "Cy", OURS)
    (stick / "._cy.3ct").write_bytes(b"from a Mac")
    user = sit_down(name="Ms Lee")
    user.click("Collect work")
    user.wait_for_job()
    assert "Cy (new here)\n12\n1" in user.text()
    assert "Refused" not in user.text()
    assert members(database) == ["Ana", "Bo", "Cy"]
    user.click("Close", "Collect work")
    assert "No new work" in user.text()
    shutil.rmtree(stick)
    stick.mkdir()  # as an unplugged stick can leave
    user.click("Close", "Collect work")
    assert "Plug in the stick" in user.text()
    user.press("Esc")


def test_everyones_file_holds_those_who_practised_and_not_the_instructor(
    sit_down, database, tmp_path, command
):
    for name in ("Ana", "Ms Lee"):
        progress_file(tmp_path / f"{name}.3ct", name, OURS)
        command("import", str(tmp_path / f"{name}.3ct"))
    monday(database)
    user = sit_down(name=None)
    user.click("Save everyone's progress")
    user.choose_files(tmp_path / "all.3ct")
    user.wait_for_job()
    user.press("Esc")
    assert [each.name for each in ProgressFile(tmp_path / "all.3ct").people] == ["Ana"]


def test_a_class_is_changed_deleted_and_brought_back(sit_down, database, folder):
    monday(database)
    user = sit_down(name="Ms Lee")
    user.choose_tab("Set up")
    user.press("C")
    user.type("Friday")
    user.click("Pass mark: 95%", "Save", "Choose")
    user.type("bo")
    assert user.visible(QListWidget)
    user.click("Tick none", "Save", "Rules")
    user.choose_from_menu(built_in("poker-home").name)
    [changed] = Classes(database).all()
    assert (changed.name, changed.thresholds.pass_mark) == ("Friday", 95)
    assert (members(database), changed.rules_id) == (["Ana"], "poker-home")
    assert Trainees(database).preferences(Trainees(database).require("Ana")).rules == "poker-home"
    user.press("Del", "D", "Esc")
    assert not Classes(database).all()
    user.drop(*(folder / "backups").glob("*.3class"))
    user.wait_for_job()
    user.press("Esc")
    assert [each.name for each in Classes(database).taught_here()] == ["Friday"]


def test_the_pin_locks_the_class_page_until_its_file_is_deleted(sit_down, database, folder):
    monday(database)
    user = sit_down(name="Ms Lee")
    user.choose_tab("Set up")
    user.click("Set a PIN")
    for _twice in range(2):
        user.type("4711")
        user.press("Enter")
    assert len(Pin(folder).path.read_bytes()) == 32 + 64  # a salt and a hash, in hexadecimal
    user.press("Ctrl+1", "Ctrl+8")
    assert "courtesy lock" in user.text()
    user.type("4712")
    user.press("Enter")
    assert not user.visible(ClassTable)
    user.type("4711")
    user.press("Enter")
    assert user.visible(ClassTable)
    user.press("Ctrl+1")
    (folder / "class-pin.txt").unlink()
    user.press("Ctrl+8")
    assert user.visible(ClassTable)


def test_opening_the_class_page_at_launch_asks_for_the_pin(sit_down, database, folder):
    Pin(folder).set("4711")
    user = sit_down(rules="poker", place="class")
    assert "Type the PIN" in user.text()
    assert not user.visible(ClassTable)


def type_the_pin(user, pin):
    user.type(pin)
    user.press("Enter")


def test_collecting_asks_for_the_pin_and_then_collects(sit_down, database, folder, stick):
    monday(database)
    HandInFolder(database).choose(stick)
    progress_file(stick / "cy.3ct", "Cy", OURS)
    Pin(folder).set("4711")
    user = sit_down(name="Ms Lee", place="drills")
    user.click("Collect work")
    type_the_pin(user, "4712")
    assert "That is not the PIN" in user.text()
    assert Trainees(database).named("Cy") is None
    type_the_pin(user, "4711")
    user.wait_for_job()
    assert members(database) == ["Ana", "Bo", "Cy"]
    user.click("Close", "Class")
    assert "Type the PIN" in user.text()


def test_restoring_a_backup_asks_for_the_pin(sit_down, folder):
    Pin(folder).set("4711")
    user = sit_down("Ana", "poker")
    user.click("Settings", "Restore a backup")
    assert "Type the PIN" in user.text()
    type_the_pin(user, "4711")
    assert "No backups yet" in user.text()
    user.press("Esc")


@pytest.mark.parametrize(("answer", "name", "count"), [("Y", "Zoë Díaz", 2), ("N", "Diaz Zoe", 3)])
def test_someone_new_is_asked_if_they_are_here_already(sit_down, database, answer, name, count):
    monday(database, ["Ana", "Zoë Díaz"])
    user = sit_down(name=None)
    user.click("Someone new")
    user.type("Diaz Zoe")
    user.press("Enter", "Enter")
    assert "Zoë Díaz is already here. Is Diaz Zoe the same person?" in user.text()
    user.press(answer)
    assert (user.state.trainee.name, len(Trainees(database).all())) == (name, count)
