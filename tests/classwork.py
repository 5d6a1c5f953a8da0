"""Homework done and tests sat, without a window."""

from random import Random

from tests.learner import Learner
from tests.playing import NOON, drill_set, store
from trainer.storage.classroom.teaching import TaughtClass, make_class
from trainer.storage.ids import new_id
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.assignments import assignments_of
from trainer.storage.records.auditions import auditions_of, save_audition
from trainer.storage.records.every_class import results_by_class
from trainer.training.classroom.set_work import SHIFT, ClassTest, Homework
from trainer.training.classroom.unlocking import read_code, unlock
from trainer.training.course.activities import DrillQuestions
from trainer.training.games.mistakes import MISTAKES
from trainer.training.model.attempt import day_of
from trainer.training.runs.audition.run import Audition


def a_class(database, rules, *names, title="Evening", instructor=""):
    taught = make_class(database, title, rules, instructor)
    with database.transaction():
        taught.enrol([Trainees(database).find_or_add(name) for name in names])
    return taught.standing


def set_a_test(database, school_class, *sections, day=None, length=0, name="Friday"):
    """Returns the test as it is stored, and the code that is read out."""
    draft = ClassTest(
        id=new_id(), name=name, day=day or day_of(NOON), sections=sections, length=length
    )
    taught = TaughtClass(database, school_class)
    taught.save_test(draft, Random(draft.id))
    test = taught.standing.tests[-1]
    return test, taught.code(test)


def begin_a_test(database, name, code, at=NOON):
    """As the Audition page does."""
    trainee = Trainees(database).require(name)
    offered = assignments_of(database, trainee).tests
    ids = [each for work in offered for each in work.trainee_ids]
    test, paper, code = unlock(read_code(code), [each.test for each in offered], ids)
    work = next(each for each in offered if each.test is test)
    history = auditions_of(database, trainee)
    return Audition(work.game, new_id(), work.spec(paper, code), at, history=history)


def sit_a_test(database, name, code, *, questions=None, at=NOON, learner=None):
    """All right, unless they walk out after so many `questions`. Returns the attempts."""
    run = begin_a_test(database, name, code, at)
    attempts = (learner or Learner(run.game)).play(run, questions)
    run.abandon()
    save_audition(database, Trainees(database).require(name), run.result())
    return attempts


def hold_a_class(database, game):
    """Ana is careful, Bo has a misunderstanding, and Cy has not started."""
    school_class = a_class(database, game.rules, "Ana", "Bo", "Cy")
    _test, code = set_a_test(database, school_class, "read", "payout", SHIFT, name="T1")
    homework = Homework(id="h", activities=(DrillQuestions("read", 10),), due=day_of(NOON))
    TaughtClass(database, school_class).save_homework(homework)
    learners = {"Ana": Learner(game), "Bo": Learner(game, MISTAKES["play-paid-on-miss"].beliefs[0])}
    for name, learner in learners.items():
        for drill in ("read", "payout"):
            learner.play(drill_set(game, drill, 1, length=25))
        store(database, name, game, learner.attempts)
        sit_a_test(database, name, code, learner=learner)


def class_results(database):
    [results] = results_by_class(database, Trainees(database).all(), NOON.date())
    return results
