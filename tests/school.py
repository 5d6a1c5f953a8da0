"""Computers that share nothing but a hand-in folder."""

import gzip
import re
import shutil
from base64 import b64decode
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime

import pytest

from tests.classwork import a_class, sit_a_test
from tests.house import house
from tests.learner import Learner
from tests.playing import drill_set, store
from trainer.storage.classroom import joining
from trainer.storage.classroom.keys import ClassKey
from trainer.storage.classroom.sync import Sync
from trainer.storage.classroom.teaching import TaughtClass
from trainer.storage.database.connection import Database
from trainer.storage.database.restoring import restore
from trainer.storage.exchange.importing import Importer
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.marks import class_test_standings

POKER = house("poker")
MONDAY = datetime(2026, 11, 2, 9, tzinfo=UTC)
NAMES = ("Ana Alpha", "Bo Beta", "Cy Gamma")


class Computer:
    def __init__(self, database):
        self.database, self.now = database, MONDAY
        self.trainees, self.classes = Trainees(database), Classes(database)

    @property
    def school_class(self):
        return self.classes.known()[0]

    @property
    def taught(self):
        return TaughtClass(self.database, self.school_class)

    def sync(self, folder, key=None):
        return Sync(self.database, self.now).with_folder(folder, key and ClassKey(key))

    def take(self, *paths):
        return Importer(self.database, now=self.now).take(paths)

    def practise(self, name, count, game=POKER):
        learner = Learner(game)
        learner.now = self.now
        attempts = learner.play(drill_set(game, "qualify", length=count))
        self.trainees.require(name)
        store(self.database, name, game, attempts)
        self.now = learner.now
        return attempts

    def sit(self, name, code, game=POKER, belief=None, **how):
        learner = Learner(game, belief) if belief else Learner(game)
        learner.now = self.now
        attempts = sit_a_test(self.database, name, code, at=self.now, learner=learner, **how)
        store(self.database, name, game, attempts)
        self.now = learner.now
        return attempts

    def type_code(self, name, typed):
        trainee = self.trainees.require(name)
        code = joining.checked_code(self.database, trainee, typed)
        joining.keep_personal_code(self.database, trainee, code)

    def code_of(self, name):
        return self.taught.personal_code(self.trainees.require(name))

    def answers(self):
        """By name, for those who have any."""
        query = "SELECT name, count(*) FROM attempts JOIN trainees ON trainees.id = trainee"
        return dict(self.database.rows(f"{query} GROUP BY name"))

    def members(self):
        return [each.name for each in self.classes.members_of(self.school_class)]

    def standing(self, name, test=-1):
        trainee, test = self.trainees.require(name), self.school_class.tests[test]
        return class_test_standings(self.database, test, [trainee])[trainee.id]

    def back_up(self):
        path = self.database.folder / "backups" / f"{new_id()}.sqlite3"
        self.database.copy_to(path)
        return path

    def restore(self, backup):
        restore(self.database, backup, self.now)

    def dump(self):
        """All that it stores, but for when it last synced."""
        self.database.rows("UPDATE classes SET synced_ms = 0")
        return list(self.database.connection.iterdump())


class School(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.stick = folder, folder / "stick"
        self.stick.mkdir(exist_ok=True)

    def computer(self, name):
        return Computer(self.enter_context(closing(Database(self.folder / name))))

    def office(self, *names, rules=POKER.rules):
        """The computer that has made a class, and has put it in the folder."""
        office = self.computer("office")
        a_class(office.database, rules, *(names or NAMES), instructor="Ms Lee")
        office.sync(self.stick)
        return office

    def laptop(self, name="laptop", key=None):
        laptop = self.computer(name)
        laptop.sync(self.stick, key)
        return laptop

    def sync(self, *computers):
        for computer in computers:
            result = computer.sync(self.stick)
            assert (result.problems, result.waiting) == ([], [])

    def replace_the_stick(self):
        shutil.rmtree(self.stick)
        self.stick.mkdir()


@pytest.fixture
def school(tmp_path):
    with School(tmp_path) as opened:
        yield opened


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def readable_in(folder):
    """Every byte that can be had with no key: names, contents, and whatever unpacks."""
    found = []
    for path, content in files_in(folder).items():
        found += [str(path.relative_to(folder)).encode(), content]
        with suppress(OSError, EOFError):
            found.append(unpacked := gzip.decompress(content))
            found += _base64_in(unpacked)
    return b"\n".join(found)


def _base64_in(text):
    return [b64decode(each) for each in re.findall(rb'"((?:[\w+/]{4}){20,}[\w+/=]{4})"', text)]
