"""A verdict shows the time taken against the skill's target."""

import pytest
from msgspec.structs import replace

from tests.dealer import Dealer
from tests.house import house
from tests.playing import always, drill_set
from trainer.training.course.pace import pace_of
from trainer.ui.play.pace_bar import PaceBar
from trainer.ui.play.stopwatch import Stopwatch


@pytest.mark.parametrize(
    ("seconds", "right", "told"),
    [
        (3, True, "Quick: 3.0 s. The target is 3 s."),
        (3.01, True, "You took 3.1 s. The target is 3 s."),
        (1, False, "You took 1.0 s. The target is 3 s."),
    ],
)
def test_only_a_right_answer_within_the_target_is_quick(
    sit_down, monkeypatch, seconds, right, told
):
    monkeypatch.setattr(Stopwatch, "seconds", seconds)
    user = sit_down(rules="poker", place="qualify")
    run = user.view.run
    due = Dealer(run.game).reply(run)
    user.press(next(o.key for o in run.prompt.ask.options if (o.answer == due) == right))
    assert [bar.accessibleName() for bar in user.visible(PaceBar)] == [told]
    assert user.cut_off() == []


def test_the_target_is_the_skills_own_and_a_retry_has_none():
    game = house("poker-bonus")
    attempts = always("flush", drill_set(game, "read", length=40))
    targets = {("six-" in each.skill, pace_of(game, [each]).target) for each in attempts}
    assert targets == {(False, 3), (True, 6)}
    assert pace_of(game, [replace(attempts[0], retry_of="earlier")]) is None
