import json
import zipfile

import pytest
from openpyxl import Workbook

from tests.house import DATA
from tests.storage.test_class_files import progress_file
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.rosters import import_roster
from trainer.storage.people.trainees import Trainees

ROSTERS = DATA / "rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text("utf-8"))
SHEET = "xl/worksheets/sheet1.xml"


def names(database):
    return [trainee.name for trainee in Trainees(database).all()]


@pytest.fixture
def enrol(database, tmp_path):
    def enrol(text):
        (tmp_path / "roster.csv").write_text(text, "utf-8")
        return import_roster(database, tmp_path / "roster.csv")

    return enrol


@pytest.mark.parametrize("file", [name for name in EXPECTED if "or_refused" not in EXPECTED[name]])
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
        ("Name,Badge\nWei,101\n-----,---\nWei,0101\nWei,#N/A", ["Wei"]),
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


def test_names_are_found_on_a_later_sheet_but_not_on_a_hidden_one(database, tmp_path):
    book = Workbook()
    book.active.append(["Evening class", "2026"])
    for title, name in (("Last year", "Old Hand"), ("People", "Ana Alpha")):
        sheet = book.create_sheet(title)
        sheet["C4"], sheet["C6"] = "Name", name
    book["Last year"].sheet_state = "hidden"
    book.save(tmp_path / "class.xlsx")
    assert import_roster(database, tmp_path / "class.xlsx").added == ["Ana Alpha"]


def with_sheet(change):
    def write(path):
        with (
            zipfile.ZipFile(ROSTERS / "class.xlsx") as sound,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as edited,
        ):
            for name in sound.namelist():
                edited.writestr(name, (change if name == SHEET else bytes)(sound.read(name)))

    return write


def with_rows(rows):
    return with_sheet(lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


BAD_WORKBOOKS = {
    "cut short": (lambda p: p.write_bytes((ROSTERS / "class.xlsx").read_bytes()[:-99]), "damaged"),
    "empty": (lambda path: path.write_bytes(b""), "not an .xlsx"),
    "locked": (lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500)), "password"),
    "broken after the names": (with_rows(b"<row><c>"), "damaged"),
    "entities": (with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
    "unpacks to 9 MB": (with_sheet(lambda xml: xml + b" " * 9_000_000), "too large"),
    "endless cells": (with_rows(b"<row>" + b"<c/>" * 300_000 + b"</row>"), "too large"),
    "a far row": (with_rows(b'<row r="999999999"><c><v>1</v></c></row>'), "too large"),
}


@pytest.mark.parametrize("way", BAD_WORKBOOKS)
def test_a_bad_workbook_is_refused_whole_and_by_cause(database, tmp_path, way):
    write, cause = BAD_WORKBOOKS[way]
    write(tmp_path / "class.xlsx")
    [refusal] = Importer(database).take([tmp_path / "class.xlsx"]).refused
    assert (cause in refusal.partition("class.xlsx: ")[2], names(database)) == (True, [])


def test_a_sheet_that_only_claims_to_be_huge_is_read(database, tmp_path):
    claim = b'<dimension ref="A1:XFD1048576"/><sheetData>'
    with_sheet(lambda xml: xml.replace(b"<sheetData>", claim))(tmp_path / "class.xlsx")
    assert import_roster(database, tmp_path / "class.xlsx").added == ["Zoë Alpha", "Tom Beta"]
