"""The class file, on the instructor's computer and on others."""

import gzip
import json
import sys
import tracemalloc
from contextlib import closing

import pytest
from msgspec.structs import replace

from trainer.engine.rules.writing import rules_to_document
from trainer.storage.database.connection import Database
from trainer.storage.exchange.class_files import save_class_file
from trainer.storage.exchange.importing import Importer
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.rules.library import RuleLibrary, built_in

HARBOUR = replace(built_in("poker"), id="harbour", name="Harbour")


@pytest.fixture
def school(tmp_path):
    with closing(Database(tmp_path / "school")) as database:
        classes, trainees = Classes(database), Trainees(database)
        everyone = [trainees.add(name) for name in ("Ana", "Bo", "Ms Lee")]
        classes.enrol(classes.add("Monday", HARBOUR, "Ms Lee"), everyone)
        yield database


def saved(school, path, when=1000):
    save_class_file(school, Classes(school).all()[0], path, when)
    return path


def everything(database):
    return list(database.connection.iterdump()), RuleLibrary(database.folder).listing()


def rules_of(database, name):
    trainees = Trainees(database)
    return RuleLibrary(database.folder).find(trainees.preferences(trainees.require(name)).rules)


@pytest.mark.parametrize("name", ["a.3class", "a.3CLASS", "a.3class.txt", "a", "a.3ct", "a.xlsx"])
def test_it_brings_trainees_and_rules_under_any_file_name(
    school, database, tmp_path, command, name
):
    status, output, _error = command("import", str(saved(school, tmp_path / name)))
    assert (status, output) == (0, "Added the class Monday: 2 trainees, under the rules Harbour.\n")
    assert Trainees(database).all() == Trainees(school).all()[:2]
    assert rules_of(database, "Bo") == HARBOUR
    assert not Classes(database).taught_here()


def test_someone_who_has_practised_here_keeps_their_record(school, database, tmp_path):
    ana = Trainees(database).add("ANA")
    Importer(database).take([saved(school, tmp_path / "a.3class")])
    assert Trainees(database).with_any_id([Trainees(school).require("Ana").id]) == ana
    assert len(Trainees(database).all()) == 2


def test_a_newer_copy_updates_and_the_same_or_an_older_changes_nothing(school, database, tmp_path):
    old = saved(school, tmp_path / "old.3class")
    Importer(database).take([old])
    edited = replace(built_in("poker-bonus"), id="harbour", name="Harbour")
    Trainees(school).rename(Trainees(school).require("Bo"), "Bo Beta")
    Classes(school).change(Classes(school).all()[0], rules_document=rules_to_document(edited))
    new = saved(school, tmp_path / "new.3class", when=5)  # the clock has been put back
    Importer(database).take([new])
    assert rules_of(database, "Bo Beta") == edited
    before = everything(database)
    again, older = Importer(database).take([new, old]).done
    assert ("up to date" in again, "is older" in older) == (True, True)
    assert everything(database) == before


def test_it_never_replaces_a_different_rule_file_of_the_same_name(school, database, tmp_path):
    own = replace(built_in("blackjack"), id="harbour", name="Mine")
    RuleLibrary(database.folder).save(own)
    Importer(database).take([saved(school, tmp_path / "a.3class")])
    assert RuleLibrary(database.folder).find("harbour") == own
    assert rules_of(database, "Ana").name == "Harbour"


def test_an_import_cut_short_at_its_rules_can_be_made_again(
    school, database, tmp_path, monkeypatch
):
    path = saved(school, tmp_path / "a.3class")
    with monkeypatch.context() as patch:
        patch.setattr(RuleLibrary, "save", lambda _library, _rules: sys.exit())
        with pytest.raises(SystemExit):
            Importer(database).take([path])
    Importer(database).take([path])
    assert rules_of(database, "Bo") == HARBOUR


def test_a_newer_copy_does_not_demote_the_instructors_class(school, database, tmp_path):
    Importer(database).take([saved(school, tmp_path / "a.3class")])
    Classes(database).save_copy(Classes(database).all()[0], is_taught_here=True)
    Importer(school).take([saved(database, tmp_path / "b.3class", when=2000)])
    assert [each.revision for each in Classes(school).taught_here()] == [2000]


def edited(change):
    def damage(packed):
        document = json.loads(gzip.decompress(packed))
        change(document)
        return gzip.compress(json.dumps(document).encode())

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda packed: b"", "damaged"),
        (lambda packed: packed[:-5], "damaged"),
        (lambda packed: packed[:-8] + bytes(4) + packed[-4:], "damaged"),
        (lambda packed: gzip.compress(b"[" * 100_000), "damaged"),
        (lambda packed: gzip.compress(bytes(2**20)) * 500, "limit of 2 MB"),
        (lambda packed: packed + bytes(3 * 2**20), "limit of 2 MB"),
        (edited(lambda file: file.update(format=2, roster=0)), "newer version"),
        (edited(lambda file: file["roster"].append(file["roster"][0])), "twice"),
        (edited(lambda file: file["roster"][1].update(name=" ")), "needs a name"),
        (edited(lambda file: file["class"].update(rules_document={"a": [[]] * 99999})), "larger"),
        (edited(lambda file: file["class"]["rules_document"].update(game="snap")), "snap"),
    ],
)
def test_a_bad_file_is_refused_whole_and_by_cause(school, database, tmp_path, damage, cause):
    path = saved(school, tmp_path / "a.3class")
    path.write_bytes(damage(path.read_bytes()))
    before = everything(database)
    tracemalloc.start()
    [refusal] = Importer(database).take([path]).refused
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert cause in refusal.removeprefix(str(path))
    assert peak < 20 * 2**20
    assert everything(database) == before
