import json

import pytest

from tests.house import DATA
from tests.storage.test_class_files import progress_file
from trainer.engine.errors import InputError
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.rosters import import_roster, roster_summary
from trainer.storage.people.trainees import Trainee, Trainees

ROSTERS = DATA / "rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text("utf-8"))


def names(database):
    return [trainee.name for trainee in Trainees(database).all()]


@pytest.fixture
def enrol(database, tmp_path):
    def enrol(text):
        (tmp_path / "roster.csv").write_text(text, "utf-8")
        return import_roster(database, tmp_path / "roster.csv")

    return enrol


@pytest.mark.parametrize("file", sorted(EXPECTED.keys() - {"open-quote.csv"}))
def test_a_real_roster_gives_its_people_and_a_second_import_changes_nothing(database, file):
    first = import_roster(database, ROSTERS / file)
    assert first.added == EXPECTED[file].get("names", ["Wei Delta", "Wei Delta (2)"])
    before = list(database.connection.iterdump())
    assert import_roster(database, ROSTERS / file).trainees == first.trainees
    assert list(database.connection.iterdump()) == before


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nombre;Primer apellido;Segundo apellido\nJosé;Gamma;Ruiz", ["José Gamma Ruiz"]),
        ('Apellidos y nombre,Grupo\n"Gamma Ruiz, José",A', ["José Gamma Ruiz"]),
        ("First name,Last name\n芳,王\nAna,Alpha", ["王芳", "Ana Alpha"]),
        ("姓名,工号\n王芳,7\n合计,1", ["王芳"]),
        ('Student\n"Tom Beta, Jr."\nAlpha, Ana', ["Tom Beta, Jr.", "Ana Alpha"]),
        ("Name,Score\nAna,1\nName,Score\nBo,2\nAverage,1.5", ["Ana", "Bo"]),
        ("Name,Badge\nWei,101\n-----,---\nWei,101\nWei,#N/A", ["Wei"]),
        ("Name,Role\nAna,Student\nBo,Floor\nCy,Cage", ["Ana", "Bo", "Cy"]),
        (
            "Last name,First name,Middle name\nAlpha,Ana,Maria\nBeta,Tom,",
            ["Ana Maria Alpha", "Tom Beta"],
        ),
        (
            "Apellido 2,Apellido 1,Primer nombre,Segundo nombre\nBeta,Alpha,Ana,Luz",
            ["Ana Luz Alpha Beta"],
        ),
        ("Full name,First name\nAna Alpha,Ana", ["Ana Alpha"]),
        ("Name,Shift\nAna,First\nBo,Last\nCy,First", ["Ana", "Bo", "Cy"]),
        ('Name,Notes\nAna,"one\ntwo"\n"Bo ""Ace"" Beta",', ["Ana", 'Bo "Ace" Beta']),
        ("Name,Badge\nAna,1\n\nEvening class\nName,Badge\nBo,2\n\nCy", ["Ana", "Bo", "Cy"]),
        ("Name\n~~~\nAna\n```", ["Ana"]),
        ("Имя\nИван Петров", ["Иван Петров"]),
        ("Name,Email\nWei,a@example.org\nWei,b@example.org", ["Wei", "Wei (2)"]),
    ],
)
def test_names_are_read_as_they_are_spoken(enrol, text, expected):
    assert enrol(text).added == expected


def test_namesakes_keep_their_own_records_in_any_order_and_after_a_rename(database, enrol):
    first, second = enrol("Name,Badge\nWei Delta,101\nWei Delta,102").trainees
    Trainees(database).rename(second, "Wei from nights")
    again = enrol("Name,Badge\nWei Delta,103\nWei Delta,102\nWei Delta,101")
    assert again.added == ["Wei Delta (2)"]
    assert [each.id for each in again.trainees[1:]] == [second.id, first.id]
    assert enrol("Name,ID\nWei Delta,77").added == []  # another system's number proves nothing


@pytest.mark.parametrize(
    ("stored", "text"),
    [("Alpha, Ana", 'Student,ID\n"Alpha, Ana",501'), ("芳 王", "First name,Last name\n芳,王")],
)
def test_someone_stored_the_old_way_is_still_found(database, enrol, stored, text):
    trainee = Trainees(database).add(stored)
    assert (enrol(text).trainees, names(database)) == ([trainee], [stored])


def test_the_command_never_asks_and_points_out_names_that_are_alike(command, tmp_path):
    (tmp_path / "earlier.csv").write_text("Name\nAlpha Zoe\n")
    command("import", tmp_path / "earlier.csv")
    said = command("import", ROSTERS / "class.xlsx")[1]
    assert "added Zoë Alpha and Tom Beta" in said
    assert "If Zoë Alpha and Alpha Zoe are the same person" in said


