from threading import Event

import pytest
from PySide6.QtWidgets import QPushButton

from tests.ui.user import settle_down
from trainer.ui.kit.flows import flow
from trainer.ui.kit.progress import ProgressDialog, in_background


@pytest.mark.parametrize(
    "cancel",
    [
        lambda user: user.press("Esc"),
        lambda user: user.click(*user.visible(QPushButton)),
        lambda user: user.front.close(),
    ],
    ids=["key", "button", "title bar"],
)
def test_a_cancelled_job_stays_in_front_until_its_work_is_undone(sit_down, folder, cancel):
    user, may_end, finished = sit_down(rules="poker"), Event(), []

    def work(database, report):
        may_end.wait(10)
        report(0.5)

    @flow
    async def work_and_go_on():
        finished.append(await in_background(user.window, "Working", folder, work))

    work_and_go_on()
    settle_down()
    cancel(user)
    assert isinstance(user.front, ProgressDialog)
    may_end.set()
    user.wait_for_job()
    assert (user.front, finished) == (user.window, [])


def test_enter_presses_the_button_with_the_focus_and_not_the_one_that_shows_it(sit_down):
    user = sit_down(rules="poker")
    user.control("Set your audition date").setFocus()
    user.press("Enter")
    assert user.view is None
    assert "Your plan" in user.text()
    user.click("Done")


def test_f1_works_before_there_is_a_trainee(sit_down):
    user = sit_down(name=None)
    user.press("F1")
    assert "Help: the keys" in user.text()
    user.press("Esc")
