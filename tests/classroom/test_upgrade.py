"""A class as commit ba85110 stored it, carried on: two teaching computers, two laptops, a stick.

These files are never made again: every later version must read them as they are.
"""

import gzip
import hashlib
import json
import shutil

import pytest
from msgspec.structs import replace

from tests.classwork import begin_a_test
from tests.house import DATA
from tests.school import files_in, readable_in
from trainer.cli import main
from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.people.removing import remove_rows
from trainer.storage.rules.library import read_rule_file
from trainer.training.classroom.edits import Named

CLASS = DATA / "formats" / "class-2"
RELEASED = json.loads((CLASS / "figures.json").read_text("utf-8"))
ANA, BO, CY, DI, ED = (f"{name} Sample" for name in ("Ana", "Bo", "Cy", "Di", "Ed"))
HARBOUR = game_for(read_rule_file(CLASS / "office" / "rules" / "harbour.toml"))
ALL_WORK = {ANA: 48, BO: 30, CY: 15}


@pytest.fixture
def computers(school):
    shutil.copytree(CLASS, school.folder, dirs_exist_ok=True)
    return [school.computer(name) for name in RELEASED["answers"]]


@pytest.fixture
def sync(school, capsys):
    def run(name, *options, status=0):
        line = ["--data-dir", school.folder / name, "sync", school.stick, "--json", *options]
        assert main(list(map(str, line))) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if printed.out else printed.err

    return run


def test_each_computer_opens_whole(school, computers):
    for computer, answers in zip(computers, RELEASED["answers"].values(), strict=True):
        assert computer.answers() == {name: count for name, count in answers.items() if count}
    main(["--data-dir", str(school.folder / "office"), "export", str(school.folder / "all.csv")])
    exported = hashlib.sha256((school.folder / "all.csv").read_bytes()).hexdigest()
    assert exported == RELEASED["csv_sha256"]["office"]


def test_the_released_progress_and_class_files_import(school):
    new = school.computer("new")
    assert new.take(CLASS / "stick" / "Evening.3class", CLASS / "everyone.3ct").refused == []
    assert (new.answers(), new.members()) == ({ANA: 40, BO: 30}, [ANA, BO, CY, DI, ED])
    assert (new.school_class.rules, new.standing(ANA, 0).score) == (HARBOUR.rules, 100)


def test_a_laptop_holds_its_work_and_says_why_until_the_class_has_a_key(school, computers, sync):
    before = files_in(school.stick)
    result = sync("laptop-a")
    assert (result["sent"], result["keys"], files_in(school.stick)) == (0, {}, before)
    assert "has no key yet" in result["waiting"][0]


def test_until_then_its_exports_leave_the_test_out_and_say_so(computers, tmp_path):
    laptop, path = computers[2], tmp_path / "ana.3ct"
    exported = export_progress(laptop.database, [laptop.trainees.require(ANA)], path)
    assert (exported.attempts, ANA in exported.warning) == (38, True)
    assert b"audition" not in gzip.decompress(path.read_bytes())


def test_plain_hand_ins_are_collected_sealed_and_removed(school, computers, sync):
    office = computers[0]
    key = sync("office")["keys"]["Evening"]
    assert office.answers() == {ANA: 40, BO: 30, CY: 15}
    assert (list(school.stick.glob("*.3ct")), len(list(school.stick.glob("*.3class")))) == ([], 1)
    assert not any(words in readable_in(school.stick) for words in (b"overpaid", ED.encode()))
    assert [sync("office")[each] for each in ("sent", "received")] == [0, 0]
    assert school.laptop("new", key).answers() == office.answers()


@pytest.mark.parametrize(("first", "second"), [("office", "cover"), ("cover", "office")])
def test_the_class_carries_on_with_nothing_lost(school, computers, sync, first, second):
    office, cover, laptop_a, laptop_b = computers
    key = sync(first)["keys"]["Evening"]
    asked = sync(second)
    assert (asked["keys"], "give its class key" in asked["notes"][0]) == ({}, True)
    assert "not the key" in sync(second, "--key", "AAAA-AAAA-AAAA-AAAA-AAAA", status=2)
    sync(second, "--key", key)
    for name in ("laptop-a", "laptop-b", first, second, "laptop-a"):
        sync(name)
    standing = office.school_class
    assert standing == cover.school_class
    assert office.answers() == cover.answers() == ALL_WORK
    assert office.members() == laptop_a.members() == [ANA, BO, CY, DI]  # Ed had been deleted
    assert {each.id for each in standing.homework} == {"monday", "cover-day"}
    codes = {test.name: office.taught.code(test) for test in standing.tests}
    assert codes == {name: each[0] for name, each in RELEASED["codes"].items()}
    ticks = {each.name: each.ticks for each in standing.roll}
    assert ticks == {ANA: ("shuffle",), BO: ("cash",), CY: (), DI: ("voice",)}
    assert ("anasample", "badge 101") in cover.trainees.known_as(cover.trainees.require(ANA))

    with pytest.raises(InputError, match="opens none"):  # the spare code that Bo was given
        begin_a_test(laptop_b.database, CY, RELEASED["codes"]["Friday"][1])
    laptop_b.sit(BO, RELEASED["codes"]["Friday"][1], HARBOUR)
    laptop_a.sit(DI, RELEASED["codes"]["Final"][0], HARBOUR)
    school.sync(laptop_a, laptop_b, office)
    where = {test.name: index for index, test in enumerate(standing.tests)}
    assert (
        office.standing(BO, where["Friday"]).score
        == office.standing(DI, where["Final"]).score
        == 100
    )


def test_the_released_undo_file_still_brings_its_trainee_back(school, computers, sync):
    office, _cover, laptop_a, _laptop_b = computers
    sync("office")
    sync("laptop-a")
    office.take(*office.database.folder.glob("backups/deleted *.3ct"))
    school.sync(office, laptop_a, office)
    assert (office.answers()[ED], ED in laptop_a.members()) == (5, True)


def test_the_later_copy_of_the_class_stands_whichever_computer_makes_the_key(school, computers):
    office, cover, *_laptops = computers
    stored = office.school_class
    tests = tuple(replace(test, pass_mark=70) for test in stored.tests)
    office.classes.save(replace(stored, tests=tests, revision=2**52))
    cover.sync(school.stick)
    cover.taught.edit(Named("Night"))
    school.sync(cover)
    office.sync(school.stick, cover.taught.key.text)
    standing = office.school_class
    marks = {test.id: test.pass_mark for test in standing.tests}
    assert (standing.name, [marks[test.id] for test in tests]) == ("Night", [70] * len(tests))


def test_a_name_that_was_only_tidied_off_a_second_computer_stays_in_the_class(school, computers):
    office, cover, *_laptops = computers
    cover.database.rows("DELETE FROM settings WHERE name LIKE 'class file of %'")
    with cover.database.transaction() as connection:
        remove_rows(connection, cover.trainees.require(BO).id)
    office.sync(school.stick)
    cover.sync(school.stick, office.taught.key.text)
    school.sync(office)
    assert office.answers()[BO] == ALL_WORK[BO]
