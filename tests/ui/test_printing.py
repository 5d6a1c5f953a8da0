import re
from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from tests.storage.test_nothing_is_lost import on_linux
from tests.ui.user import settle_down
from trainer.engine.errors import InputError
from trainer.ui.paper import printing
from trainer.ui.paper.documents import TextDocument
from trainer.ui.paper.pages import print_on, save_pdf

pytestmark = pytest.mark.usefixtures("qapp")


def report(name, rows=1):
    sheet = TextDocument("Report", name=name, day=date(2030, 9, 2))
    sheet.table([(f"row{number}.", "1") for number in range(rows)], ("Skill", "Score"))
    return sheet


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_every_page_of_every_document_has_its_name_date_and_number(tmp_path):
    save_pdf([report("<b>Ana</b>", rows=60), report("Ben")], tmp_path / "all.pdf")
    pages = texts(tmp_path / "all.pdf")
    expected = [("<b>Ana</b>", "1 of 2"), ("<b>Ana</b>", "2 of 2"), ("Ben", "1 of 1")]
    for page, (name, number) in zip(pages, expected, strict=True):
        assert all(part in page for part in (name, "2 Sep 2030", f"Page {number}", "Skill"))
    assert all(f"row{number}." in pages[0] + pages[1] for number in range(60))


def printed(tmp_path, pages="", *, both_sides=False, backwards=False, copies=1, collate=True):
    """Prints one page for Ana, three for Ben and one for Cy. Returns each side, as "B2" or "-"."""
    printer, duplex = QPrinter(), QPrinter.DuplexMode
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setPageRanges(QPageRanges.fromString(pages))
    if both_sides:
        printer.duplex = lambda: duplex.DuplexLongSide  # Qt allows it only on a real printer
    printer.setCopyCount(copies)
    printer.setCollateCopies(collate)
    if backwards:
        printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    print_on(printer, [report("Ana"), report("Ben", rows=100), report("Cy")])
    sides = (re.search(r"(Ana|Ben|Cy).*Page (\d)", page) for page in texts(tmp_path / "out.pdf"))
    return " ".join(side[1][0] + side[2] if side else "-" for side in sides)


@pytest.mark.parametrize(
    ("choices", "sides"),
    [
        ({}, "A1 B1 B2 B3 C1"),
        ({"pages": "2-3"}, "B1 B2"),
        ({"pages": "1,4-9"}, "A1 B3 C1"),
        ({"pages": "3-5", "backwards": True}, "C1 B3 B2"),
        ({"pages": "1-2", "copies": 2}, "A1 B1 A1 B1"),
        ({"pages": "1-2", "copies": 2, "collate": False}, "A1 A1 B1 B1"),
    ],
)
def test_a_print_has_the_pages_order_and_copies_that_were_chosen(tmp_path, choices, sides):
    assert printed(tmp_path, **choices) == sides


@pytest.mark.parametrize(
    ("choices", "sides"),
    [
        ({}, "A1 - B1 B2 B3 - C1"),
        ({"pages": "3-5"}, "B2 B3 C1"),
        ({"pages": "4-5"}, "B3 - C1"),
        ({"backwards": True}, "C1 - B3 - B1 B2 A1"),
        ({"pages": "1", "copies": 2}, "A1 - A1 -"),
        ({"pages": "1-3", "copies": 2, "collate": False}, "A1 - A1 - B1 B2 B1 B2"),
    ],
)
def test_on_both_sides_no_document_starts_on_the_back_of_another(tmp_path, choices, sides):
    assert printed(tmp_path, both_sides=True, **choices) == sides


def test_a_range_beyond_the_last_page_prints_nothing_and_says_why(tmp_path):
    with pytest.raises(InputError, match="The last page is page 5"):
        printed(tmp_path, "6-9")
    assert not (tmp_path / "out.pdf").exists()


def test_copies_are_left_to_a_driver_that_makes_them(tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinter, "supportsMultipleCopies", lambda printer: True)
    assert printed(tmp_path, "1-2", copies=3) == "A1 B1"


def test_a_failed_print_is_shown_to_whoever_asked_for_it(sit_down, tmp_path, monkeypatch):
    class ChoosesABrokenPrinter(QPrintDialog):
        def exec(self):
            self.printer().setOutputFileName(str(tmp_path / "missing" / "out.pdf"))
            return True

    monkeypatch.setattr(printing, "QPrintDialog", ChoosesABrokenPrinter)
    user = sit_down("Ana", "poker")
    printing.ask_to_print(user.window, lambda: [report("Ana")])
    assert "Not printed\nThe printer did not take the pages" in user.text()
    user.press("Esc")


@on_linux
def test_a_closed_print_dialog_is_not_kept(sit_down):
    window = sit_down("Ana", "poker").window
    QTimer.singleShot(0, lambda: window.findChild(QPrintDialog).reject())
    printing.ask_to_print(window, list)
    settle_down()
    assert not window.findChildren(QPrintDialog)


def test_a_print_or_a_save_that_fails_says_so(tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "missing" / "out.pdf"))
    with pytest.raises(InputError, match="did not take the pages"):
        print_on(printer, [report("Ana")])
    with pytest.raises(InputError, match="cannot write"):
        save_pdf([report("Ana")], tmp_path / "missing" / "out.pdf")


@pytest.mark.parametrize(("locale", "points"), [("en_US", 612), ("es_MX", 612), ("en_GB", 595)])
def test_the_paper_is_letter_or_a4_as_the_country_uses(tmp_path, locale, points):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        save_pdf([report("Ana")], tmp_path / "one.pdf")
    finally:
        QLocale.setDefault(before)
    assert PdfReader(tmp_path / "one.pdf").pages[0].mediabox.width == points


@on_linux
def test_a_print_to_a_file_on_a_full_disk_says_so(tmp_path):
    import resource

    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    print_on(printer, [report("Ana")])
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, before[1]))
    try:
        with pytest.raises(InputError, match=r"Only part of .*out\.pdf was written"):
            print_on(printer, [report("Ana")])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
