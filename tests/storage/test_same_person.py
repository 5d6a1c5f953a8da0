from contextlib import closing

import pytest

from tests.learner import Learner
from tests.playing import store
from tests.storage.test_class_files import POKER, contents, progress_file
from tests.storage.test_rosters import ROSTERS, names
from trainer.storage.classroom.deleting import delete_trainee, merge_trainees
from trainer.storage.classroom.teaching import make_class
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer, name_matches
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.people.classes import Classes
from trainer.storage.people.removing import tables_by_trainee
from trainer.storage.people.trainees import Trainees


@pytest.fixture
def files(tmp_path):
    progress_file(tmp_path / "a.3ct", "José Gamma")
    progress_file(tmp_path / "b.3ct", "Gamma, Jose")
    return [tmp_path / "a.3ct", tmp_path / "b.3ct"]


def mentions(database, trainee):
    """The tables that hold this id anywhere, found without the program's own list."""
    return {line.split('"')[1] for line in database.connection.iterdump() if trainee.id in line}


def test_names_that_are_only_alike_are_asked_about_and_joined_only_if_told(database, files):
    [(person, match)] = name_matches(database, files).items()
    assert (match.name, match.other_name, match.is_exact) == ("Gamma, Jose", "José Gamma", False)
    with closing(Database(database.folder / "unasked")) as unasked:
        Importer(unasked).take(files)
        assert len(names(unasked)) == 2
    Importer(database, together={person}).take(files)
    assert (names(database), name_matches(database, files)) == (["José Gamma"], {})


def test_merged_trainees_have_both_records_and_stay_merged(database, files, tmp_path):
    kept, other = Importer(database).take(files).trainees
    evening = make_class(database, "Evening", POKER.rules)
    evening.enrol([other])
    merge_trainees(database, kept, other)
    attempts, auditions, _preferences = contents(database)[0]["José Gamma"]
    assert (len(attempts), len(auditions)) == (24, 2)
    assert Classes(database).members_of(evening.standing) == [kept]
    assert mentions(database, other) == {"trainee_ids", "classes", "class_changes"}
    assert database.rows("SELECT trainee, sum(attempts) FROM day_tallies GROUP BY 1") == [
        (kept.id, 24)
    ]
    (tmp_path / "roster.csv").write_text('Name,Badge\n"Gamma, Jose",7\n')
    before = contents(database)
    Importer(database).take([*files, tmp_path / "roster.csv"])
    assert contents(database) == before


def test_a_merge_can_be_cancelled_or_undone_from_its_backup(database, files):
    kept, other = Importer(database).take(files).trainees
    before = contents(database)

    def cancel(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        merge_trainees(database, kept, other, cancel)
    assert contents(database) == before
    backup = merge_trainees(database, kept, other)
    delete_trainee(database, kept)
    Importer(database).take([backup])
    assert contents(database) == before


def test_badges_travel_in_a_progress_file(database, tmp_path):
    second = Importer(database).take([ROSTERS / "namesakes.csv"]).on_rosters[1]
    export_progress(database, [second], tmp_path / "wei.3ct")
    with closing(Database(tmp_path / "elsewhere")) as elsewhere:
        taken = Importer(elsewhere).take([tmp_path / "wei.3ct", ROSTERS / "namesakes.csv"])
        assert (taken.on_rosters[1], len(names(elsewhere))) == (second, 2)


def test_no_table_is_forgotten_by_merging_or_deleting(database):
    """A table must call its trainee `trainee`, or be listed here as having none."""
    nobodys = {
        "trainees",
        "classes",
        "test_codes",
        # These go by the class's ids for them.
        *("class_changes", "changes_set_aside", "folder_files", "filed", "parcels"),
        "rules_brought",
        "rule_snapshots",
        "derived_version",
        "settings",
    }
    tables = {
        name for (name,) in database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    }
    assert tables - nobodys == set(tables_by_trainee(database.connection))
    database.rows("CREATE TABLE added_later (trainee TEXT REFERENCES trainees (id))")
    ana, bo = (
        store(database, "Ana", POKER, Learner(POKER).practise(5)),
        Trainees(database).add("Bo"),
    )
    database.rows("INSERT INTO added_later VALUES (?)", [ana.id])
    had = mentions(database, ana)
    merge_trainees(database, bo, ana)
    assert mentions(database, bo) >= had
    delete_trainee(database, bo)
    assert mentions(database, ana) | mentions(database, bo) == set()
