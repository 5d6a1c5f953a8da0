"""The choice of language for the felt and the calls."""

from tests.ui.user import settle_down
from trainer.ui.felt.looks import RingLook
from trainer.ui.state.routes import PageId


def printed(user):
    user.window.frame.go(PageId.TABLE, to_a_question=True)
    settle_down()
    looks = (piece.look for piece in user.felt.laid_out.pieces)
    return {(look.title, look.meaning) for look in looks if isinstance(look, RingLook)}


def test_the_choice_changes_the_cloth_and_is_one_trainees_own(sit_down):
    user = sit_down(rules="poker", place="drills", language="zh")
    ana = user.state.trainee
    assert ("Ante", "底注") in printed(user)
    user.window.frame.go(PageId.DRILLS)
    settle_down()
    user.click("设置")
    user.press("C", "Esc")
    assert ("底注", "") in printed(user)
    user.state.switch_to(user.state.trainees.find_or_add("Bo"))
    assert ("Ante", "底注") in printed(user)
    user.state.switch_to(ana)
    assert ("底注", "") in printed(user)


def test_it_is_not_offered_in_english(sit_down):
    user = sit_down(rules="poker", place="drills")
    user.click("Settings")
    assert "T" in user.keys_on_show()
    assert "C" not in user.keys_on_show()
    user.press("Esc")
