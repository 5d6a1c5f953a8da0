import sys

import pytest
from PySide6.QtCore import QObject

from trainer.engine.errors import InputError
from trainer.ui.kit.flows import Pause, flow
from trainer.ui.kit.long_work import Gradual
from trainer.ui.shell.app import Program
from trainer.ui.shell.entrance import Entrance
from trainer.ui.shell.launch import Request


def test_a_repeated_answer_does_not_answer_a_flows_next_question():
    asked, answers = [], []

    @flow
    async def ask_twice():
        answers.append(await Pause(asked.append))
        answers.append(await Pause(asked.append))

    ask_twice()
    asked[0]("first")
    asked[0]("first again")
    assert answers == ["first"]
    asked[1]("second")
    assert answers == ["first", "second"]


def test_a_list_that_could_not_be_read_never_passes_for_a_whole_one(qapp):
    def trainees():
        yield from range(20)
        raise OSError

    page = QObject()
    gradual = Gradual(page, trainees(), pytest.fail)
    gradual.start()
    for read_on in (gradual.start, gradual.finish):
        with pytest.raises(OSError):  # noqa: PT011
            read_on()


def test_a_first_page_that_fails_leaves_no_window_behind(qapp, folder, monkeypatch):
    def fail(*_arguments):
        raise InputError("no")

    monkeypatch.setattr(Entrance, "begin", fail)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    with pytest.raises(InputError):
        Program(folder, Request("Ana", "poker")).run()
    assert [each for each in qapp.topLevelWidgets() if each.isVisible()] == []
