"""Sets, changes and removes a class's homework and tests."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.database.connection import Database
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.training.classroom.school_class import MOST_SET, SchoolClass
from trainer.training.classroom.set_work import ClassTest, Homework
from trainer.training.classroom.unlocking import lock_for, new_codes

_Work = TypeVar("_Work", Homework, ClassTest)


class SetWork:
    def __init__(self, database: Database, school_class: SchoolClass) -> None:
        self._database, self._classes, self._class = database, Classes(database), school_class

    @property
    def _stored(self) -> SchoolClass:
        return self._classes.find(self._class.id) or self._class

    def save_homework(self, homework: Homework) -> None:
        self._classes.change(self._class, homework=_with(self._stored.homework, homework))

    def remove_homework(self, homework: Homework) -> None:
        self._classes.change(self._class, homework=_without(self._stored.homework, homework))

    def save_test(self, test: ClassTest, rng: Random) -> None:
        """Other questions get other codes, so that an older class file cannot set the old ones."""
        with self._database.transaction() as connection:
            tests = self._stored.tests
            if not any(each.id == test.id and _asks(each) == _asks(test) for each in tests):
                codes = new_codes(rng)
                test = replace(test, locks=tuple(lock_for(test.id, code) for code in codes))
                values = (test.id, " ".join(codes))
                connection.execute("INSERT OR REPLACE INTO test_codes VALUES (?, ?)", values)
            self._classes.change(self._class, tests=_with(tests, test))

    def remove_test(self, test: ClassTest) -> None:
        """Its codes stay, in case a class file brings it back."""
        self._classes.change(self._class, tests=_without(self._stored.tests, test))

    def code(self, test: ClassTest, paper: int) -> str | None:
        """None unless the test was set on this computer. Codes never go into a class file."""
        rows = self._database.rows("SELECT codes FROM test_codes WHERE test = ?", [test.id])
        codes = (code for (text,) in rows for code in text.split()[paper : paper + 1])
        return next((code for code in codes if lock_for(test.id, code) in test.locks), None)

    def count_from(self, test: ClassTest, trainee: Trainee, paper: int) -> None:
        """Voids this trainee's sittings of any earlier paper. With 0, none is void.

        The class file has the lock of every paper already, so it stays as good as it was.
        """
        before, ids = self._stored, Trainees(self._database).ids_of(trainee)
        tests = before.tests
        test = next((each for each in tests if each.id == test.id), test)
        voided = {each: first for each, first in test.voided.items() if each not in ids}
        if paper:
            voided |= dict.fromkeys(ids, paper)
        with self._database.transaction():
            after = self._classes.change(before, tests=_with(tests, replace(test, voided=voided)))
            if self._classes.revision_handed_out(before) == before.revision:
                self._classes.note_handed_out(after)


def _asks(test: ClassTest) -> tuple[object, ...]:
    return set(test.sections), test.length, test.pass_mark


def _with(work: Sequence[_Work], one: _Work) -> tuple[_Work, ...]:
    by_id = {each.id: each for each in work} | {one.id: one}
    if len(by_id) > MOST_SET:
        # Translators: homework, or tests.
        problem = _("a class can hold {most} of these: remove an old one first")
        raise InputError(problem.format(most=MOST_SET))
    return tuple(by_id.values())


def _without(work: Sequence[_Work], one: _Work) -> tuple[_Work, ...]:
    return tuple(each for each in work if each.id != one.id)
