"""Choosing a language, and changing it."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QPixmapCache, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from tests.ui.user import settle_down
from trainer.language import speaking
from trainer.storage.catalogues import catalogue_for
from trainer.storage.people.trainees import Trainees
from trainer.ui.kit import languages, system_fonts, theme
from trainer.ui.shell.launch import Request

DRILLS = {"en": "Drills", "es": "Ejercicios", "zh": "练习"}
NO_FONT = "This computer has no Chinese font"


def shown_language(user):
    labels = {control.text() for control in user.window.findChildren(QAbstractButton)}
    [language] = [language for language, link in DRILLS.items() if link in labels]
    return language


def add(database, name, language=""):
    trainees = Trainees(database)
    trainee = trainees.add(name)
    own = replace(trainees.preferences(trainee), rules="poker", language=language)
    trainees.save_preferences(trainee, own, 1)


def stored(database, name):
    trainees = Trainees(database)
    return trainees.preferences(trainees.require(name)).language


def ask_again(user, **asked):
    user.window.follow(Request(**asked))
    settle_down()


@pytest.fixture
def system_prefers(monkeypatch):
    return lambda *names: monkeypatch.setattr(QLocale, "uiLanguages", lambda _locale: names)


@pytest.fixture
def installed_fonts(monkeypatch):
    def only(*families):
        monkeypatch.setattr(system_fonts, "chinese_families", lambda: list(families))
        system_fonts.families_for.cache_clear()

    yield only
    system_fonts.families_for.cache_clear()


@pytest.mark.parametrize(
    ("preferred", "language"),
    [(["es-MX", "en"], "es"), (["en-GB", "es"], "en"), (["ca-ES", "es"], "es"), (["C"], "en")],
)
def test_the_systems_language_is_its_first_that_we_have(system_prefers, preferred, language):
    system_prefers(*preferred)
    assert languages.system_language() == language


def test_the_first_run_follows_the_system_and_keeps_that(sit_down, database, system_prefers):
    system_prefers("es-MX")
    user = sit_down(name=None)
    assert user.control("Idioma: Español").isChecked()
    user.type("Ana")
    user.press("Enter", "Enter")
    user.leave()
    assert stored(database, "Ana") == "es"


def test_the_welcome_changes_language_and_keeps_its_answers(sit_down, database):
    user = sit_down(name=None)
    user.type("李娜")
    user.press("Ctrl+2", "Ctrl+4")
    user.click("Language: 简体中文")
    assert "名字" in user.text()
    user.press("Enter", "Enter")
    state = user.state
    assert (state.trainee.name, state.game.rules.game) == ("李娜", "poker")
    assert state.preferences.practice.strategy_first
    assert state.preferences.language == shown_language(user) == "zh"


def test_a_shared_laptop_changes_with_the_person(sit_down, database, system_prefers):
    system_prefers("es-ES")
    for name, language in {"Ana": "en", "Li": "zh", "From a roster": "", "Later": "tlh"}.items():
        add(database, name, language)
    user = sit_down("Ana", place="drills")
    for name, language in {"Li": "zh", "From a roster": "es", "Ana": "en", "Later": "es"}.items():
        user.press("Ctrl+T")
        user.choose_from_menu(name)
        assert shown_language(user) == language
    assert stored(database, "From a roster") == ""


@pytest.mark.parametrize(("name", "language"), [("From a roster", "es"), ("Ana", "en")])
def test_a_language_picked_beside_the_names_is_kept_by_whoever_has_none(
    sit_down, database, name, language
):
    add(database, "Ana", "en")
    add(database, "From a roster")
    user = sit_down(name=None)
    user.click("Language: Español")
    assert user.control("Idioma: Español").isChecked()
    assert "¿Quién" in user.text()
    user.click(name)
    assert shown_language(user) == language
    user.leave()
    assert stored(database, name) == language


def test_settings_change_the_language_at_once_and_lose_no_answer(sit_down, database):
    user = sit_down(rules="poker", place="play-fold")
    user.press("P", "Ctrl+K")
    user.click("Language: Español")
    assert user.control("Idioma: Español").isChecked()
    assert shown_language(user) == "es"
    user.press("Esc")
    user.leave()
    assert stored(database, "Ana") == "es"
    assert database.rows("SELECT count(*) FROM attempts") == [(1,)]


def test_the_command_line_overrides_for_everyone_and_stores_nothing(sit_down, database):
    add(database, "Li", "zh")
    user = sit_down(rules="poker", place="drills", language="es")
    assert shown_language(user) == "es"
    user.press("Ctrl+T")
    user.choose_from_menu("Li")
    assert shown_language(user) == "es"
    user.leave()
    assert (stored(database, "Ana"), stored(database, "Li")) == ("", "zh")


def test_a_choice_in_settings_ends_the_override(sit_down):
    user = sit_down(rules="poker", place="drills", language="es")
    user.press("Ctrl+K")
    user.click("Idioma: English")
    user.press("Esc")
    assert shown_language(user) == "en"


@pytest.mark.parametrize("also", [{}, {"name": "Li"}, {"to_open": "study"}])
def test_a_second_launch_overrides_the_language(sit_down, database, also):
    add(database, "Li", "zh")
    user = sit_down("Li", place="drills")
    ask_again(user, language="es", **also)
    assert shown_language(user) == "es"
    user.leave()
    assert stored(database, "Li") == "zh"


def test_a_second_launch_in_the_same_language_leaves_a_drill_alone(sit_down):
    user = sit_down(rules="poker", place="play-fold", language="es")
    view = user.view
    ask_again(user, language="es")
    assert user.view is view


def test_a_second_launch_in_the_language_on_show_holds_for_the_next_trainee(sit_down, database):
    add(database, "Ana", "es")
    add(database, "Bo", "en")
    user = sit_down("Ana", place="drills")
    ask_again(user, language="es")
    user.click("Ana")
    user.choose_from_menu("Bo")
    assert (user.state.trainee.name, shown_language(user)) == ("Bo", "es")


def test_a_second_launch_translates_the_welcome_and_the_first_hand(sit_down):
    user = sit_down(name=None)
    user.type("Ana")
    ask_again(user, language="es")
    assert user.control("Idioma: Español").isChecked()
    user.press("Enter", "Enter")
    ask_again(user, language="zh")
    assert (user.state.trainee.name, user.state.preferences.language) == ("Ana", "")
    assert shown_language(user) == "zh"


def test_rules_that_have_gone_are_explained_in_the_trainees_language(sit_down, database):
    add(database, "Ana", "es")
    trainees = Trainees(database)
    ana = trainees.require("Ana")
    trainees.save_preferences(ana, replace(trainees.preferences(ana), rules="gone.toml"), 1)
    text = sit_down("Ana").text()
    assert "gone.toml" in text
    assert "reglas" in text
    assert " the " not in text


@pytest.mark.parametrize("place", ["drills", "study"])
def test_nothing_drawn_in_another_language_is_kept(sit_down, place):
    def picture(language):
        user = sit_down(rules="poker-bonus", place=place, language=language)
        user.let_it_move()
        seen = user.window.grab().toImage()
        user.leave()
        return bytes(seen.constBits())

    def look_alike(first, second):
        """Qt smooths a letter's edge a shade differently from one time to the next."""
        return all(abs(a - b) < 32 for a, b in zip(first, second, strict=True))

    chinese = picture("zh")
    after_chinese = picture("es")
    QPixmapCache.clear()
    theme.apply(theme.appearance)
    assert look_alike(after_chinese, picture("es"))
    assert not look_alike(after_chinese, chinese)


