"""On the manual's how-to pages, bold is a key or the name of something that can be pressed.

Most are found in the real window. The rest need only label a control somewhere in the source.
"""

import ast
import re
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QMenu, QTabBar
from shiboken6 import isValid

from tests.house import house
from tests.ui import tour
from tests.ui.user import User
from trainer.storage.database.connection import Database

ROOT = Path(__file__).parents[2]
HOW_TO = ["practising", "course", "drills", "table", "audition"]
HOW_TO += ["instructors", "classes", "class-folder", "class-tests"]
KEY = re.compile(r".|F\d+|×\d+|Space|Enter|Esc|Backspace|Shift|Alt(\+.)?")
MAKES_A_CONTROL = {"Button", "small", "_small", "offer", "agreed", "AnswerOption", "TickBox"}
MAKES_A_CONTROL |= {"notice", "Guidance", "line", "_show_step"}
HOLDS_A_LABEL = re.compile(r"(label|labels|choices)\b")


def names_on_show(user):
    for control in user.visible(QAbstractButton):
        yield from re.split(r"[:;.] | \(", control.accessibleName())
    for bar in user.visible(QTabBar):
        yield from map(bar.tabText, range(bar.count()))
    if isinstance(user.front, QMenu):
        yield from (item.text().partition("\t")[0] for item in user.front.actions())


def _labelling(node):
    match node:
        case ast.Call(function) if ast.unparse(function).split(".")[-1] in MAKES_A_CONTROL:
            return node.args[:3]
        case ast.Assign([target], value) if HOLDS_A_LABEL.match(ast.unparse(target).strip("(")):
            return [value]
    return []


def names_in_the_source():
    """For the controls that appear only now and then, which the tour does not meet."""
    for file in (ROOT / "trainer").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            parts = (part for label in _labelling(node) for part in ast.walk(label))
            yield from (str(part.value) for part in parts if isinstance(part, ast.Constant))


@pytest.mark.slow
def test_every_name_in_bold_is_a_control(qtbot, tmp_path):
    names = set(names_in_the_source())
    legs = [(leg, "poker-bonus") for leg in tour.LEGS if leg is not tour.lessons]
    for index, (leg, rules) in enumerate([*legs, (tour.pages, "blackjack")]):
        database = Database(tmp_path / str(index))
        for _view, user in leg(partial(User, database), database, house(rules)):
            names.update(names_on_show(user))
        tour.close_dialogs(user)
        if isValid(user.window):
            user.leave()
        database.close()
    manual = "".join((ROOT / "docs" / f"{page}.md").read_text("utf-8") for page in HOW_TO)
    in_bold = {words for words in re.findall(r"\*\*(.+?)\*\*", manual) if not KEY.fullmatch(words)}
    missing = in_bold - {name.removesuffix("…") for name in names}
    assert not missing, ", ".join(sorted(missing))
