import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView

from tests.storage.test_roster_workbooks import workbook
from tests.storage.test_rosters import EXPECTED, ROSTERS, names
from tests.ui.inspection import clipped
from tests.ui.test_people_window import finish_import, listed
from tests.ui.user import LEFT_BUTTON, NO_KEY, settle_down
from trainer.storage.exchange.rosters import import_roster
from trainer.ui.kit.languages import can_draw
from trainer.ui.shell.roster_table import FIRST_CELL, NAME, NOTE, TICK


@pytest.fixture
def user(sit_down):
    return sit_down("Coach", "poker")


@pytest.fixture
def roster(tmp_path):
    def roster(text, encoding="utf-8"):
        (tmp_path / "list.csv").write_bytes(text.encode(encoding))
        return tmp_path / "list.csv"

    return roster


def ticked(user):
    rows = zip(listed(user, TICK), listed(user, NAME), strict=True)
    return [name for tick, name in rows if tick == "✓"]


def halves(user):
    return sorted(user.visible(QTableView), key=QTableView.x)


def click_at(user, widget, point, click=QTest.mouseClick):
    click(user.front.windowHandle(), LEFT_BUTTON, NO_KEY, widget.mapTo(user.front, point))
    settle_down()


def click_row(user, down, click=QTest.mouseClick):
    trainees = halves(user)[1]
    box = trainees.visualRect(trainees.model().index(down, NAME))
    click_at(user, trainees.viewport(), box.center(), click)


def click_column(user, column):
    header = halves(user)[0].horizontalHeader()
    click_at(user, header, QPoint(header.sectionViewportPosition(FIRST_CELL + column) + 15, 8))


def choose(user, key, words):
    user.press(key)
    user.choose_from_menu(words)


def test_every_kind_of_roster_opens_with_its_names_ticked(user):
    for file, expected in EXPECTED.items():
        user.drop(ROSTERS / file)
        assert ticked(user) == expected.get("names", ["Wei Delta"] * 2), file
        user.press("Esc")


def test_the_sheet_is_shown_as_it_was_saved(user):
    user.drop(ROSTERS / "class.xlsx")
    assert listed(user, FIRST_CELL) == ["Spring class", "First name", "Zoë", "Tom"]
    assert listed(user, NOTE) == ["Not a name", "Headings", "New", "New"]
    user.press("Esc")


def test_the_headings_and_columns_are_chosen_by_keys(user, database, roster):
    user.drop(roster("Etunimi;Sukunimi;Toinen\nAino;Alfa;Gamma\nEero;Beeta;Delta\n"))
    assert 'no column headed "Name"' in user.text()
    choose(user, "F5", "1: Etunimi")
    choose(user, "F2", "Etunimi")
    choose(user, "F3", "Sukunimi")
    choose(user, "F3", "Add another column")
    user.choose_from_menu("Toinen")
    finish_import(user)
    assert names(database) == ["Aino Alfa Gamma", "Coach", "Eero Beeta Delta"]


def test_columns_and_rows_are_chosen_by_mouse(user, database, roster):
    user.drop(roster("Alfa;Aino;07\nAlfa;Aino;08\nBeeta;Eero;09\n"))
    for column, use in enumerate(("Last name", "Name", "Badge")):
        click_column(user, column)
        user.choose_from_menu(use)
    click_row(user, 2, QTest.mouseDClick)
    user.click("Import")
    user.wait_for_job()
    user.press("Esc")
    assert names(database) == ["Aino Alfa", "Aino Alfa (2)", "Coach"]


def test_a_row_that_did_not_seem_a_name_can_be_ticked(user, roster):
    user.drop(roster("Name\nAna\nMedian\n"))
    click_row(user, 2)
    assert ticked(user) == ["Ana", "Median"]
    user.press("F8", "Enter")
    assert "Tick at least one name." in user.text()
    user.press("F8")
    assert "Ana" in ticked(user)
    user.press("Esc")


