from datetime import timedelta
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.classwork import a_class, set_a_test, sit_a_test
from tests.house import house
from tests.learner import Learner
from tests.playing import NOON
from trainer.engine.errors import InputError
from trainer.storage.classroom.teaching import TaughtClass
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.activities import save_activity
from trainer.storage.records.assignments import assignments_of
from trainer.storage.records.auditions import auditions_of, save_audition, unseen_auditions
from trainer.storage.records.class_report import trainee_reports
from trainer.storage.records.marks import class_test_standings, homework_standings
from trainer.training.classroom.marks import Progress, homework_standing
from trainer.training.classroom.papers import sections_offered
from trainer.training.classroom.set_work import Homework
from trainer.training.classroom.unlocking import lock_for, read_code, unlock
from trainer.training.course.activities import ActivityRecord, DrillQuestions, Lesson
from trainer.training.model.attempt import day_of, stamp
from trainer.training.runs.audition.run import Audition
from trainer.training.runs.audition.spec import AuditionSpec
from trainer.training.runs.audition.wording import miss_notes
from trainer.training.runs.options import AuditionOptions

POKER = house("poker")
READ, CHIPS = DrillQuestions("read", 10), DrillQuestions("chips", 10)
HOMEWORK = Homework(id="tonight", activities=(READ, CHIPS), due=day_of(NOON), standard=80)
DAY = timedelta(1)


def go(activity, right, asked=10, at=NOON, homework="tonight"):
    return ActivityRecord(
        new_id(), "poker", activity, *stamp(at), 60, 60, right, asked, asked == 10, (), homework
    )


@pytest.mark.parametrize(
    ("records", "progress", "score", "is_late"),
    [
        ([], Progress.NOT_STARTED, None, False),
        (
            [go(READ, 10, homework=""), go(CHIPS, 9, homework="x")],
            Progress.NOT_STARTED,
            None,
            False,
        ),
        ([go(READ, 3, asked=4)], Progress.PARTLY_DONE, 75, False),
        ([go(READ, 9), go(READ, 10)], Progress.PARTLY_DONE, 100, False),
        ([go(READ, 9), go(CHIPS, 6)], Progress.DONE, 75, False),
        ([go(READ, 9), go(CHIPS, 6), go(CHIPS, 8, at=NOON + DAY)], Progress.DONE, 85, False),
        ([go(READ, 9), go(CHIPS, 9, at=NOON + DAY)], Progress.DONE, 90, True),
        ([go(READ, 9, at=NOON - 9000 * DAY), go(CHIPS, 7)], Progress.DONE, 80, False),
    ],
)
def test_homework_is_marked_by_the_best_go_at_each_activity(records, progress, score, is_late):
    standing = homework_standing(HOMEWORK, records, [])
    assert (standing.progress, standing.score, standing.is_late) == (progress, score, is_late)
    assert standing.is_below_standard == (score == 75)


def test_an_activity_that_is_set_twice_needs_two_goes():
    twice = replace(HOMEWORK, activities=(READ, READ))
    assert homework_standing(twice, [go(READ, 10)], []).left == [READ]
    assert homework_standing(twice, [go(READ, 10), go(READ, 6)], []).score == 80


def test_marks_come_back_in_a_progress_file(database, tmp_path):
    school_class = a_class(database, POKER.rules, "Ana")
    test, code = set_a_test(database, school_class, "read")
    sit_a_test(database, "Ana", code)
    ana = Trainees(database).require("Ana")
    for record in (go(READ, 9), go(CHIPS, 7)):
        save_activity(database, ana, record)
    export_progress(database, [ana], tmp_path / "ana.3ct")
    assert code not in msgspec.json.encode(auditions_of(database, ana)).decode()
    other = Database(tmp_path / "other")
    Importer(other).take([tmp_path / "ana.3ct"])
    [homework] = homework_standings(other, HOMEWORK, Trainees(other).all()).values()
    [sitting] = class_test_standings(other, test, Trainees(other).all()).values()
    other.close()
    assert (homework.progress, homework.score, homework.seconds) == (Progress.DONE, 80, 120)
    assert sitting.result.passed


def test_what_is_due_by_tomorrow_is_all_planned_and_the_rest_waits_for_time(database):
    work, today = TaughtClass(database, a_class(database, POKER.rules, "Ana")), day_of(NOON)
    gone = (Lesson("prime", 0), Lesson("hands", 99), DrillQuestions("juggling", 5))
    for name, days, extra in (("late", -1, ()), ("later", 5, ()), ("soon", 1, gone)):
        work.save_homework(Homework(id=name, activities=(READ, *extra, CHIPS), due=today + days))
    assigned = assignments_of(database, Trainees(database).require("Ana"))
    assert [item.homework for item in assigned.for_the_day(today, 0)] == ["soon"] * 2
    everything = [item.homework for item in assigned.for_the_day(today, 3600)]
    assert everything == ["soon", "soon", "later", "later", "late", "late"]