def test_a_progress_file_saved_under_a_workbooks_name_still_imports(database, tmp_path):
    progress_file(tmp_path / "ana.xlsx", "Ana")
    assert [each.name for each in Importer(database).take([tmp_path / "ana.xlsx"]).trainees] == [
        "Ana"
    ]


TWO_READINGS = {
    "unknown headings": ("Nr;Etunimi;Sukunimi\n1;Aino;Alfa", 'B "Etunimi" and C "Sukunimi"'),
    "no headings, and a role": ("Ana Alpha,Student\nTom Beta,Floor\nWei Delta,Cage", "--columns"),
    "a role under unknown headings": ("Who,Job\nAna Alpha,Student\nTom Beta,Floor", 'A "Who"'),
    "two lists side by side": ("Name,Name\nAna,Bo", 'columns "Name" and "Name"'),
    "an unknown second surname": (
        "Nombre,Apellido,Otro apellido\nAna,Alpha,Beta",
        '"Otro apellido"',
    ),
    "last names alone": ("Surname,Known as\nAlpha,Ana", '"Surname" may not hold whole names'),
    "a heading or a name": ("Teilnehmer\nJörg Alpha\nTom Beta", '"Teilnehmer", on line 1'),
    "an open quote": ('Name\n"Ana Alpha\nTom Beta\nWei Delta', "line 2 opens a quotation mark"),
    "an open quote among closed ones": ('Name\nBo\n"Ana\n"Tom"', "line 3 opens a quotation mark"),
    "two stray quotes": ('Name\n"Ana Alpha\nTom Beta"\nWei Delta', "on line 2 runs over"),
    "new people in a second table": ("Name,Badge\nAna,1\n\nShift,Name,ID\nLate,Bo,2", "line 2"),
    "a new person among the joins": ("Name,Email\nAna,a@x\n\nName,Joined\nAna,9\nBo,9", "line 6"),
    "a shift named First": ("Ana Alpha,First\nTom Beta,Second", "may not hold whole names"),
    "roles of two words": ("Ana Alpha,Student\nTom Beta,Pit Boss", "--columns"),
}


@pytest.mark.parametrize("way", TWO_READINGS)
def test_a_roster_with_two_readings_is_refused_by_its_columns_or_its_line(database, enrol, way):
    text, cause = TWO_READINGS[way]
    with pytest.raises(InputError, match=cause):
        enrol(text)
    assert names(database) == []


@pytest.mark.parametrize(
    ("text", "columns", "added"),
    [
        ("Kurssi\nNr;Sukunimi;Etunimi\n1;Alfa;Aino", "etunimi, Sukunimi", "Aino Alfa"),
        ("Alpha,Ana,Student", "B,A", "Ana Alpha"),
        ("Teilnehmer\nJörg Alpha", "Teilnehmer", "Jörg Alpha"),
        ("Cher\nJörg Alpha", "A", "Cher and Jörg Alpha"),
        ('Nr,"Who, in full"\n1,Ana Alpha', '"Who, in full"', "Ana Alpha"),
        ("姓,名\n王,芳", "姓,名", "王芳"),
        ("姓,名\n王,芳", "名,姓", "王芳"),
    ],
)
def test_the_command_takes_the_columns_that_it_is_given(command, tmp_path, text, columns, added):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    assert (
        command("import", tmp_path / "a.csv", "--columns", columns)[1] == f"a.csv: added {added}.\n"
    )


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        (["--columns", "Who"], 'no row has the headings "Who": choose with --columns'),
        (["--encoding", "klingon"], 'no encoding named "klingon"'),
        (["--encoding", "hex"], 'no encoding named "hex"'),
        (["--encoding", "utf-8"], "line 2 cannot be read as utf-8"),
    ],
)
def test_an_option_that_does_not_fit_the_roster_is_refused_by_cause(command, option, cause):
    status, _said, error = command("import", ROSTERS / "mac-roman.csv", *option)
    assert (status, cause in error) == (2, True)


def test_the_command_reads_in_the_encoding_that_it_is_given(command, tmp_path):
    (tmp_path / "a.csv").write_bytes("José Díaz\r\nZoë O'Neil".encode("cp1252"))
    said = command("import", tmp_path / "a.csv", "--encoding", "Windows-1252")[1]
    assert "added José Díaz and Zoë O'Neil. It was read as Western (Windows-1252)." in said


def test_the_summary_gives_the_encoding_unless_it_was_unicode(command):
    assert "read as Simplified Chinese (GBK" in command("import", ROSTERS / "gbk-mixed.csv")[1]
    for file in ("role-column.csv", "chinese.csv", "teams-attendance.csv", "class.xlsx"):
        assert "read as" not in command("import", ROSTERS / file)[1]


def test_a_row_that_is_not_taken_is_reported_by_its_line(enrol):
    lost, note = sorted(enrol("Name,Badge\nAna,1\n??,2\n\nPrinted 3 May").skipped)
    assert lost.startswith('line 3 (the name "??" has lost its letters')
    assert note == 'line 5 ("Printed 3 May" does not seem to be a name)'
    with pytest.raises(InputError, match="none of the names can be used: line 2"):
        enrol("Name\n??\n???")