def test_the_encoding_is_chosen_from_samples_and_the_ticks_stay(user, database, roster):
    user.drop(roster("Name\nAna Alpha\nJosé Gamma\n", "cp1252"))
    user.press("Space")
    choose(user, "F6", "Josй Gamma")
    assert ticked(user) == ["Josй Gamma"]
    choose(user, "F6", "Windows-1252): José Gamma")
    finish_import(user)
    assert names(database) == ["Coach", "José Gamma"]


def test_the_separator_can_be_changed(user, roster):
    user.drop(roster("Alpha, Ana\nBeta, Tom\n"))
    choose(user, "F7", "Semicolon")
    assert ticked(user) == ["Alpha, Ana", "Beta, Tom"]
    user.press("Esc")


def test_any_sheet_can_be_used_or_left_out(user, database, tmp_path):
    sheets = {"Morning": [["Name"], ["Ana"]], "Noon": [["Name"], ["Bo"]], "Late": [["Cy Gamma"]]}
    user.drop(workbook(tmp_path / "class.xlsx", **sheets))
    assert '"Morning" and "Noon". The sheet "Late" is left out.' in user.text()
    user.click("Leave this sheet out")
    choose(user, "F6", "Late")
    user.click("Use this sheet")
    finish_import(user)
    assert names(database) == ["Bo", "Coach", "Cy Gamma"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("correct the name", ["Ana Alpha", "Coach"]),
        ("keep that name", ["Ana Alpah", "Coach"]),
        ("add as new", ["Ana Alpah", "Ana Alpha", "Coach"]),
    ],
)
def test_a_correction_is_shown_and_can_be_refused(user, database, roster, answer, expected):
    import_roster(database, roster("Name,Badge\nAna Alpah,007"))
    user.drop(roster("Name,Badge\nAna Alpha,007"))
    assert "Same person as Ana Alpah: correct the name" in listed(user, NOTE)[1]
    assert "1 trainee's name will be corrected." in user.text()
    choose(user, "F9", answer)
    finish_import(user)
    assert names(database) == expected


def test_each_trainee_stays_level_with_their_row(user, roster):
    rows = "".join(f"Ana {number},{'wide,' * 20}\n??\n" for number in range(40))
    user.drop(roster("Title\n" * 20 + "Name,Notes\n" + rows))
    for key, down in (("Right", 21), ("PgDown", 25), ("Ctrl+End", 100)):
        user.press(key)
        cells, trainees = halves(user)
        assert cells.rowViewportPosition(down) == trainees.rowViewportPosition(down)
        assert 0 <= cells.rowViewportPosition(cells.currentIndex().row()) < cells.height()
    user.press("Esc")


@pytest.mark.parametrize("language", ["en", "es", "zh"])
def test_nothing_is_clipped_in_the_smallest_window(sit_down, database, roster, tmp_path, language):
    if not can_draw(language):
        pytest.skip("this computer has no Chinese font")
    import_roster(database, roster("Name,Badge\nMaría de los Ángeles Fernandes,1"))
    rows = [
        ["Student first name", "Student last names", "Employee badge number"],
        ["María de los Ángeles", "Fernández de la Cruz", "1"],
        ["??", "??", "2"],
        ["王", "芳", "3"],
    ]
    text = "\n".join(map(";".join, rows))
    book = workbook(
        tmp_path / f"{'long name ' * 9}.xlsx", **{"Evening class of 2026": rows, "B": [["x"]]}
    )
    user = sit_down("Coach", "poker", language=language)
    for file in (book, ROSTERS / "gbk-mixed.csv", roster(text)):
        user.drop(file)
        # The trainees' columns wrap, and a wide sheet scrolls.
        assert [each for each in clipped(user, (1024, 560)) if "columns" not in each] == []
        trainees = halves(user)[1]
        for down in range(trainees.model().rowCount()):
            assert trainees.rowHeight(down) >= trainees.sizeHintForRow(down)
        user.press("Esc")
