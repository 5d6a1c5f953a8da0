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
    user.set_options("Questions: Endless")
    user.click("Play or fold")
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


def table_times(folder):
    """Of each frame while the cards are dealt or the view leans; and from each key to its paint."""
    from PySide6.QtTest import QTest

    from tests.dealer import Dealer
    from tests.ui.dealing import give
    from tests.ui.user import User
    from trainer.storage.database.connection import Database
    from trainer.training.model.answers import Gesture, OpenSeat
    from trainer.ui.play import run_view
    from trainer.ui.shell.qt_start import start_qt

    run_view.TOO_SOON = 0
    whole = start_qt(Path(folder)).primaryScreen().size().toTuple()  # at the size that suits it
    user = User(Database(Path(folder)), rules="poker-bonus", place="drills", size=whole)
    user.click("Table")
    user.set_options("Players: 7", "Bets: Awkward")
    user.click("On your own: Take and pay")
    gc.freeze()
    dealer, frames, verdicts, felt = Dealer(user.state.game), [], [], user.felt
    QTest.qWait(500)
    while user.view:
        move = dealer.reply(user.view.run)
        if felt.scene.in_hand and felt.handling.wager:  # wrongly first, for a verdict
            user.press(*"98765")
            user.let_it_move()
            start = perf_counter()
            user.press("Enter")
            verdicts.append(perf_counter() - start)
            assert user.view.verdict
            user.let_it_move()
            user.press("Space")
        give(user, move)
        while felt.is_moving and (move is Gesture.DEAL or isinstance(move, OpenSeat)):
            start = perf_counter()
            felt.repaint()
            frames.append(perf_counter() - start)
            QTest.qWait(10)
        user.let_it_move()
    return frames, verdicts


def main():
    with virtual_screen("1920x1080") as screen, tempfile.TemporaryDirectory() as folder:
        for rules in ("blackjack", "poker-bonus"):
            slow, megabytes = in_fresh_process("frames", folder, rules, environment=screen)
            what, detail = f"{rules}: key to verdict, 95th percentile", f"{slow * 1000:.1f} ms"
            report(what, slow / FRAME, "frames", at_most=1, detail=detail)
            report(f"{rules}: most memory over {HANDS} hands", megabytes, "MB", at_most=150)
        *slowest, megabytes = in_fresh_process("frames", folder, "table", environment=screen)
        for what, slow in zip(("dealing and leaning", "key to verdict"), slowest, strict=True):
            what, detail = f"seven seats: {what}, 95th percentile", f"{slow * 1000:.1f} ms"
            report(what, slow / FRAME, "frames", at_most=1, detail=detail)
        report("seven seats: most memory over three rounds", megabytes, "MB", at_most=200)


if __name__ == "__main__":
    folder, rules = sys.argv[1:]
    timings = table_times(folder) if rules == "table" else [verdict_times(folder, rules)]
    print(*map(p95, timings), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
