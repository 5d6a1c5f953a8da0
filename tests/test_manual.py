import re
from pathlib import Path

import pytest

from trainer.language import LANGUAGES
from trainer.storage.catalogues import catalogue_for

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
QUICK_STARTS = {"es": "inicio-rapido.md", "zh": "quick-start-zh.md"}
# The English of what a quick-start has in bold, each after its context if it has one.
QUICK_START_BUTTONS = (
    *("Settings", "Next", "Start", "Open a class or other file", "Today", "Set your audition date"),
    *("a key|Space", "Show me", "My mistakes", "Drills", "Table", "Study", "Pocket card"),
    *("Audition", "Hand in", "I am an instructor", "Set up a class", "Class", "Teach"),
    *("Worksheet", "Paper test"),
)


def links(page):
    """Each link within the manual, as a file and an anchor."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        yield (page.parent / name if name else page).resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _anchor in links(page)}
    files = {file.resolve() for file in (ROOT / "docs").rglob("*") if file.suffix}
    assert files - linked == set()


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_each_language_has_a_quick_start_with_the_buttons_real_names(language):
    page, catalogue = f"docs/{QUICK_STARTS[language]}", catalogue_for(language)
    assert f"[{LANGUAGES[language]}]({page})" in PAGES[0].read_text("utf-8")[:200]
    names = {
        catalogue.pgettext(*each.split("|")) if "|" in each else catalogue.gettext(each)
        for each in QUICK_START_BUTTONS
    }
    in_bold = set(re.findall(r"\*\*(.+?)\*\*", (ROOT / page).read_text("utf-8")))
    assert in_bold == {*names, LANGUAGES[language], "F1"}