def test_a_web_page_named_as_a_workbook_is_not_read_as_names(command, tmp_path):
    (tmp_path / "a.xls").write_text("<html>\n<table><tr><td>Ana</td></tr></table>\n</html>")
    assert "is a web page" in command("import", tmp_path / "a.xls")[2]


def test_badges_are_text(database, enrol):
    added = enrol("Name,Badge\nWei,007\nWei,7\nWei,1E+03\nWei,1000").trainees
    stored = [badge for each in added for _key, badge in Trainees(database).known_as(each)]
    assert stored == ["badge 007", "badge 7", "badge 1e+03", "badge 1000"]
    assert enrol("Name,Badge\nWei,7\nWei,007").trainees == [added[1], added[0]]


def test_a_badge_whose_zeros_a_spreadsheet_has_dropped_still_finds_its_person(enrol):
    first, second = enrol("Name,Badge\nWei,007\nWei,008").trainees
    assert enrol("Name,Badge\nWei,8\nWei,7").trainees == [second, first]


def test_badges_that_were_stored_without_their_zeros_find_their_people(database, enrol):
    trainees = Trainees(database)
    first, second, ana = map(trainees.add, ("Wei", "Wei (2)", "Ana Alpah"))
    trainees.add_known_as(first, [("wei", "badge 101")])
    trainees.add_known_as(second, [("wei", "badge 102")])
    trainees.add_known_as(ana, [("anaalpah", "badge 7")])
    enrolled = enrol("Name,Badge\nWei,0102\nWei,0101\nAna Alpha,007")
    assert enrolled.trainees == [second, first, Trainee(ana.id, "Ana Alpha")]


@pytest.mark.parametrize(
    ("old", "new"), [("Ana Alpah", "Ana Alpha"), ("Ana Alpha", "Ana Beta"), ("王方", "王芳")]
)
def test_a_known_badge_with_a_corrected_name_is_the_same_person(database, enrol, old, new):
    [before] = enrol(f"Name,Badge\n{old},007").trainees
    enrolled = enrol(f"Name,Badge\n{new},007")
    assert enrolled.renamed == enrolled.trainees == [Trainee(before.id, new)]
    assert f"{old} is now named {new}." in roster_summary(ROSTERS / "a.csv", enrolled)
    assert enrol(f"Name,Badge\n{old},007").renamed == []  # the older list undoes nothing
    assert names(database) == [new]


def test_a_badge_that_has_passed_to_a_stranger_does_not_bring_a_record_with_it(enrol):
    enrol("Name,Badge\nAna Alpha,7")
    enrolled = enrol("Name,Badge\nTom Beta,7")
    assert (enrolled.renamed, enrolled.alike) == ([], [("Tom Beta", "Ana Alpha")])


def test_a_class_that_uses_the_last_ones_numbers_renames_nobody(enrol):
    enrol("Name,Badge\nAna Alpha,1\nTom Beta,2\nWei Delta,3")
    assert enrol("Name,Badge\nAna Gamma,1\nBo Zeta,2\nCy Omega,3").added == [
        "Ana Gamma",
        "Bo Zeta",
        "Cy Omega",
    ]


def test_an_attendance_report_finds_those_who_were_enrolled_with_badges(database):
    enrolled = import_roster(database, ROSTERS / "sep-line.csv").trainees
    assert import_roster(database, ROSTERS / "teams-attendance.csv").trainees == enrolled


def test_an_address_that_people_share_renames_nobody(enrol):
    enrol("Name,Email\nAna Alpha,agency@example.org\nTom Beta,agency@example.org")
    assert enrol("Name,Email\nBo Alpha Beta,agency@example.org").added == ["Bo Alpha Beta"]


def test_someone_stored_without_their_second_surname_is_pointed_out(database):
    Trainees(database).add("Ana Alpha")
    alike = import_roster(database, ROSTERS / "two-surnames.csv").alike
    assert alike == [("Ana Alpha Beta", "Ana Alpha"), ("Ana Alpha Gamma", "Ana Alpha")]


def test_one_name_with_2000_badges_takes_a_few_queries_for_each(database, enrol):
    queries = []
    database.connection.set_trace_callback(queries.append)
    added = enrol("Name,Badge\n" + "".join(f"Wei,B{number}\n" for number in range(2000))).added
    assert (len(set(added)), added[-1]) == (2000, "Wei (2000)")
    assert len(queries) < 20 * 2000


def test_a_roster_of_2001_names_is_refused(enrol):
    with pytest.raises(InputError, match="more than 2,000 names"):
        enrol("Name\n" + "".join(f"Wei {number}\n" for number in range(2001)))
