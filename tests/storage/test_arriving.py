from contextlib import closing
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from tests.learner import Learner
from tests.playing import store
from tests.storage.test_class_files import OURS, POKER
from trainer.storage.database.connection import Database
from trainer.storage.exchange import progress_reader
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import arriving
from trainer.storage.records.folding import DERIVED_TABLES
from trainer.training.games.mistakes import MISTAKES

HOUR_MS = 3_600_000


@cache
def history():
    """Drills and tables over many days, under two rule sets, quick and slow."""
    learner, rng = Learner(POKER, MISTAKES["tie-taken"].beliefs[0]), Random(1)
    learner.practise(60)
    learner.deal_tables(1)
    start = learner.attempts[0].utc_ms
    return [
        (
            (POKER, OURS)[number // 25 % 2],
            replace(attempt, utc_ms=start + number * 2 * HOUR_MS, taken_ms=rng.randrange(9000)),
        )
        for number, attempt in enumerate(learner.attempts[:120])
    ]


def derived(database):
    return {table: sorted(database.rows(f"SELECT * FROM {table}")) for table in DERIVED_TABLES}


def answer_by_answer(folder, part):
    with closing(Database(folder)) as home:
        ana = Trainees(home).add("Ana", "ana")
        with home.transaction():
            for game, attempt in history()[part]:
                store(home, "Ana", game, [attempt])
        export_progress(home, [ana], folder / "ana.3ct")
        return folder / "ana.3ct", derived(home)


@pytest.mark.parametrize(
    "parts",
    [
        [slice(None)],
        [slice(45), slice(None)],
        [slice(45, None), slice(45)],
        [slice(0, None, 2), slice(None)],
    ],
    ids=["whole", "a week later", "the older file last", "filling gaps"],
)
def test_an_import_derives_what_answering_one_by_one_did(database, tmp_path, monkeypatch, parts):
    monkeypatch.setattr(progress_reader, "BATCH", 20)
    monkeypatch.setattr(arriving, "ATTEMPTS_A_STEP", 50)
    for number, part in enumerate(parts):
        path, _derived = answer_by_answer(tmp_path / str(number), part)
        assert Importer(database).take([path]).refused == []
    assert derived(database) == answer_by_answer(tmp_path / "all", slice(None))[1]
