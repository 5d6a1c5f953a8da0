"""A house's own `poker-uk.toml`, as 0.1.0 stored it and as 0.2.0 then carried it on.

Ana uses that file, in the class Evening. From 0.2.0 on, Bo and the class Morning use
`builtin:poker-uk`, and Cy has chosen `builtin:poker-face-up`. The figures are 0.2.0's own.
These files are never made again: every later version must read them as they are.
"""

import csv
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.house import BUILT_IN, DATA, house, rule_text
from tests.playing import NOON
from trainer.storage.database import connection
from trainer.storage.database.connection import Database, StorageError
from trainer.storage.database.restoring import restore
from trainer.storage.database.scratch import copy_of_read_only
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import tallies
from trainer.storage.records.attempts import count_by_rules
from trainer.storage.records.auditions import auditions_of
from trainer.storage.records.derived import count_open_misses, learning_of, open_misses
from trainer.storage.records.rebuilding import bring_up_to_date, open_database
from trainer.storage.rules.library import RuleLibrary
from trainer.training.course.curriculum import find_skill
from trainer.training.drills import marker_for
from trainer.training.model.question import question_from_json

STORED = DATA / "formats" / "own-poker-uk"
RELEASED = json.loads((STORED / "figures.json").read_text("utf-8"))
OWN_FILE = STORED / "0.1.0" / "rules" / "poker-uk.toml"
IDS = {"Ana": "poker-uk_own", "Bo": "poker-uk", "Cy": "poker-face-up"}
CLASSES = {"Evening": "poker-uk_own", "Morning": "poker-uk"}


def opened(version, folder):
    shutil.copytree(STORED / version, folder)
    return open_database(folder)


def renamed(version, folder):
    database = opened(version, folder)
    RuleLibrary(folder).rename_misnamed()
    return database


def imported(version, folder):
    database = Database(folder)
    assert Importer(database).take([STORED / version / "everyone.3ct"]).refused == []
    return database


def exported_again(version, folder):
    with closing(opened(version, folder / "before")) as before:
        export_progress(before, Trainees(before).all(), folder / "again.3ct")
    database = Database(folder / "after")
    assert Importer(database).take([folder / "again.3ct"]).refused == []
    return database


def restored(version, folder):
    database = renamed("0.2.0", folder)
    restore(database, STORED / version / "trainer.sqlite3", NOON)
    return database


def read_only(version, folder):
    shutil.copytree(STORED / version, folder)
    copy = copy_of_read_only(folder)
    bring_up_to_date(copy)
    return copy


def figures_of(database, trainee):
    preferences = Trainees(database).preferences(trainee)
    rules = RuleLibrary(database.folder).find(preferences.rules)
    return {
        "rules": rules.name,
        "scores": {k: list(v) for k, v in tallies.scores(database, trainee, rules).items()},
        "open_misses": count_open_misses(database, trainee, rules),
        "sittings": len(auditions_of(database, trainee)),
        "dates": [preferences.practice.date_for(game).day for game in ("blackjack", "poker")],
    }


def ids_used_by(database, trainee):
    derived = database.rows("SELECT rules_id FROM rules_used WHERE trainee = ?", [trainee.id])
    return {
        Trainees(database).preferences(trainee).rules,
        *(rules_id for rules_id, *_rest in [*count_by_rules(database, trainee), *derived]),
        *(result.rules_id for result in auditions_of(database, trainee)),
    }


def rule_files(folder):
    return {path.name: path.read_bytes() for path in (folder / "rules").iterdir()}


@pytest.mark.parametrize("version", RELEASED)
@pytest.mark.parametrize("way_in", [opened, renamed, imported, exported_again, read_only])
def test_everyone_keeps_their_rules_dates_and_history(way_in, version, folder):
    with closing(way_in(version, folder)) as database:
        everyone = Trainees(database).all()
        assert {each.name: figures_of(database, each) for each in everyone} == RELEASED[version]
        for trainee in everyone:
            assert ids_used_by(database, trainee) == {IDS[trainee.name]}


@pytest.mark.parametrize("version", RELEASED)
def test_an_old_backup_finds_the_renamed_file(version, folder):
    with closing(restored(version, folder)) as database:
        ana = Trainees(database).require("Ana")
        figures, released = figures_of(database, ana), RELEASED[version]["Ana"]
        # Her sitting of the class's test outlasts a restore.
        assert figures == released | {"sittings": RELEASED["0.2.0"]["Ana"]["sittings"]}
        assert ids_used_by(database, ana) == {"poker-uk_own"}


def test_an_old_progress_file_adds_nothing_to_the_upgraded_records(folder):
    with closing(renamed("0.2.0", folder)) as database:
        result = Importer(database).take([STORED / each / "everyone.3ct" for each in RELEASED])
    assert {(work.new_attempts, work.new_auditions) for work in result.work} == {(0, 0)}
    assert rule_files(folder) == {"poker-uk_own.toml": OWN_FILE.read_bytes()}


def test_steps_logged_under_their_old_ids_still_count_and_can_be_tried_again(folder):
    game = house("poker-face-up")
    with closing(opened("0.2.0", folder)) as database:
        cy = Trainees(database).require("Cy")
        learning = learning_of(database, cy, game.rules)
        [miss] = (each.attempt for each in open_misses(database, cy, game.rules, most=9))
    skills = (find_skill(game, f"procedure/{topic}") for topic in ("close", "end", "cash"))
    assert [learning.answers(skill) for skill in skills] == [3, 5, 1]
    question, marker = question_from_json(miss.question), marker_for(miss.drill)
    assert (miss.skill, question.skill) == ("table/drop", "table/cash")
    verdict = marker.mark(game, question, marker.stored_answer(miss.answer))
    assert verdict.headline == "You left the cash on the table."


