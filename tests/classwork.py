"""Homework done and tests sat, without a window."""

from random import Random

from tests.learner import Learner
from tests.playing import NOON, drill_set, store
from trainer.engine.games import game_for
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.set_work import SetWork
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.auditions import auditions_of, save_audition
from trainer.storage.records.every_class import results_by_class
from trainer.training.audition.run import Audition
from trainer.training.classroom.papers import spec_of
from trainer.training.classroom.set_work import SHIFT, ClassTest, Homework
from trainer.training.classroom.unlocking import read_code, unlock
from trainer.training.course.activities import DrillQuestions
from trainer.training.mistakes import MISTAKES
from trainer.training.results.attempt import day_of


def a_class(database, rules, *names):
    classes, trainees = Classes(database), Trainees(database)
    return classes.enrol(classes.add("Evening", rules), map(trainees.find_or_add, names))


def set_a_test(database, school_class, *sections, day=None, length=0, name="Friday"):
    """Returns the test as it is stored, and its codes."""
    draft = ClassTest(
        id=new_id(), name=name, day=day or day_of(NOON), sections=sections, length=length
    )
    work = SetWork(database, school_class)
    work.save_test(draft, Random(draft.id))
    test = Classes(database).find(school_class.id).tests[-1]
    return test, [work.code(test, paper) for paper in range(len(test.locks))]


def sit_a_test(database, school_class, name, code, *, questions=None, at=NOON, learner=None):
    """All right, unless they walk out after so many `questions`. Returns the attempts."""
    game, trainee = game_for(school_class.rules), Trainees(database).require(name)
    code = read_code(code)
    test, paper = unlock(code, Classes(database).find(school_class.id).tests)
    history = auditions_of(database, trainee)
    run = Audition(game, new_id(), spec_of(game, test, paper, code), at, history=history)
    attempts = (learner or Learner(game)).play(run, questions)
    save_audition(database, trainee, run.result())
    return attempts


def hold_a_class(database, game):
    """Ana is careful, Bo has a misunderstanding, and Cy has not started."""
    school_class = a_class(database, game.rules, "Ana", "Bo", "Cy")
    _test, codes = set_a_test(database, school_class, "read", "payout", SHIFT, name="T1")
    homework = Homework(id="h", activities=(DrillQuestions("read", 10),), due=day_of(NOON))
    SetWork(database, school_class).save_homework(homework)
    learners = {"Ana": Learner(game), "Bo": Learner(game, MISTAKES["play-paid-on-miss"].beliefs[0])}
    for name, learner in learners.items():
        for drill in ("read", "payout"):
            learner.play(drill_set(game, drill, 1, length=25))
        store(database, name, game, learner.attempts)
        sit_a_test(database, school_class, name, codes[0], learner=learner)


def class_results(database):
    [results] = results_by_class(database, Trainees(database).all(), NOON.date())
    return results
