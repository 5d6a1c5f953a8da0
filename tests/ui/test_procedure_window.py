"""The procedure drill in the smallest window."""

from itertools import pairwise

from tests.dealer import Dealer
from tests.ui.dealing import give
from trainer.training.course.activities import Review
from trainer.training.course.picker import SkillPicker
from trainer.training.drills import DRILLS


def test_a_set_fills_the_window_and_every_option_has_room(sit_down):
    user = sit_down(rules="poker-progressive", place="procedure")
    run = user.view.run
    while not run.is_over:
        options = run.prompt.ask.options
        boxes = [user.control(option.label).geometry() for option in options]
        assert all(left.right() < right.left() for left, right in pairwise(boxes)), options
        assert (user.view.stage.fills_window, user.cut_off()) == (True, [])
        right = Dealer(run.game).reply(run)
        user.click(next(option.label for option in options if option.answer == right))
        assert user.cut_off() == []
        user.press("Space")
    assert run.summary().headline == "20 of 20 right"


def test_practice_puts_the_pay_tables_away_for_a_table_and_brings_them_back(sit_down, monkeypatch):
    user = sit_down(rules="poker")
    user.window.frame.page.begin(Review(5))
    run, shown = user.view.run, []
    skills = [DRILLS[drill].skills(run.game)[0] for drill in ("procedure", "qualify")]
    monkeypatch.setattr(SkillPicker, "next", lambda _picker: skills.pop(0))
    for _question in range(2):
        give(user, Dealer(run.game).reply(run))
        user.press("Space")
        shown.append((user.view.stage.placard.isVisible(), user.view.stage.fills_window))
    assert shown == [(False, False), (True, False)]