def test_classes_keep_their_rules_through_making_a_key(school, folder, command):
    shutil.copytree(STORED / "0.2.0", folder)
    assert command("sync", school.stick)[0] == 0
    with closing(Database(folder)) as office:
        for database in (office, school.laptop().database):
            classes, trainees = Classes(database).all(), Trainees(database)
            assert {each.name: each.rules_id for each in classes if each.public_key} == CLASSES
            for each in classes:
                [test], [member] = each.tests, Classes(database).members_of(each)
                chosen = RuleLibrary(database.folder).find(trainees.preferences(member).rules)
                assert each.rules_of(test) == each.rules == chosen


@pytest.mark.parametrize(("name", "rules_id"), CLASSES.items())
def test_an_old_class_file_gives_its_trainee_its_rules(name, rules_id, database):
    [school_class] = Importer(database).take([STORED / "0.2.0" / f"{name}.3class"]).classes
    [member] = Classes(database).members_of(school_class)
    assert Trainees(database).preferences(member).rules == school_class.rules_id == rules_id
    assert (
        RuleLibrary(database.folder).find(rules_id).name
        == (RELEASED["0.2.0"][member.name]["rules"])
    )


def test_an_upgrade_that_is_cut_short_changes_nothing_and_is_done_again(folder, monkeypatch):
    def cut_short(*arguments, whole=connection.upgrade_records):
        whole(*arguments)
        raise sqlite3.OperationalError("disk I/O error")

    def dump(place):
        with closing(sqlite3.connect(place / "trainer.sqlite3")) as stored:
            return list(stored.iterdump())

    shutil.copytree(STORED / "0.2.0", folder)
    before = dump(folder), rule_files(folder)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "upgrade_records", cut_short)
        with pytest.raises(StorageError):
            Database(folder)
    assert (dump(folder), rule_files(folder)) == before
    with closing(open_database(folder)) as database:
        ana = Trainees(database).require("Ana")
        assert figures_of(database, ana) == RELEASED["0.2.0"]["Ana"]


@pytest.mark.parametrize(
    ("chosen", "has_file", "now"),
    [
        ("POKER-UK", True, "poker-uk_own"),
        ("poker-uk", False, "poker-uk"),
        ("", True, "poker-uk_own"),
    ],
    ids=["in capitals", "with its file gone", "by its path"],
)
def test_a_choice_of_rules_means_what_it_meant(chosen, has_file, now, folder):
    shutil.copytree(STORED / "0.2.0", folder)
    path = folder / "rules" / "poker-uk.toml"
    with closing(sqlite3.connect(folder / "trainer.sqlite3")) as stored, stored:
        preferences = json.dumps({"rules": chosen or str(path.resolve())})
        stored.execute("UPDATE trainees SET preferences = ?", [preferences])
    if not has_file:
        path.unlink()
    with closing(Database(folder)) as database:
        assert Trainees(database).preferences(Trainees(database).require("Ana")).rules == now


def test_commands_say_the_new_id_until_the_file_is_renamed(folder, command, tmp_path):
    shutil.copytree(STORED / "0.2.0", folder)
    status, printed, error = command("rules", "--json")
    listed = {rules["id"]: rules["name"] for rules in json.loads(printed)["rules"]}
    assert (status, list(listed)) == (0, [*BUILT_IN, "poker-uk_own"])
    assert (listed["poker-uk"], listed["poker-uk_own"]) == (
        house("poker-uk").rules.name,
        "Leeds Road",
    )
    assert "now called poker-uk_own" in error
    RuleLibrary(folder).rename_misnamed()
    assert command("export", tmp_path / "all.csv")[::2] == (0, "")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {(row["trainee"], row["rules"]) for row in csv.DictReader(file)} == set(IDS.items())


def test_the_prefix_is_refused_with_the_ids_that_work(command):
    status, _printed, error = command("analyze", "builtin:poker-uk")
    assert (status, "unknown rule set" in error, ", poker-uk," in error) == (2, True, True)


def test_an_old_rule_file_opens_and_imports_under_its_new_id(folder, command):
    assert json.loads(command("analyze", OWN_FILE, "--json")[1])["rules"] == "poker-uk_own"
    assert "now called poker-uk_own" in command("import", OWN_FILE)[1]
    assert list(rule_files(folder)) == ["poker-uk_own.toml"]


def test_a_file_put_back_under_the_old_name_is_a_new_version(folder):
    library, newer = RuleLibrary(folder), OWN_FILE.read_text("utf-8").replace("Leeds", "York")
    library.folder.mkdir(parents=True)
    shutil.copy(OWN_FILE, library.folder / "poker-uk_own.toml")
    (library.folder / "Poker-UK.toml").write_bytes(newer.encode())
    assert [rules.name for rules in library.listing()[0][len(BUILT_IN) :]] == ["York Road"]
    library.rename_misnamed()
    assert rule_files(folder) == {"poker-uk_own.toml": newer.encode()}
    assert [path.read_bytes() for path in folder.glob("backups/*")] == [OWN_FILE.read_bytes()]


def test_a_copy_of_the_built_in_file_is_left_alone_and_a_broken_one_is_not(folder):
    library = RuleLibrary(folder)
    library.folder.mkdir(parents=True)
    (library.folder / "poker-uk.toml").write_text(rule_text("poker-uk"), "utf-8")
    (library.folder / "poker-face-up.toml").write_text("name = ", "utf-8")
    library.rename_misnamed()
    assert sorted(rule_files(folder)) == ["poker-face-up_own.toml", "poker-uk.toml"]
    found, [problem] = library.listing()
    assert ([rules.id for rules in found], "not valid TOML" in problem) == (BUILT_IN, True)
