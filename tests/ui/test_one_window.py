import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from PySide6.QtCore import QLockFile

from tests.classwork import a_class, set_a_test
from tests.house import rule_text
from tests.screen import running, virtual_screen, wait_for
from tests.storage.test_nothing_is_lost import ROOT, on_linux
from tests.ui.test_practice_window import sit
from tests.ui.user import settle_down
from trainer.engine.errors import InputError
from trainer.storage.people.trainees import Trainees
from trainer.storage.pin import Pin
from trainer.training.runs.audition.spec import ClassTestSpec
from trainer.ui.shell import one_window
from trainer.ui.shell.app import LaterLaunches
from trainer.ui.shell.launch import Request, checked
from trainer.ui.shell.one_window import WindowLock


@pytest.fixture
def lock(folder):
    with closing(WindowLock(folder)) as held:
        assert held.acquire()
        yield held


class Asking:
    """Stands in for the lock, with one request in it."""

    def __init__(self, **asked):
        self._requests = [Request(**asked)]

    def take_request(self):
        return self._requests.pop() if self._requests else None


def launch_again(user, **asked):
    launches = LaterLaunches(user.window, Asking(**asked))
    launches.look()
    settle_down()
    return launches


def test_a_second_process_hands_over_what_it_was_asked(sit_down, lock, folder, qtbot):
    asked = ["--trainee", "Ben", "--rules", "blackjack", "--open", "read", "--seed", "7"]
    user = sit_down("Ana", "poker")
    LaterLaunches(user.window, lock)
    user.window.showMinimized()
    line = [sys.executable, "-m", "trainer", "--data-dir", folder, *asked]
    second = subprocess.Popen(line, cwd=ROOT)
    try:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
    finally:
        second.kill()
    assert (second.wait(), user.window.isMinimized()) == (0, False)
    assert (user.state.trainee.name, user.state.game.rules.game) == ("Ben", "blackjack")
    assert user.view.run.prompt == sit_down("Cy", "blackjack", "read", seed=7).view.run.prompt


@pytest.mark.parametrize("asked", [{}, {"name": "Ana"}, {"name": "ana", "rules": "poker"}])
def test_a_launch_that_asks_nothing_new_leaves_the_drill_running(sit_down, asked):
    user = sit_down("Ana", "poker", "read")
    view = user.view
    launch_again(user, **asked)
    assert user.view is view


def test_whoever_is_practising_stays_unless_someone_is_named(sit_down, database):
    user = sit_down("Ana", "poker")
    Trainees(database).find_or_add("Ben")
    launch_again(user, to_open="qualify")
    assert (user.state.trainee.name, user.window.frame.route.drill_id) == ("Ana", "qualify")


def test_a_launch_answers_the_welcome(sit_down):
    user = sit_down(name=None)
    launch_again(user, name="Ben", rules="poker", to_open="read")
    assert (user.state.trainee.name, bool(user.view)) == ("Ben", True)


def test_an_audition_is_not_interrupted_then_or_afterwards(sit_down):
    user = sit(sit_down)
    launches = launch_again(user, name="Ben", rules="poker", to_open="read")
    assert user.view.run.is_exam
    assert user.front is user.window
    user.press("Esc", "L")
    launches.look()
    assert "Abandoned" in user.text()
    assert [each.name for each in user.state.trainees.all()] == ["Ana"]


def test_a_request_waits_for_a_dialog_to_close(sit_down):
    user = sit_down("Ana", "poker")
    user.press("F1")
    launches = launch_again(user, name="Ben", rules="poker")
    assert user.state.trainee.name == "Ana"
    user.press("Esc")
    launches.look()
    assert user.state.trainee.name == "Ben"


def test_a_request_that_was_waiting_does_not_interrupt_a_class_test(sit_down, database):
    user = sit_down("Ana", "poker")
    _test, code = set_a_test(database, a_class(database, user.state.game.rules, "Ana"), "read")
    user.click("Audition")
    user.click("Enter a code")
    user.type(code)
    user.press("Enter")
    launches = launch_again(user, name="Ben", rules="poker")
    user.click("Begin")
    launches.look()
    settle_down()
    assert user.front is user.window
    assert isinstance(user.view.run.spec, ClassTestSpec)


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"name": "Ana"},
        {"to_open": "class"},
        {"name": "Ben", "rules": "poker", "to_open": "projector"},
    ],
)
def test_a_launch_does_not_get_past_the_pin(sit_down, folder, asked):
    Pin(folder).set("1234")
    user = sit_down("Ana", "poker", "class")
    user.type("1234")
    user.press("Enter")
    assert user.state.is_unlocked
    launch_again(user, **asked)
    assert not user.state.is_unlocked
    assert ("Type the PIN" in user.text()) == (asked.get("to_open") == "class")