def test_a_typing_mistake_is_told_from_a_wrong_code(database):
    test, code = set_a_test(database, a_class(database, POKER.rules), "read")
    assert unlock(read_code(f" {code.lower().replace('-', ' ')}"), [test], []) == (test, 0, code)
    # 1·7 + 2·19 + 3·2 + 4·23 + 5·13 = 208, which is 22 more than a multiple of 31: the letter P.
    assert read_code("7kz qdp") == "7K2-QDP"
    for typed in ("7K2-QD9", "K72-QDP", "7K3-QDP", "7K2-QD?"):
        with pytest.raises(InputError, match="typing mistake"):
            read_code(typed)
    with pytest.raises(InputError, match="six letters"):
        read_code("7K2-QD")
    with pytest.raises(InputError, match="opens none of your tests"):
        unlock("7K2-QDP", [test], [])


def test_a_lock_means_tomorrow_what_it_meant_today():
    assert lock_for("test", "7K2-QDP") == "3d6f6faec9922edcbbc30f2e42090a8e"  # by OpenSSL


def test_only_a_change_of_questions_changes_the_code(database):
    school_class = a_class(database, POKER.rules)
    test, code = set_a_test(database, school_class, "read")
    work = TaughtClass(database, school_class)
    for changed, keeps in ((replace(test, name="Monday"), True), (replace(test, length=2), False)):
        work.save_test(changed, Random(1))
        [stored] = Classes(database).find(school_class.id).tests
        assert (work.code(stored) == code) == keeps


@pytest.mark.parametrize("rules", ["poker", "blackjack"])
def test_every_section_can_be_sat_and_has_a_score_of_its_own(database, rules):
    game = house(rules)
    school_class = a_class(database, game.rules, "Ana")
    _test, code = set_a_test(database, school_class, *sections_offered(game))
    sit_a_test(database, "Ana", code)
    [result] = auditions_of(database, Trainees(database).require("Ana"))
    *drills, _payouts, _procedure, _chip_work, _calls, _pace = result.sections
    assert [(each.right, each.asked) for each in drills] == [(5, 5)] * len(drills)
    assert len({each.id for each in result.sections}) == len(sections_offered(game)) + 4
    assert (result.passed, miss_notes(result)) == (True, ())


def test_the_first_sitting_counts_whatever_the_clock_says_until_it_is_voided(database):
    school_class = a_class(database, POKER.rules, "Ana", "Ben")
    test, code = set_a_test(database, school_class, "read", "chips")
    ana, ben = Trainees(database).all()

    def passed():
        [stored] = Classes(database).find(school_class.id).tests
        standings = class_test_standings(database, stored, [ana, ben]).values()
        return [each.result and each.result.passed for each in standings]

    def questions(name, code, **how):
        return [each.question for each in sit_a_test(database, name, code, **how)]

    begun = questions("Ana", code, questions=3)
    again = questions("Ana", code, at=NOON - DAY)
    assert passed() == [False, None]
    questions("Ben", code)
    assert again[:3] == begun
    taught = TaughtClass(database, school_class)
    taught.count_from(test, ana, 1)
    assert passed() == [None, True]
    assert not set(questions("Ana", taught.spare_code(test, ana, 1))) >= set(again)
    assert passed() == [True, True]
    taught.count_from(test, ana, 0)
    assert passed() == [False, True]
    assert unseen_auditions(database, ben, POKER.rules) == []  # it is no sign of being ready


def test_neither_a_repeat_nor_an_abandoned_audition_hides_the_real_one(database):
    ana = Trainees(database).add("Ana")

    def sit(seed, at, questions=None, seconds=2):
        spec = AuditionSpec(AuditionOptions(length=0), seed, 0)
        run = Audition(POKER, new_id(), spec, at, history=auditions_of(database, ana))
        Learner(POKER, seconds=seconds).play(run, questions)
        save_audition(database, ana, run.result())
        return run.result()

    failed = sit(1, NOON, seconds=60)
    repeats = [sit(1, NOON + DAY), sit(1, NOON - DAY)]
    sit(2, NOON + 2 * DAY, questions=1)
    assert [each.passed for each in (failed, *repeats)] == [False, True, True]
    assert trainee_reports(database, POKER)[0].audition == failed
