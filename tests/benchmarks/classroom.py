"""Opening the Class page for 300 trainees, each with a week of practice and two mock auditions."""

import compileall
import gc
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

from msgspec.structs import replace

from tests.benchmarks.course import drills_and_shifts, unseen_audition
from tests.benchmarks.measure import ROOT, in_fresh_process, report
from tests.benchmarks.novice import Novice
from tests.house import house
from tests.playing import store
from tests.screen import virtual_screen
from trainer.storage.classroom.teaching import make_class
from trainer.storage.database.connection import Database
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.auditions import save_audition

TRAINEES, DIFFERENT_WEEKS = 300, 6
TARGET_SECONDS = 0.5
TABS = ("Units", "Reports")


class LoggedNovice(Novice):
    log = ()

    def play(self, run, seconds=None):
        attempts = super().play(run, seconds)
        self.log += tuple(attempts)
        return attempts


def a_week(game, seed):
    """Every drill and the table, which makes the most rows to add up."""
    novice = LoggedNovice(game, seed)
    drills_and_shifts(novice, Random(seed))
    return novice.log, [unseen_audition(novice, f"{seed}/{each}") for each in range(2)]


def fill(database, count=TRAINEES):
    game = house("poker")
    weeks = [a_week(game, seed) for seed in range(DIFFERENT_WEEKS)]
    with database.transaction():
        for number in range(count):
            attempts, auditions = weeks[number % DIFFERENT_WEEKS]
            own = [replace(attempt, id=f"{number}/{attempt.id}") for attempt in attempts]
            trainee = store(database, f"Trainee {number + 1:03}", game, own)
            for result in auditions:
                save_audition(database, trainee, replace(result, id=new_id()))
    return make_class(database, "Spring", game.rules).enrol(Trainees(database).all())


def in_the_window(folder):
    """Clock and processor seconds, from the click to the painted page, and then to each tab."""
    from PySide6.QtWidgets import QApplication

    from tests.ui.user import User

    _application = QApplication([])
    database = Database(Path(folder))
    user = User(database, "Instructor", rules="poker", place="drills", size=(1280, 760))
    [school_class] = Classes(database).all()
    user.state.preferences = replace(user.state.preferences, class_id=school_class.id)
    gc.freeze()

    def timed(act, target):
        clock, processor = perf_counter(), process_time()
        act(target)
        user.window.repaint()
        return perf_counter() - clock, process_time() - processor

    times = [timed(user.click, "Class"), *(timed(user.choose_tab, tab) for tab in TABS)]
    return [seconds for pair in times for seconds in pair]


def main():
    compileall.compile_dir(ROOT / "trainer", quiet=1)  # as in any installed copy
    with virtual_screen("1400x900") as screen, tempfile.TemporaryDirectory() as folder:
        with closing(Database(Path(folder))) as database:
            fill(database)
            [(answers,)] = database.rows("SELECT count(*) FROM attempts")
        print(f"  {TRAINEES} trainees with {answers:,} answers")
        runs = [in_fresh_process("classroom", folder, environment=screen) for _ in range(5)]
    medians = [median(times) for times in zip(*runs, strict=True)]
    names = ("the Class page", *(f"its {tab} tab" for tab in TABS))
    for name, clock, processor in zip(names, medians[::2], medians[1::2], strict=True):
        report(
            f"opening {name}, against {TARGET_SECONDS} s",
            clock / TARGET_SECONDS,
            "times",
            at_most=1,
            detail=f"{clock * 1000:.0f} ms; {processor * 1000:.0f} ms of processor time",
        )


if __name__ == "__main__":
    print(*in_the_window(sys.argv[1]))