@pytest.mark.parametrize(
    ("language", "select_all"), [("es", "Seleccionar todo"), ("zh", "全选"), ("en", "Select All")]
)
def test_qts_own_menus_are_translated(qtbot, language, select_all):
    languages.speak("es")
    languages.speak(language)
    field = QLineEdit()
    assert select_all in field.createStandardContextMenu().actions()[-1].text()


def test_the_file_dialog_is_labelled_in_chinese(sit_down):
    user = sit_down(name=None, language="zh")
    user.press("Ctrl+O")
    labels = user.text().splitlines()
    user.press("Esc")
    assert labels
    assert not any(label.isascii() for label in labels)


def test_without_a_chinese_font_it_says_so_in_english(sit_down, database, installed_fonts):
    installed_fonts()
    add(database, "Li", "zh")
    user = sit_down("Li", place="drills")
    assert (shown_language(user), NO_FONT in user.text()) == ("en", True)
    user.press("F8")
    assert NO_FONT not in user.text()
    user.press("Ctrl+K")
    assert user.control("Language: Chinese").isChecked()
    user.press("Esc")
    user.leave()
    assert stored(database, "Li") == "zh"


def test_an_english_launch_does_not_list_the_systems_fonts(sit_down, monkeypatch):
    system_fonts.families_for.cache_clear()
    monkeypatch.setattr(system_fonts, "chinese_families", lambda: pytest.fail("listed"))
    assert shown_language(sit_down(rules="poker", place="play-fold")) == "en"


def test_a_japanese_font_is_the_last_resort(qtbot, installed_fonts):
    installed_fonts("Noto Sans CJK JP", "WenQuanYi Zen Hei")
    assert system_fonts.families_for("zh") == ("WenQuanYi Zen Hei",)


@pytest.mark.parametrize("bold", [False, True])
def test_chinese_is_drawn_in_its_simplified_forms_and_a_real_bold(qtbot, bold):
    if "Noto Sans CJK SC" not in system_fonts.chinese_families():
        pytest.skip("needs Noto Sans CJK, which has other countries' forms too")
    theme.apply(theme.appearance)
    with speaking(catalogue_for("zh")):
        layout = QTextLayout("直接", theme.font(bold=bold))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    [font] = [run.rawFont() for run in layout.glyphRuns()]
    assert font.familyName().startswith("Noto Sans CJK SC")
    assert (font.styleName() != "Regular") == bold


def takes_an_input_method(widget):
    """What Qt asks before it hands a key to one."""
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(widget, query)
    return bool(query.value(Qt.InputMethodQuery.ImEnabled))


@pytest.mark.parametrize("place", ["play-fold", "payout", "read", "table", "cash"])
def test_no_input_method_gets_an_answers_keys(sit_down, place):
    user = sit_down(rules="poker", place=place, language="zh")
    assert not any(map(takes_an_input_method, user.visible()))


def test_a_name_takes_an_input_method_and_cards_and_amounts_do_not(sit_down):
    user = sit_down(name=None, language="zh")
    assert takes_an_input_method(user.window.focusWidget())
    ask_again(user, name="Li", rules="poker", to_open="study", language="zh")
    for _tab in range(12):
        if fields := user.visible(QLineEdit):
            break
        user.press("S")
    assert fields
    assert not any(map(takes_an_input_method, fields))
