"""Two teaching computers and three laptops live through a random term, against a plain model.

The model knows only what was done: which answers were given, and which were deleted on purpose.
"""

import shutil
import tempfile
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random
from unittest import mock

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from msgspec.structs import replace

from tests.classwork import set_a_test
from tests.school import MONDAY, POKER, School, files_in, readable_in
from trainer.engine.errors import InputError
from trainer.storage.classroom import joining, rekeying
from trainer.storage.classroom.deleting import delete_trainee, merge_trainees
from trainer.storage.classroom.folder import HandInFolder, is_whole
from trainer.storage.classroom.teaching import rename_trainee
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.ids import new_id
from trainer.storage.records.derived import open_misses
from trainer.training.classroom import edits
from trainer.training.classroom.set_work import Homework
from trainer.training.course.activities import DrillQuestions
from trainer.training.games.mistakes import MISTAKES

TEACHERS, LAPTOPS = st.sampled_from([0, 1]), st.sampled_from([2, 3, 4])
ANY, PICK = st.sampled_from(range(5)), st.integers(0, 11)
CARELESS = MISTAKES["stake-included"].beliefs[0]


@contextmanager
def pulled_after(writes):
    """The stick goes in the middle of a sync, and leaves half a file."""
    add, left = HandInFolder.add, iter(range(writes))

    def failing(folder, name, content):
        if next(left, None) is None:
            add(folder, name, content[: len(content) // 2])
            raise InputError("the stick was pulled")
        return add(folder, name, content)

    with mock.patch.object(HandInFolder, "add", failing), suppress(InputError):
        yield


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.school = School(Path(tempfile.mkdtemp()))
        office = self.school.office(*(f"Trainee {letter}" for letter in "ABCD"))
        self.key = office.taught.key.text
        self.computers = [office, self.school.laptop("cover", self.key)]
        self.computers += [self.school.laptop(name) for name in "abc"]
        for computer in self.computers:
            computer.database.rows("PRAGMA synchronous = OFF")
        self.numbers, self.backups, self.undo_files = count(), {}, []
        self.given = {}  # by answer's id: the id of whoever gave it
        self.given_on = [set() for _computer in self.computers]
        self.codes_typed = [set() for _computer in self.computers]  # the ids that they belong to
        self.ever_deleted, self.secrets = set(), {self.key}
        self.homework, self.notes, self.test_codes, self.sittings = set(), {}, {}, {}
        self.in_the_folder, self.was_restored = {}, False

    def teardown(self):
        try:
            self.everyone_agrees_once_all_have_synced()
        finally:
            self.school.close()
            shutil.rmtree(self.school.folder)

    def someone(self, index, pick):
        computer = self.computers[index]
        members = computer.classes.joined_by
        here = [each for each in computer.trainees.all() if members(each)]
        return computer, here[pick % len(here)] if here else None

    def member(self, index, pick):
        computer = self.computers[index]
        members = computer.classes.members_of(computer.school_class)
        return computer, members[pick % len(members)] if members else None

    def note_given(self, index, trainee, attempts):
        self.given |= dict.fromkeys((each.id for each in attempts), trainee.id)
        self.given_on[index] |= {each.id for each in attempts}

    @rule(index=ANY, pick=PICK, answers=st.integers(1, 3))
    def practise(self, index, pick, answers):
        computer, trainee = self.someone(index, pick)
        if trainee:
            self.note_given(index, trainee, computer.practise(trainee.name, answers))

    @rule(index=LAPTOPS)
    def ask_to_join(self, index):
        computer = self.computers[index]
        late = computer.trainees.add(f"Late {next(self.numbers)}x")
        joining.ask_to_join(computer.database, computer.school_class, late)
        self.note_given(index, late, computer.practise(late.name, 1))

    @rule(index=TEACHERS)
    def admit(self, index):
        computer = self.computers[index]
        computer.taught.enrol(computer.classes.applicants_to(computer.school_class))

    @rule(index=TEACHERS)
    def set_work(self, index):
        computer, work = self.computers[index], new_id()
        activities = (DrillQuestions("read", 5),)
        computer.taught.save_homework(Homework(id=work, activities=activities, due=740_000))
        test, code = set_a_test(computer.database, computer.school_class, "payout")
        self.homework.add(work)
        self.test_codes[test.id] = code
        self.secrets.add(code)

    @precondition(lambda self: self.test_codes)
    @rule(index=LAPTOPS, pick=PICK)
    def sit_a_test(self, index, pick):
        computer, trainee = self.someone(index, pick)
        if trainee and (tests := computer.school_class.tests):
            test = tests[pick % len(tests)]
            attempts = computer.sit(trainee.name, self.test_codes[test.id], belief=CARELESS)
            self.note_given(index, trainee, attempts)
            self.sittings[attempts[0].run.partition(".")[0]] = test.id

    @rule(index=TEACHERS, pick=PICK, kind=st.sampled_from(["note", "void", "release", "rename"]))
    def edit(self, index, pick, kind):
        computer, trainee = self.member(index, pick)
        tests = computer.school_class.tests
        if trainee and kind == "note":
            note = f"Remark {next(self.numbers)}x"
            computer.taught.edit(edits.Noted(computer.taught.member(trainee).id, new_id(), note))
            computer.taught.tick(trainee, "shuffle", is_ticked=bool(pick % 2))
            self.notes[note] = trainee.id
            self.secrets.add(note)
        elif trainee and kind == "rename":
            rename_trainee(computer.database, trainee, f"Renamed {next(self.numbers)}x")
        elif trainee and tests and kind == "void":
            computer.taught.count_from(tests[pick % len(tests)], trainee, pick % 3)
        elif tests and kind == "release":
            computer.taught.edit(edits.AnswersReleased(tests[pick % len(tests)].id, True))

    @rule(index=TEACHERS, pick=PICK)
    def merge(self, index, pick):
        (computer, kept), (_same, other) = self.member(index, pick), self.member(index, pick + 1)
        if kept != other:
            merge_trainees(computer.database, kept, other)

    @rule(index=TEACHERS, pick=PICK)
    def delete(self, index, pick):
        computer, trainee = self.member(index, pick)
        if trainee:
            self.ever_deleted.update(computer.trainees.ids_of(trainee))
            held = self.answers_on(computer)
            theirs = {each for each, owner in held.items() if owner == trainee}
            self.undo_files.append((computer, delete_trainee(computer.database, trainee), theirs))

    @precondition(lambda self: self.undo_files)
    @rule()
    def undo_a_deletion(self):
        computer, path, theirs = self.undo_files.pop()
        assert computer.take(path).refused == []
        assert self.answers_on(computer).keys() >= theirs

    @rule(index=LAPTOPS, pick=PICK)
    def type_a_personal_code(self, index, pick):
        computer, trainee = self.member(index, pick)
        if trainee:
            member = computer.school_class.member_with(computer.trainees.ids_of(trainee))
            computer.type_code(trainee.name, self.computers[0].taught.key.code_for(member.id).text)
            self.codes_typed[index].add(member.id)

    @rule(index=ANY)
    def back_up_or_restore(self, index):
        if backup := self.backups.pop(index, None):
            self.computers[index].restore(backup)
            self.was_restored = True
        elif self.computers[index].trainees.all():  # a database of nobody is never backed up
            self.backups[index] = self.computers[index].back_up()

    @rule(index=ANY, years=st.sampled_from([-20, 0, 60]))
    def set_the_clock(self, index, years):
        # The 30 days for which a deletion can be undone go by the clock, and are tested elsewhere.
        if not self.ever_deleted:
            self.computers[index].now = MONDAY + timedelta(days=365 * years)

    @rule(index=ANY)
    def sync(self, index):
        self.computers[index].sync(self.school.stick)

    @rule(first=ANY, second=ANY)
    def carry_the_stick(self, first, second):
        for index in (first, second):
            self.sync(index)

    @rule(index=ANY, writes=st.integers(0, 2))
    def pull_the_stick(self, index, writes):
        with pulled_after(writes):
            self.sync(index)

    @rule()
    def replace_the_stick(self):
        """Not after a restore, when the stick may be the only place that has some work."""
        if not self.was_restored:
            self.school.replace_the_stick()
            self.in_the_folder = {}

    @staticmethod
    def answers_on(computer):
        people = computer.trainees.by_every_id()
        return {
            each: people[t]
            for each, t in computer.database.rows("SELECT id, trainee FROM attempts")
        }

    @invariant()
    def no_whole_file_is_changed_or_removed_but_by_a_deletion(self):
        now = files_in(self.school.stick)
        changed = {path for path in self.in_the_folder if now.get(path) != self.in_the_folder[path]}
        assert not changed or self.ever_deleted
        assert not changed & now.keys()
        self.in_the_folder = {
            p: c for p, c in now.items() if p.suffix == ".3class" or is_whole(p.name, c)
        }

    @invariant()
    def a_laptop_holds_only_work_done_on_it_or_brought_by_a_code(self):
        for index, computer in enumerate(self.computers[2:], 2):
            for answer, owner in self.answers_on(computer).items():
                has_the_code = self.codes_typed[index] & set(computer.trainees.ids_of(owner))
                assert answer in self.given_on[index] or has_the_code
            standing = computer.school_class
            assert not standing.codes
            assert not any(each.ticks or each.notes for each in standing.roll)

    def nothing_can_be_read_or_changed_without_the_key(self):
        readable = readable_in(self.school.stick)
        assert [each for each in (*self.secrets, *self.given) if each.encode() in readable] == []
        for computer in self.computers[2:]:
            shut = {test.id for test in computer.school_class.tests if not test.is_released}
            hidden = tuple(sitting for sitting, test in self.sittings.items() if test in shut)
            export = self.school.folder / "export"
            export.mkdir(exist_ok=True)
            export_progress(computer.database, computer.trainees.all(), export / "all.3ct")
            assert [each for each in hidden if each.encode() in readable_in(export)] == []
            for trainee in computer.classes.members_of(computer.school_class):
                misses = open_misses(computer.database, trainee, POKER.rules, 1000)
                assert not any(each.attempt.id.startswith(hidden) for each in misses)
                with pytest.raises(InputError):
                    delete_trainee(computer.database, trainee)
            if self.answers_on(computer):
                assert not rekeying.may_make_a_key(computer.database, computer.school_class)

    def everyone_agrees_once_all_have_synced(self):
        order = Random(len(self.given)).sample(self.computers, 5)
        for computer in order * 4:
            computer.sync(self.school.stick)
        before = files_in(self.school.stick), [each.dump() for each in self.computers]
        again = [computer.sync(self.school.stick) for computer in reversed(order)]
        assert {(each.sent, each.received) for each in again} == {(0, 0)}
        assert (files_in(self.school.stick), [each.dump() for each in self.computers]) == before

        office, new = self.computers[0], self.school.laptop("new", self.key)
        standing = office.school_class
        public = tuple(replace(each, ticks=(), notes={}, listings=()) for each in standing.roll)
        assert [each.school_class for each in (self.computers[1], new)] == [standing] * 2
        for laptop in self.computers[2:]:
            assert laptop.school_class == replace(standing, roll=public, codes={})
        assert {each.id for each in standing.homework} == self.homework
        assert {test.id: new.taught.code(test) for test in standing.tests} == self.test_codes

        def owners(computer):
            held = self.answers_on(computer)
            return {
                each: frozenset(computer.trainees.ids_of(owner)) for each, owner in held.items()
            }

        collected = owners(new)
        assert owners(office) == owners(self.computers[1]) == collected
        for answer, giver in self.given.items():
            member = standing.member_with([giver])
            if giver in standing.gone:
                assert not any(answer in self.answers_on(each) for each in self.computers)
            elif self.ever_deleted.isdisjoint(member.ids if member else [giver]):
                assert giver in collected[answer]
        for note, about in self.notes.items():
            member = standing.member_with([about])
            if member and self.ever_deleted.isdisjoint(member.ids):
                assert note in member.notes.values()
        for member in (each for each in standing.roll if each.id in standing.members):
            own = self.school.laptop(f"home of {member.id}")
            own.type_code(
                own.trainees.with_any_id(member.ids).name, new.taught.key.code_for(member.id).text
            )
            own.sync(self.school.stick)
            assert owners(own) == {a: ids for a, ids in collected.items() if member.id in ids}
        self.nothing_can_be_read_or_changed_without_the_key()


TestAnyTerm = Term.TestCase
TestAnyTerm.settings = settings(
    max_examples=12,
    stateful_step_count=40,
)
