import pytest
from PySide6.QtWidgets import QTableView

from tests.classwork import a_class
from tests.storage.test_class_files import POKER, progress_file
from tests.storage.test_rosters import ROSTERS, names
from tests.storage.test_wrong_clocks import file_from_the_year_2999
from trainer.storage.people.trainees import Trainees
from trainer.ui.state.preferences import CLASS_SHOWN


def listed(user, column=0):
    [model] = {table.model() for table in user.visible(QTableView)}
    return [model.index(down, column).data() for down in range(model.rowCount())]


def finish_import(user):
    user.press("Enter")
    user.wait_for_job()
    user.press("Esc")


@pytest.fixture
def crowd(database):
    with database.transaction():
        for name in (*(f"Trainee {number}" for number in range(298)), "Zoë Alpha"):
            Trainees(database).add(name)


def test_a_rosters_names_are_approved_first_and_join_the_class_on_show(sit_down, database):
    evening = a_class(database, POKER.rules)
    user = sit_down("Coach", "poker")
    user.state.prefer(CLASS_SHOWN, evening.id)
    user.click("Class")
    user.choose_tab("Trainees")
    assert "Nobody is in this class yet" in user.text()
    user.drop(ROSTERS / "class.xlsx")
    assert listed(user, 1) == ["", "", "Zoë Alpha", "Tom Beta"]
    user.press("Esc")
    assert names(database) == ["Coach"]
    user.drop(ROSTERS / "class.xlsx")
    user.press("Down", "Space")
    finish_import(user)
    assert names(database) == ["Coach", "Zoë Alpha"]
    assert listed(user) == ["Zoë Alpha"]


def test_every_way_of_adding_someone_asks_about_a_name_that_is_alike(sit_down, database, tmp_path):
    user = sit_down("Gamma Jose", "poker", "class")
    user.drop(ROSTERS / "spanish.csv")
    assert "Not the same person as Gamma Jose" in listed(user, 2)[1]
    user.press("Space")
    user.choose_from_menu("keep that name")
    finish_import(user)
    user.drop(ROSTERS / "spanish.csv")
    assert listed(user, 2) == ["Headings", "Already here as Gamma Jose"]
    user.press("Esc")
    progress_file(tmp_path / "j.3ct", "Jose Gamma")
    user.drop(tmp_path / "j.3ct")
    assert "Is this Gamma Jose?" in user.text()
    user.click("Jose Gamma (j.3ct): Same person")
    finish_import(user)
    for answer, count in (("Y", 1), ("N", 2)):
        user.press("Ctrl+N")
        user.type("Gámma, José")
        user.press("Enter")
        assert "Same person?" in user.text()
        user.press(answer)
        assert len(names(database)) == count


def test_whoever_is_practising_can_be_merged_into_someone_else(sit_down, database):
    Trainees(database).add("Ana Alpha")
    user = sit_down("Annie", "poker", "class")
    user.press("Ctrl+G", "Enter", "N", "M")
    user.wait_for_job()
    assert "To undo this" in user.text()
    user.press("Esc")
    assert (listed(user), user.state.trainee.name) == (["Ana Alpha"], "Ana Alpha")


def test_among_300_the_menu_stays_short_and_typing_finds_a_name(crowd, sit_down):
    user = sit_down("Coach", "poker")
    user.press("Ctrl+T")
    assert user.front.height() < user.window.height()
    user.type("zoe")
    assert listed(user) == ["Zoë Alpha"]
    user.press("Enter")
    assert user.state.trainee.name == "Zoë Alpha"


def test_among_300_typing_narrows_the_class_table(crowd, sit_down):
    user = sit_down("Coach", "poker", "class")
    user.press("Ctrl+F")
    user.type("nobody")
    user.press("Enter", "F2")
    assert (user.front, "Nobody found" in user.text()) == (user.window, True)
    user.press("Esc")
    user.type("97 trai")
    assert listed(user) == ["Trainee 197", "Trainee 297", "Trainee 97"]
    user.press("Down", "Ctrl+P")
    assert user.state.trainee.name == "Trainee 297"


def test_the_imports_summary_tells_of_future_dates(sit_down, tmp_path):
    user = sit_down("Bo", rules="poker")
    user.drop(file_from_the_year_2999(tmp_path))
    user.wait_for_job()
    assert "Ana's work is dated 2999-03-04, which is in the future" in user.text()
    user.press("Esc")