def test_a_rule_file_is_found_from_where_the_launch_was_typed(folder, tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text(rule_text("poker"), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert checked(Request(rules="mine.toml"), folder).rules == str(tmp_path / "mine.toml")


def test_a_mistake_is_reported_where_it_was_typed(lock, command):
    status, _output, error = command("--open", "nowhere")
    assert (status, "cannot open" in error, lock.take_request()) == (2, True, None)


def test_commands_work_beside_the_window(sit_down, lock, command, tmp_path):
    sit_down("Ana", "poker")
    for line in (["stats"], ["export", tmp_path / "a.3ct"], ["import", tmp_path / "a.3ct"]):
        assert command(*line)[0] == 0


def test_a_window_that_does_not_answer_is_named(lock, command, monkeypatch):
    monkeypatch.setattr(one_window, "PATIENCE_SECONDS", 0)
    status, _output, error = command()
    assert (status, "is not answering" in error, lock.take_request()) == (2, True, None)


def test_on_a_full_disk_the_window_still_comes_forward(lock, folder, monkeypatch):
    def full(_path):
        raise InputError("no space left on device")

    monkeypatch.setattr(one_window, "replacing", full)
    with closing(WindowLock(folder)) as second, ThreadPoolExecutor() as pool:
        handing_over = pool.submit(second.hand_over, Request("Ben"))
        assert wait_for(lock.take_request, "the request", 5) == Request()
        assert handing_over.result()


@on_linux
def test_a_stick_that_is_put_back_is_locked_again(tmp_path):
    stick, away = tmp_path / "stick", tmp_path / "away"
    with closing(WindowLock(stick)) as first, closing(WindowLock(stick)) as second:
        assert first.acquire()
        stick.rename(away)
        first.take_request()
        assert not stick.exists()
        shutil.copytree(away, stick)  # the same files, which nothing has open
        first.take_request()
        assert not second.acquire()


def test_a_launch_takes_over_from_a_window_that_has_just_closed(lock, folder):
    with closing(WindowLock(folder)) as second:
        assert not second.acquire()
        lock.close()
        assert not second.hand_over(Request("Ben"))
        assert (lock.acquire(), second.take_request()) == (False, None)


@pytest.mark.parametrize("left", [None, b"", b"\xff junk", b"1\ntrainer\nelsewhere\nid\nboot\n"])
def test_a_lock_that_nothing_holds_shuts_nobody_out(lock, folder, tmp_path, left):
    """A copy names a process that is running, as after a crash when its number is used again."""
    [held] = folder.glob("*.lock")
    (tmp_path / "copy").mkdir()
    copy = tmp_path / "copy" / held.name
    shutil.copy(held, copy)
    if left is not None:
        copy.write_bytes(left)
    with closing(WindowLock(copy.parent)) as mine:
        assert mine.acquire()
        assert not QLockFile(str(copy)).tryLock(0)


def test_a_window_on_another_computer_shuts_nobody_out(lock, folder, monkeypatch):
    monkeypatch.setattr(one_window.QSysInfo, "machineHostName", lambda: "elsewhere")
    with closing(WindowLock(folder)) as mine:
        assert mine.acquire()


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ["Xvfb", "xdotool"])), reason="needs an X server")
def test_real_launches_share_one_window_and_outlive_a_crash(database):
    line = [sys.executable, "-m", "trainer", "--data-dir", database.folder, "--rules", "poker"]
    answers = "SELECT name FROM attempts JOIN trainees ON trainees.id = trainee"
    with virtual_screen() as screen:
        with running([*line, "--trainee", "Ana"], screen, ROOT) as keyboard:
            again = [*line, "--trainee", "Ben", "--open", "play-fold"]
            subprocess.run(again, env=screen, cwd=ROOT, check=True, timeout=60)
            assert keyboard.find_window() == [keyboard.window]
            answered = wait_for(lambda: keyboard.press("p") or database.rows(answers), "an answer")
            assert answered == [("Ben",)]
        assert list(database.folder.glob("*.lock"))  # it was killed
        with running(line, screen, ROOT):
            pass
