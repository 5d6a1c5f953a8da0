import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from tests.screen import running, virtual_screen, wait_for
from trainer.ui.kit.key_names import key_name

CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
PLAIN = Qt.KeyboardModifier.NoModifier
# What X11, Windows and macOS call the key at each position of a US keyboard.
CODES = {
    "1": (10, 0x02, 0x12),
    "5": (14, 0x06, 0x17),
    "6": (15, 0x07, 0x16),
    "0": (19, 0x0B, 0x1D),
    "Q": (24, 0x10, 0x0C),
    "P": (33, 0x19, 0x23),
    "A": (38, 0x1E, 0x00),
    "K": (45, 0x25, 0x28),
    "N": (57, 0x31, 0x2D),
    "M": (58, 0x32, 0x2E),
    ".": (60, 0x34, 0x2F),
}


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_key_goes_by_its_latin_letter_or_else_by_its_position(qapp, platform):
    def name(position, letter, held=PLAIN):
        x11, windows, mac = CODES[position]
        scan, virtual = {"linux": (x11, 0), "win32": (windows, 0), "darwin": (0, mac)}[platform]
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), held, scan, virtual, 0)
        return key_name(event, platform)

    assert "".join(map(name, "QPAKNM.", "ЙЗФЛТЬЮ")) == "QPAKNM."  # Russian
    assert "".join(map(name, "1560QAM", "&(-ÀAQ,")) == "1560AQ,"  # French
    assert name("N", "Ç") == "Ç"  # a Latin layout has its N somewhere else
    assert (name("K", "Л", CTRL), name("1", "&", CTRL), name("1", "&", ALT)) == (
        "Ctrl+K",
        "Ctrl+1",
        "Alt+1",
    )


@pytest.mark.slow
@pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])), reason="needs an X server"
)
@pytest.mark.parametrize(
    ("layout", "name", "a", "w"),
    [("us", "as1", "38", "25"), ("ru", "фы1", "38", "25"), ("fr", "qs&", "24", "52")],
)
def test_a_session_on_a_real_keyboard_layout(database, layout, name, a, w):
    """Keys are sent by X11 key code, as a keyboard sends them."""
    one, two, three, four, six, r, p, x, o, s, ctrl, alt, shift = map(
        str, (10, 11, 12, 13, 15, 27, 33, 53, 32, 39, 37, 64, 50)
    )
    line = [sys.executable, "-m", "trainer", "--data-dir", database.folder, "--seed", "1"]
    with virtual_screen() as screen:
        subprocess.run(["setxkbmap", layout], env=screen, check=True)
        with running(line, screen, cwd=Path(__file__).parents[2]) as keyboard:
            keyboard.press("38", "39", one, f"{ctrl}+{two}", "Return")  # a name; poker
            keyboard.press("Return", "Escape")  # the usual table, and no first hand
            keyboard.press(f"{ctrl}+{two}", x, p)  # play or fold
            keyboard.press(f"{ctrl}+{two}", six, one, two, "Return")  # a typed payout
            keyboard.press(f"{ctrl}+{two}", six)
            keyboard.hold(w, 1.2)  # one white chip, however long the key is down
            keyboard.press(f"{shift}+{w}", "Return")  # and a cut of five
            keyboard.press(f"{ctrl}+{three}", o)
            keyboard.press(s, s, s, s, "Escape")  # seven seats
            keyboard.focus()  # as a window manager would, after a dialog
            keyboard.press(four)  # unguided
            keyboard.press(f"{alt}+{two}", a, x)
            keyboard.press(f"{ctrl}+{r}", "Down", "Return")  # the next rules
            wait_for(
                lambda: "poker-bonus" in str(database.rows("SELECT preferences FROM trainees")),
                "other rules",
                10,
            )
    assert database.rows("SELECT name FROM trainees") == [(name,)]
    answers = [answer for (answer,) in database.rows("SELECT answer FROM attempts ORDER BY rowid")]
    assert answers[:3] == ["play", "pay 12", "pay 6"]
    assert answers[3].startswith("2 ante")
