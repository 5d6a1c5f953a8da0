"""Forks processes that answer, import or back up, and kills each at a seeded moment.

Run as: victim.py FOLDER WORK KILLS [PROGRESS FILE]. It fails on the first sign of loss.
"""

import os
import shutil
import signal
import sys
import time
from contextlib import closing
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random

from tests.house import house
from tests.playing import NOON, drill_set, store
from trainer.storage.database import backups
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.training.questions.answers import Qualifies
from trainer.training.results.attempt import Timing

FOLDER, WORK, KILLS = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
GAME = house("poker")


def answers(shown):
    database, run = Database(FOLDER), drill_set(GAME, "qualify", length=0, natural=True)
    while True:
        [attempt] = run.answer(Qualifies.YES, Timing(NOON, 1)).attempts
        store(database, "Ana", GAME, [attempt])
        os.write(shown, f"{attempt.id}\n".encode())  # as the window shows the verdict


def imports(_):
    for number in count():
        Importer(Database(FOLDER / str(number))).take([Path(sys.argv[4])])


def copies(_):
    database = Database(FOLDER)
    for day in count():
        backups.back_up_daily(database, NOON + timedelta(day))


def check(folder, shown):
    with closing(Database(folder)) as database:
        assert database.rows("PRAGMA integrity_check") == [("ok",)]
        saved = {each for (each,) in database.rows("SELECT id FROM attempts")}
        assert saved >= shown
        assert database.rows("SELECT total(attempts) FROM day_tallies") == [(len(saved),)]
        return len(saved)


rng, in_progress = Random(WORK), 0
drill_set(GAME, "qualify", natural=True).answer(
    Qualifies.YES, Timing(NOON, 1)
)  # warm, so each starts at once
for _ in range(KILLS):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        {"answers": answers, "imports": imports, "backups": copies}[WORK](writing)
    os.close(writing)
    time.sleep(rng.uniform(0.002, 0.09))
    os.kill(child, signal.SIGKILL)
    assert os.waitpid(child, 0)[1] == signal.SIGKILL
    with os.fdopen(reading) as pipe:
        told = set(pipe.read().split())
    if WORK == "imports":
        sizes = [check(folder, set()) for folder in FOLDER.glob("*")]
        assert set(sizes) <= {0, 200}
        in_progress += 0 in sizes
        shutil.rmtree(FOLDER, ignore_errors=True)
    else:
        check(FOLDER, told)
        assert all(map(backups.is_good, backups.available(FOLDER)))
        in_progress += bool(told or list(FOLDER.glob("backups/*")))
        shutil.rmtree(FOLDER / "backups", ignore_errors=True)
assert in_progress > KILLS // 4, "the kills came too early to show anything"
