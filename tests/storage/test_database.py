import sqlite3
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from tests.house import house
from tests.learner import Learner, own_records
from tests.playing import NOON, always, drill_set, store
from trainer.storage.database import schema
from trainer.storage.database.connection import Database, StorageError
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import attempts as log
from trainer.storage.records import tallies
from trainer.storage.records.derived import count_open_misses, learning_of
from trainer.storage.records.folding import DERIVED_TABLES
from trainer.storage.records.rebuilding import rebuild_statistics
from trainer.training.games.mistakes import MISTAKES
from trainer.training.model.attempt import day_of
from trainer.training.model.tally import total
from trainer.training.runs.retry import Retry

POKER = house("poker")


def folds(count, game=POKER, **timing):
    return always("fold", drill_set(game, "play-fold", length=count), **timing)


def test_attempts_come_back_as_they_went_in_and_are_never_saved_twice(database):
    attempts = folds(5)
    store(database, "Ana", POKER, attempts)
    ana = store(database, "Ana", POKER, attempts)
    assert [entry.attempt for entry in log.entries(database, ana)] == attempts
    assert tallies.by_drill(database, [ana])["play-fold"].attempts == 5


def test_editing_rules_does_not_rewrite_history(database):
    before, after = (house("poker", {"bets.pair_plus.pays.flush": pay}) for pay in (3, 4))
    assert before.rules.id == after.rules.id
    store(database, "Ana", before, folds(1, before))
    ana = store(database, "Ana", after, folds(1, after))
    assert [entry.rules for entry in log.entries(database, ana)] == [before.rules, after.rules]


def test_statistics_can_be_rebuilt_from_the_log(database):
    for days, seconds in [(0, 1.0), (0, 2.5), (1, 9.0)]:
        ana = store(database, "Ana", POKER, folds(3, at=NOON + timedelta(days), seconds=seconds))
    kept = tallies.by_drill(database, [ana])
    assert (kept["play-fold"].attempts, kept["play-fold"].median_seconds) == (9, 2.5)
    database.connection.execute("UPDATE day_tallies SET attempts = 99")
    rebuild_statistics(database, ana)
    assert tallies.by_drill(database, [ana]) == kept


def test_the_day_rolls_over_at_four_local_time():
    assert day_of(NOON.replace(hour=3, minute=59)) == date(2030, 3, 3).toordinal()
    assert day_of(NOON.replace(hour=4)) == date(2030, 3, 4).toordinal()


def test_a_name_is_one_name_whatever_its_case_or_spacing(database):
    trainees = Trainees(database)
    assert trainees.find_or_add(" José  Díaz") == trainees.find_or_add("JOSE\u0301 DÍAZ")
    assert [trainee.name for trainee in trainees.all()] == ["José Díaz"]


def test_a_newer_file_is_refused_untouched(folder):
    Database(folder).close()
    path = folder / "trainer.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        Database(folder)
    assert path.read_bytes() == before


def test_a_migration_is_backed_up_and_is_all_or_nothing(database, folder, monkeypatch):
    store(database, "Ana", POKER, folds(2))
    released, step = schema.MIGRATIONS, "ALTER TABLE trainees ADD COLUMN badge TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, f"{step}; NONSENSE"))
    with pytest.raises(StorageError):
        Database(folder)
    assert database.rows("PRAGMA user_version") == [(len(released),)]
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, step))
    with closing(Database(folder)) as upgraded:
        assert upgraded.rows("SELECT name, badge FROM trainees") == [("Ana", None)]
    backup = max((folder / "backups").glob("*.sqlite3"))
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT count(*) FROM attempts").fetchone() == (2,)


def test_all_that_is_cached_agrees_with_a_rebuild_even_after_the_clock_went_back(database):
    learner = Learner(POKER, MISTAKES["stake-included"].beliefs[0])
    for days in (1, -30, 1):
        learner.practise(70)
        learner.deal_tables(1)
        learner.sleep(days)
    missed = [attempt for attempt in learner.attempts if not attempt.grade.is_right]
    retries = Learner(POKER).play(Retry(POKER, "retry", missed[:2], Random(1)))
    for attempt in learner.attempts + retries:
        ana = store(database, "Ana", POKER, [attempt])

    def cached():
        return [sorted(database.rows(f"SELECT * FROM {table}")) for table in DERIVED_TABLES]

    kept = cached()
    assert learning_of(database, ana, POKER.rules).skills == own_records(POKER, learner.learning)
    assert count_open_misses(database, ana, POKER.rules) == len(missed) - 2
    assert total(tallies.by_drill(database, [ana]).values()).attempts == len(learner.attempts)
    rebuild_statistics(database, ana)
    assert cached() == kept


REBUILD_TRAINEES = """
CREATE TABLE new_trainees (
    id TEXT PRIMARY KEY, name TEXT, name_key TEXT, preferences TEXT, last_opened_ms INTEGER
);
INSERT INTO new_trainees SELECT * FROM trainees WHERE {kept};
DROP TABLE trainees;
ALTER TABLE new_trainees RENAME TO trainees
"""


def test_a_migration_can_rebuild_a_table_but_not_orphan_rows(database, folder, monkeypatch):
    ana = store(database, "Ana", POKER, folds(2))
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, REBUILD_TRAINEES.format(kept=0)))
    with pytest.raises(StorageError):
        Database(folder)
    assert Trainees(database).all() == [ana]
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, REBUILD_TRAINEES.format(kept=1)))
    with closing(Database(folder)) as upgraded:
        assert len(list(log.entries(upgraded, ana))) == 2
        with pytest.raises(StorageError, match="FOREIGN KEY"):
            upgraded.rows("DELETE FROM trainees")


def test_a_sum_of_wild_answers_has_no_bound(database):
    wild = [replace(attempt, cost=2**62 - 1) for attempt in folds(9)]
    ana = store(database, "Ana", POKER, wild)
    assert tallies.by_drill(database, [ana])["play-fold"].costs == {"$": 9 * (2**62 - 1)}
