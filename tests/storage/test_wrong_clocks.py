"""Old laptops wake up years ahead, or years behind."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from msgspec.structs import replace

from tests.house import DATA, house
from tests.playing import NOON, always, drill_set, store
from trainer.storage.database import backups
from trainer.storage.database.backup_order import made_on
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.ids import new_id
from trainer.storage.people.preferences import Preferences
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import attempts as log
from trainer.storage.records import tallies
from trainer.storage.records.activities import activities_of, save_activity
from trainer.storage.records.auditions import auditions_of, save_audition, stored_auditions
from trainer.storage.records.class_report import trainee_reports
from trainer.storage.records.class_results import unit_scores
from trainer.storage.records.rebuilding import rebuild_statistics
from trainer.storage.rules.library import RuleLibrary
from trainer.training.course.activities import ActivityRecord, Placement
from trainer.training.model.attempt import day_of, stamp
from trainer.training.runs.audition.result import AuditionResult, Ending

POKER = house("poker")
DAY, HOUR = timedelta(1), timedelta(hours=1)
AHEAD, BEHIND = NOON.replace(year=2040), NOON.replace(year=2001)


def work(database, at):
    """Three answers, an activity and an audition. Returns the id that they share."""
    run = drill_set(POKER, "qualify", length=3, natural=True)
    ana = store(database, "Ana", POKER, always("yes", run, at))
    save_activity(database, ana, ActivityRecord(run.id, "poker", Placement(), *stamp(at)))
    scores = (90, 600, 60, Ending.FINISHED, (), 0, 0, ())
    result = AuditionResult(run.id, new_id(), "poker", "Poker", "$", *stamp(at), *scores)
    save_audition(database, ana, result)
    return run.id


def orders(database):
    ana = Trainees(database).require("Ana")
    runs = list(dict.fromkeys(entry.attempt.run for entry in log.entries(database, ana)))
    return [
        runs,
        *([each.id for each in of(database, ana)] for of in (auditions_of, activities_of)),
    ]


def everything(database):
    tables = database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sorted(database.rows(f"SELECT * FROM {name}")) for (name,) in tables}


@pytest.fixture
def laptop(tmp_path):
    with closing(Database(tmp_path / "laptop")) as opened:
        yield opened


def carry(source, target, now):
    path = source.folder / "ana.3ct"
    export_progress(source, Trainees(source).all(), path)
    result = Importer(target, now=now).take([path])
    assert result.refused == []
    return result.notes


@pytest.mark.parametrize("wrong", [AHEAD, BEHIND])
def test_a_wrong_day_prunes_no_backup_and_is_the_newest_only_until_the_next(database, wrong):
    work(database, NOON)
    for day in range(12):
        backups.back_up_daily(database, NOON + day * DAY)
    before = backups.available(database.folder)
    backups.back_up_daily(database, wrong)
    assert backups.available(database.folder)[1:] == before
    backups.back_up_daily(database, NOON + 12 * DAY)
    newest_two = backups.available(database.folder)[:2]
    assert list(map(made_on, newest_two)) == [NOON + 12 * DAY, wrong]
    for day in range(13, 21):
        backups.back_up_daily(database, NOON + day * DAY)
    assert len(backups.available(database.folder)) < len(before) + 4  # thinning has begun again


def answers_in_backups(database):
    counts = []
    for backup in backups.available(database.folder):
        with closing(sqlite3.connect(backup)) as copy:
            counts.append(copy.execute("SELECT count(*) FROM attempts").fetchone()[0])
    return counts


@pytest.mark.parametrize("reset", [BEHIND, NOON])
def test_a_clock_that_resets_at_every_start_still_gets_backups(database, reset):
    Trainees(database).find_or_add("Ana")
    for seconds in (50, 70, 40, 90, 60, 30, 80, 20, 55, 65):  # from switching on to launching
        launch = reset + timedelta(seconds=seconds)
        backups.back_up_daily(database, launch)
        backups.back_up_daily(database, launch + timedelta(seconds=5))  # nothing is new
        work(database, reset + HOUR)
    assert answers_in_backups(database) == [27, 24, 21, 18, 15, 12, 9, 0]


def test_a_right_clock_gets_one_backup_a_day_however_often_the_trainer_opens(database):
    for hour in range(3):
        work(database, NOON + hour * HOUR)
        backups.back_up_daily(database, NOON + (hour + 0.5) * HOUR)
    assert answers_in_backups(database) == [3]


@pytest.mark.parametrize("is_listed", [True, False], ids=["this version's", "the release's"])
def test_copying_backups_changes_neither_their_order_nor_their_dates(database, is_listed):
    work(database, NOON)
    for at in (NOON, AHEAD, NOON + DAY):
        backups.back_up_daily(database, at)
    if not is_listed:
        (database.folder / "backups/order.json").unlink()
    for age, path in enumerate(sorted(database.folder.glob("backups/*"))):
        os.utime(path, (0, 1e9 - age))
    newest = backups.available(database.folder, NOON + 2 * DAY)[0]
    assert (newest.stem, str(made_on(newest).date())) == ("daily 2030-03-05", "2030-03-05")


@pytest.mark.parametrize("wrong", [AHEAD, BEHIND])
def test_work_keeps_its_order_on_its_own_computer_and_when_carried(database, laptop, wrong):
    done = [work(laptop, at) for at in (NOON, wrong, NOON + DAY)]
    carry(laptop, database, NOON + 2 * DAY)
    for each in (laptop, database):
        assert orders(each) == [done] * 3
        assert trainee_reports(each, POKER)[0].last_practice == (NOON + DAY).date()


def test_future_answers_are_not_in_the_last_seven_days(laptop):
    work(laptop, AHEAD)
    work(laptop, NOON)
    ana, today = Trainees(laptop).require("Ana"), day_of(NOON)
    assert tallies.scores(laptop, ana, POKER.rules, today - 6, today)["qualify"][1] == 3
    assert [day for day, *_ in tallies.daily(laptop, ana, None, today - 6, today)] == [today]
    assert tallies.scores(laptop, ana, POKER.rules)["qualify"][1] == 6


def test_a_future_day_does_not_stand_for_a_units_latest_answers(laptop):
    for at, length in ((NOON.replace(year=2999), 100), (NOON.replace(year=2025), 101)):
        run = drill_set(POKER, "qualify", length=length)
        ana = store(laptop, "Ana", POKER, always("yes", run, at))
    [scores] = unit_scores(laptop, POKER, [ana])
    assert sum(score.asked for score in scores.values()) == 101


def test_future_work_counts_as_done_when_imported_and_keeps_its_date(database, laptop):
    first = work(laptop, AHEAD)
    carry(laptop, database, NOON)
    second, third = work(database, NOON + DAY), work(laptop, NOON + 2 * DAY)
    carry(laptop, database, NOON + 3 * DAY)
    assert orders(database) == [[first, second, third]] * 3
    ana = Trainees(database).require("Ana")
    days = sorted(day for day, *_ in tallies.daily(database, ana))
    assert days == [day_of(NOON) + later for later in range(3)]
    assert day_of(auditions_of(database, ana)[0].time) == day_of(NOON)
    assert activities_of(database, ana)[0].day == day_of(NOON)
    assert next(log.entries(database, ana)).attempt.time == AHEAD
    assert stored_auditions(database, ana)[0][0].time == AHEAD


@pytest.mark.parametrize("here", [(AHEAD,), (AHEAD, NOON)], ids=["last", "put right since"])
def test_future_work_done_here_gives_way_to_later_work_from_elsewhere(database, laptop, here):
    done = [work(laptop, NOON - 5 * DAY), *(work(database, at) for at in (NOON - DAY, *here))]
    for day in (1, 4):
        done.append(work(laptop, NOON + day * DAY))
        carry(laptop, database, NOON + (day + 1) * DAY)
        assert trainee_reports(database, POKER)[0].last_practice == (NOON + day * DAY).date()
        done.append(work(database, NOON + (day + 2) * DAY))
    assert orders(database) == [done] * 3


def test_a_future_audition_that_the_release_stored_is_not_the_latest_after_upgrading(tmp_path):
    shutil.copy(DATA / "formats/database-1.sqlite3", tmp_path / "trainer.sqlite3")
    ahead = stamp(AHEAD)[0]
    with closing(sqlite3.connect(tmp_path / "trainer.sqlite3")) as released, released:
        later, owner, _utc_ms, *rest = released.execute("SELECT * FROM sittings").fetchone()
        rest[-1] = json.dumps(json.loads(rest[-1]) | {"id": "ahead", "utc_ms": ahead})
        released.execute(
            "INSERT INTO sittings VALUES (?, ?, ?, ?, ?)", ("ahead", owner, ahead, *rest)
        )
        # The release's sequence never ran backward, so answers given later stayed ahead.
        moved = "UPDATE attempts SET sequence = ? + rowid WHERE instr(id, ?) = 1"
        released.execute(moved, (ahead, later))
    with closing(Database(tmp_path)) as upgraded:
        history = auditions_of(upgraded, Trainees(upgraded).with_any_id([owner]))
        assert [each.id for each in history[-2:]] == ["ahead", later]


def test_importing_again_later_or_rebuilding_changes_nothing(database, laptop):
    for at in (NOON - DAY, AHEAD, BEHIND, NOON):
        work(laptop, at)
    Trainees(laptop).save_preferences(
        Trainees(laptop).require("Ana"), Preferences(), stamp(AHEAD)[0]
    )
    carry(laptop, database, NOON + HOUR)
    before = everything(database)
    assert carry(laptop, database, NOON + 9 * DAY) == []
    rebuild_statistics(database, Trainees(database).require("Ana"))
    assert everything(database) == before


def test_future_preferences_and_house_rules_give_way_to_later_ones(database, laptop):
    ana = Trainees(laptop).add("Ana")
    for at, now, name in ((AHEAD, NOON, "Old"), (NOON + DAY, NOON + 2 * DAY, "New")):
        RuleLibrary(laptop.folder).save(replace(POKER.rules, id="ours", name=name))
        Trainees(laptop).save_preferences(ana, Preferences("ours", place=name), stamp(at)[0])
        carry(laptop, database, now)
        assert Trainees(database).preferences(ana).place == name
        assert RuleLibrary(database.folder).find("ours").name == name


def test_whoever_was_opened_in_the_future_is_not_the_latest_for_ever(database):
    trainees = Trainees(database)
    for name, at in (("Ana", NOON.replace(year=2999)), ("Bo", NOON.replace(year=2025))):
        trainees.save_preferences(trainees.add(name), Preferences(), stamp(at)[0])
    assert trainees.last_opened().name == "Bo"


@pytest.mark.parametrize(
    ("at", "now", "said"),
    [
        (AHEAD, NOON, "Ana's work is dated 2040-03-04, which is in the future"),
        (BEHIND, NOON, "Ana's work is dated 2001-03-04, which is too long ago"),
        (NOON, BEHIND, "This computer says that today is 2001-03-04"),
    ],
)
def test_the_instructor_is_told_of_dates_that_cannot_be_right(database, laptop, at, now, said):
    work(laptop, at)
    [note] = carry(laptop, database, now)
    assert said in note


@pytest.mark.parametrize("now", [NOON - 9 * HOUR, BEHIND], ids=["time zone", "flat battery"])
def test_right_dates_survive_a_wrong_clock_here(database, laptop, now):
    work(laptop, NOON)
    carry(laptop, database, now)
    assert everything(database)["attempts"] == everything(laptop)["attempts"]


def file_from_the_year_2999(tmp_path):
    with closing(Database(tmp_path / "laptop")) as laptop:
        work(laptop, NOON.replace(year=2999))
        export_progress(laptop, Trainees(laptop).all(), tmp_path / "ana.3ct")
    return tmp_path / "ana.3ct"


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_command_line_tells_of_future_dates(command, tmp_path, flags):
    status, said, _errors = command("import", file_from_the_year_2999(tmp_path), *flags)
    assert status == 0
    assert "work is dated 2999-03-04, which is in the future" in said
