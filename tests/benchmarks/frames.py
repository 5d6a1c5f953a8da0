"""From a key to the painted verdict, saving included, on a real X server; and memory."""

import gc
import resource
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from tests.benchmarks.measure import FRAME, in_fresh_process, p95, report
from tests.screen import virtual_screen

HANDS = 100


def verdict_times(folder, rules):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from tests.ui.user import User
    from trainer.storage.database.connection import Database
    from trainer.ui.play import run_view

    run_view.TOO_SOON = 0
    _application = QApplication.instance() or QApplication([])
    user = User(Database(Path(folder)), rules=rules, place="drills", size=(1280, 760))
    user.click("Hands in a set: Endless", "Play or fold")
    gc.freeze()  # as the program does once it has started
    times = []
    for key in "PF" * (HANDS // 2):
        QTest.qWait(200)  # the cards have turned, and the program has gone idle
        start = perf_counter()
        user.press(key)  # handles the key, then the layout and painting that it set off
        times.append(perf_counter() - start)
        assert user.view.verdict
        user.press("Space")
    return times


def table_times(folder, _):
    """Each step of three rounds, then a repaint of the whole window."""
    from PySide6.QtWidgets import QApplication

    from tests.dealer import Dealer
    from tests.ui.dealing import give
    from tests.ui.user import User
    from trainer.storage.database.connection import Database
    from trainer.ui.play import run_view

    run_view.TOO_SOON = 0
    _application = QApplication.instance() or QApplication([])
    user = User(Database(Path(folder)), rules="poker-bonus", place="drills", size=(1280, 760))
    user.click("Table", "Seats: 7", "Stakes: Awkward", "Open the table")
    dealer, times = Dealer(user.state.game), []
    while user.view:
        user.press("Space") if user.view.verdict else give(user, dealer.reply(user.view.run))
        start = perf_counter()
        user.window.repaint()
        times.append(perf_counter() - start)
    return times


def main():
    with virtual_screen("1400x900") as screen, tempfile.TemporaryDirectory() as folder:
        for rules in ("blackjack", "poker-bonus"):
            slow, megabytes = in_fresh_process("frames", folder, rules, environment=screen)
            what, detail = f"{rules}: key to verdict, 95th percentile", f"{slow * 1000:.1f} ms"
            report(what, slow / FRAME, "frames", at_most=1, detail=detail)
            report(f"{rules}: most memory over {HANDS} hands", megabytes, "MB", at_most=150)
        slow, _ = in_fresh_process("frames", folder, "table", environment=screen)
        what = "seven seats: full repaint, 95th percentile"
        report(what, slow / FRAME, "frames", at_most=1, detail=f"{slow * 1000:.1f} ms")


if __name__ == "__main__":
    print(
        p95((table_times if sys.argv[2] == "table" else verdict_times)(*sys.argv[1:])),
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    )
