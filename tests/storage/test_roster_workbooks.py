import zipfile

import pytest
from openpyxl import Workbook

from tests.storage.test_rosters import ROSTERS, names
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.roster_reader import read_roster
from trainer.storage.exchange.rosters import import_roster

XLSX = ("class.xlsx", "xl/worksheets/sheet1.xml")
ODS = ("libreoffice.ods", "content.xml")
ODS_CELL = b'<table:table-cell office:value-type="string" %s><text:p>x</text:p></table:table-cell>'


def workbook(path, hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.fixture
def four_sheets(tmp_path):
    return workbook(
        tmp_path / "class.xlsx",
        hidden=["Old"],
        Cover=[["Spring class", 2026]],
        Old=[["Name"], ["Old Hand"]],
        Morning=[["Name"], ["Ana Alpha"]],
        Evening=[["Last name", "First name"], ["Beta", "Tom"]],
    )


def test_every_sheet_of_names_is_read_and_the_others_are_named(command, four_sheets):
    assert command("import", four_sheets)[1] == (
        'class.xlsx: added Ana Alpha and Tom Beta. The names come from the sheets "Morning" and '
        '"Evening". The sheets "Cover" and "Old" are left out. To choose, use --sheet.\n'
    )


def test_the_command_takes_the_sheets_that_it_is_given(command, four_sheets):
    said = command("import", four_sheets, "--sheet", "old", "--sheet", "Evening")[1]
    assert "added Old Hand and Tom Beta." in said
    assert 'no sheet named "Night"' in command("import", four_sheets, "--sheet", "Night")[2]


def test_cells_keep_their_places_and_numbers_read_as_they_were_typed(tmp_path):
    path = workbook(tmp_path / "a.xlsx", A=[[], [], [None, "Ana", 101, "007"], [], [None, "Bo"]])
    [sheet] = read_roster(path).sheets
    found = [(row.line, row.cells) for row in sheet.rows]
    assert found == [(3, ["", "Ana", "101", "007"]), (5, ["", "Bo"])]


def edited(file, change):
    def write(path):
        original, part = file
        with (
            zipfile.ZipFile(ROSTERS / original) as sound,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as copy,
        ):
            for name in sound.namelist():
                copy.writestr(name, (change if name == part else bytes)(sound.read(name)))

    return write


def with_rows(rows):
    return edited(XLSX, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


def with_ods_rows(count, cells):
    rows = b'<table:table-row table:number-rows-repeated="%d">%s</table:table-row>' % (count, cells)
    return edited(ODS, lambda xml: xml.replace(b"</table:table>", rows + b"</table:table>"))


def written(data):
    return lambda path: path.write_bytes(data)


LOCKED = b"\xd0\xcf\x11\xe0" + bytes(500) + "EncryptedPackage".encode("utf-16-le")
BAD_WORKBOOKS = {
    "cut short": (written((ROSTERS / "class.xlsx").read_bytes()[:-99]), "damaged"),
    "old and cut short": (written((ROSTERS / "excel-97.xls").read_bytes()[:900]), "damaged"),
    "empty": (written(b""), "holds no names"),
    "locked": (written(LOCKED), "password"),
    "broken after the names": (with_rows(b"<row><c>"), "damaged"),
    "entities": (edited(XLSX, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
    "unpacks to 9 MB": (edited(XLSX, lambda xml: xml + b" " * 9_000_000), "too large"),
    "a far row": (with_rows(b'<row r="999999999"><c><v>1</v></c></row>'), "too large"),
    "the last cell": (with_rows(b'<row><c r="XFD1048576"><v>1</v></c></row>'), "cell XFD1048576"),
    "a repeated cell": (
        with_ods_rows(5000, ODS_CELL % b'table:number-columns-repeated="5000"'),
        "too large",
    ),
    "a repeated long text": (
        with_ods_rows(10_000, (ODS_CELL % b"").replace(b">x<", b">%s<" % (b"x" * 30_000))),
        "too large",
    ),
}


@pytest.mark.parametrize("way", BAD_WORKBOOKS)
def test_a_bad_workbook_is_refused_whole_and_by_cause(database, tmp_path, way):
    write, cause = BAD_WORKBOOKS[way]
    write(tmp_path / "class.xlsx")
    [refusal] = Importer(database).take([tmp_path / "class.xlsx"]).refused
    assert (cause in refusal.partition("class.xlsx: ")[2], names(database)) == (True, [])


CLAIM = b'<dimension ref="A1:XFD1048576"/><sheetData>'
SEEM_HUGE = {
    "a claim": edited(XLSX, lambda xml: xml.replace(b"<sheetData>", CLAIM)),
    "an empty last row": with_rows(b'<row r="1048576"><c r="XFD1048576" s="0"/></row>'),
    "a space in the last row": with_rows(
        b'<row r="1048576"><c r="A1048576" t="inlineStr"><is><t> </t></is></c></row>'
    ),
    "a number in the last column": with_rows(b'<row r="6"><c r="XFD6"><v>1</v></c></row>'),
    "empty rows to the end": with_ods_rows(
        1_048_573, b'<table:table-cell table:number-columns-repeated="16384"/>'
    ),
}


@pytest.mark.parametrize("way", SEEM_HUGE)
def test_a_sheet_that_only_seems_huge_is_read(database, tmp_path, way):
    SEEM_HUGE[way](tmp_path / "class.xlsx")
    assert import_roster(database, tmp_path / "class.xlsx").added[1:] == ["Tom Beta"]
