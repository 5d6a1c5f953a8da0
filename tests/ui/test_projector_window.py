from datetime import timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QListWidget

from tests.classwork import a_class
from tests.house import house
from tests.learner import Learner
from tests.playing import drill_set, store, table_run
from trainer.storage.pin import Pin
from trainer.training.games.mistakes import MISTAKES
from trainer.ui.kit.text import Fitted
from trainer.ui.state.clock import now

PAID_ON_A_MISS = "Paying the Play when the dealer does not qualify"


def errs(database, name, mistake="play-paid-on-miss", skill="payout/play-miss", days_ago=0):
    """Makes the mistake three times."""
    game = house("poker")
    learner = Learner(game, MISTAKES[mistake].beliefs[0])
    learner.now = now() - timedelta(days=days_ago)
    while len(made := [each for each in learner.attempts if each.mistake == mistake]) < 3:
        learner.play(drill_set(game, skill.partition("/")[0], len(learner.attempts)))
    return store(database, name, game, made[:3])


def teach(sit_down):
    user = sit_down("Zed", "poker", "class")
    user.choose_tab("Teach")
    return user


def choose_cards(user, player="4c 5d 6h", dealer="Jd 7c 2h"):
    user.press("C")
    user.fill("Player's cards", player)
    user.fill("Dealer's cards", dealer)


@pytest.mark.parametrize("way_out", ["Esc", "Ctrl+2"])
def test_the_projector_takes_the_screen_and_gives_it_back(sit_down, way_out):
    user = teach(sit_down)
    assert "No mistakes to show yet" in user.text()
    size = user.window.size()
    user.click("Projector")
    assert user.window.isFullScreen()
    user.press(way_out)
    assert not user.window.isFullScreen()
    assert user.window.size() == size


@pytest.mark.parametrize(("on", "back"), [("PgDown", "PgUp"), ("Right", "Left"), ("Space", "Up")])
def test_a_clicker_reveals_and_steps_back(sit_down, on, back):
    user = sit_down(rules="poker", place="projector")
    assert user.window.isFullScreen()
    choose_cards(user)
    user.press("Enter", on, on)
    assert "Ante: take, push or pay?" in user.text()
    user.hold(on)
    assert "Ante: Pay $" in user.text()
    user.press(back)
    assert "Pay $" not in user.text()


def test_cards_and_bets_can_be_chosen_with_the_mouse_alone(sit_down):
    user = sit_down(rules="poker", place="projector")
    user.click("Choose cards", "Deal", "More on the Pair Plus", "The player: Folds", "Show it")
    user.click("Reveal")
    assert "The player folded, so the Ante loses." in user.text()


def test_impossible_input_is_explained_and_kept(sit_down):
    user = sit_down(rules="poker", place="projector")
    choose_cards(user, dealer="Jd 7c 6h")
    user.press("Enter")
    assert "twice" in user.text()
    user.fill("Dealer's cards", "Jd 7c")
    user.press("Enter")
    assert "The dealer needs three cards, not 2." in user.text()
    user.fill("Dealer's cards", "Jd 7c 2h")
    user.fill("Ante", "ten")
    user.press("Enter")
    assert "ten" in user.text()
    user.fill("Ante", "10")
    user.press("Enter")
    assert "Read both hands." in user.text()


def test_a_skill_is_found_by_typing_and_its_name_stays_off_the_screen(sit_down):
    user = sit_down(rules="poker", place="projector")
    user.press("K")
    user.type("no such thing")
    user.press("Enter")
    assert "No skill has those words" in user.text()
    user.fill("Search the skills", "straight read")
    user.press("Down", "Up")
    assert user.visible(QListWidget)[0].currentItem().text().strip().startswith("A straight (")
    user.press("Enter")
    assert "It is" not in user.text()
    assert "A straight (" not in user.text()
    user.press("Space")
    assert "It is a straight" in user.text()


def test_it_uses_the_rules_of_the_class_and_only_its_trainees(sit_down, database):
    errs(database, "Ana")
    user = teach(sit_down)
    school_class = a_class(database, house("poker-uk").rules)
    user.state.preferences = replace(user.state.preferences, class_id=school_class.id)
    user.press("P")
    choose_cards(user)
    user.press("Enter", "Space", "Space", "Space")
    assert "Ante: Pay £" in user.text()
    user.press("Esc")
    assert "No mistakes to show yet" in user.text()


@pytest.mark.journey
def test_a_mistake_opens_on_the_projector_without_names_and_nothing_is_recorded(sit_down, database):
    errs(database, "Ana Alpha", days_ago=20)
    errs(database, "<b>Ben", days_ago=22)
    errs(database, "Cy", "flush-over-straight", "showdown", days_ago=40)
    user = teach(sit_down)
    assert "Alpha" not in user.text()
    user.click("Show names")
    for words in (PAID_ON_A_MISS, "2 trainees", "6 times", "Ana Alpha (3)", "<b>Ben (3)"):
        assert words in user.text()
    assert "flush" not in user.text()
    user.state.save_preferences()
    with database.transaction() as connection:
        before = list(connection.iterdump())
    user.click(PAID_ON_A_MISS)
    seen = [user.text()]
    for _step in range(24):
        user.press("Space")
        seen.append(user.text())
    assert PAID_ON_A_MISS not in seen[0]
    assert sum(PAID_ON_A_MISS in text for text in seen) >= 2
    assert not any("Alpha" in text or "Ben" in text for text in seen)
    choose_cards(user)
    user.press("Enter", "Space", "Esc")
    user.state.writes.flush()
    with database.transaction() as connection:
        assert list(connection.iterdump()) == before


def test_a_mistake_made_only_at_the_table_is_in_the_lesson(sit_down, database):
    game = house("poker")
    learner = Learner(game, MISTAKES["stake-included"].beliefs[0])
    learner.now = now() - timedelta(days=1)
    store(database, "Ana", game, learner.play(table_run(game), 60))
    assert "Adding the bet to the payout" in teach(sit_down).text()


@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1920, 1080)])
def test_nothing_is_cut_off_and_the_words_can_be_read_across_a_room(sit_down, size):
    user = sit_down(rules="poker-progressive", place="projector")
    user.window.showNormal()
    user.window.setFixedSize(*size)  # a full screen can be smaller than the smallest window
    for skill in ("buy-in", "envy"):
        user.press("K")
        user.type(skill)
        user.press("Enter")
        for _step in range(3):
            user.press("Space")
            assert user.cut_off() == []
            sizes = [each.fitting_size() for each in user.visible(Fitted) if each.text()]
            assert min(sizes) >= size[1] / 40


def test_leaving_the_projector_shows_the_room_no_names(sit_down, database):
    errs(database, "Ana Alpha")
    user = teach(sit_down)
    user.press("1", "Esc")
    assert PAID_ON_A_MISS in user.text()
    assert "Ana Alpha" not in user.text() + user.control(PAID_ON_A_MISS).toolTip()
    user.click("Show names")
    assert "Ana Alpha (3)" in user.text()


def test_the_projector_lists_mistakes_only_after_the_pin(sit_down, database, folder):
    def subjects():
        user.press("K")
        [listing] = user.visible(QListWidget)
        titles = [listing.item(index).text().strip() for index in range(listing.count())]
        user.press("Esc")
        return titles

    errs(database, "Ana")
    Pin(folder).set("4711")
    user = sit_down("Zed", "poker", "projector")
    assert PAID_ON_A_MISS not in subjects()
    user.press("Esc")
    user.type("4711")
    user.press("Enter", "P")
    assert PAID_ON_A_MISS in subjects()
