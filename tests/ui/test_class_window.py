import pytest

from tests.house import rule_text
from tests.storage.test_class_files import OURS, progress_file
from trainer.storage.people.trainees import Trainees
from trainer.ui.features.classroom.class_table import ClassTable


def names(database):
    return [trainee.name for trainee in Trainees(database).all()]


@pytest.mark.parametrize(
    "rules", ["blackjack", "blackjack-17", "poker", "poker-bonus", "poker-home"]
)
def test_the_form_and_every_study_tab_open_for_each_rule_set(sit_down, rules):
    user = sit_down(rules=rules, place="rules")
    user.press("C")
    assert not user.window.frame.page.content.is_changed
    user.press("Esc")
    user.click("Study")
    user.press(*"SSSSSSS")
    assert "on one page" in user.text()
    assert user.window.size().toTuple() == (1024, 560)


def test_a_schools_rule_file_is_opened_on_the_first_run(sit_down, tmp_path):
    (tmp_path / "school.toml").write_text(rule_text("poker").replace("40", "35"), "utf-16")
    user = sit_down(name=None)
    user.type("Ana")
    user.press("Ctrl+O")
    user.choose_files(tmp_path / "school.toml")
    user.wait_for_job()
    user.press("Esc", "Enter", "Enter", "Esc")
    assert (user.state.trainee.name, user.state.game.rules.id) == ("Ana", "school")


def test_a_progress_file_dropped_on_a_new_computer_carries_on(sit_down, tmp_path):
    progress_file(tmp_path / "ana.3ct", "Ana", OURS)
    user = sit_down(name=None)
    user.drop(tmp_path / "ana.3ct")
    user.wait_for_job()
    user.press("Esc")
    assert (user.state.trainee.name, user.state.game.rules) == ("Ana", OURS.rules)


@pytest.mark.journey
def test_an_instructor_gathers_a_class(sit_down, database, tmp_path):
    (tmp_path / "roster.csv").write_text("Name\nAna\n<b>Bo</b>\n")
    progress_file(tmp_path / "ana.3ct", "Ana")
    (tmp_path / "junk.3ct").write_text("junk")
    user = sit_down("Coach", "poker", "class")
    user.click("Import files")
    user.choose_files(tmp_path / "roster.csv")
    user.click("Import")
    user.wait_for_job()
    assert "added Ana and <b>Bo</b>" in user.text()
    user.press("Esc")
    user.drop(tmp_path / "ana.3ct", tmp_path / "junk.3ct")
    assert "Ana (ana.3ct)" in user.text()
    user.click("Ana (ana.3ct): Keep apart", "Import")
    user.wait_for_job()
    assert "junk.3ct: the file is damaged" in user.text()
    user.press("Esc")
    assert names(database) == ["<b>Bo</b>", "Ana", "Ana (2)", "Coach"]
    [table] = user.visible(ClassTable)
    table.setFocus()
    for _direction in range(2):
        user.press("F3")
        user.choose_from_menu("Right")
    user.press("Enter")
    assert "Ana (2)" in user.text()
    user.choose_tab("By drill")
    assert "right, of 12 answers" in user.text()
    user.press("Esc", "F2")
    user.fill("Rename", "ana")
    user.press("Enter")
    assert "Ana is already here" in user.text()
    user.press("Esc")
    user.click("More")
    user.choose_from_menu("Delete")
    user.press("D")
    user.wait_for_job()
    user.press("Esc")
    assert names(database) == ["<b>Bo</b>", "Ana", "Coach"]


def test_a_shared_computer_asks_who_and_a_run_can_be_moved(sit_down, database, tmp_path):
    user = sit_down("Ana", "poker")
    user.press("Ctrl+T")
    user.choose_from_menu("Add a trainee")
    user.type("Bo")
    user.press("Enter")
    user.leave()
    user = sit_down(name=None)
    assert "Who is practising?" in user.text()
    user.click("Ana", "Drills", "Qualify")
    user.press("Y", "Esc", "W")
    user.choose_from_menu("Bo")
    user.wait_for_job()
    assert user.state.trainee.name == "Bo"
    assert database.rows("SELECT trainee FROM attempts") == [(user.state.trainee.id,)]
    user.press("Ctrl+T")
    user.choose_from_menu("Save my progress")
    user.choose_files(tmp_path / "bo")
    user.wait_for_job()
    user.press("Esc")
    assert (tmp_path / "bo.3ct").exists()
