"""How a class gets its key on a computer, changes it, and gives it up.

Whatever a teaching computer had before is kept as unsigned edits, until it has the key.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from trainer.engine.errors import InputError
from trainer.language import _
from trainer.storage.classroom.applying_changes import follow_changes, log_of
from trainer.storage.classroom.changes import ChangeLog
from trainer.storage.classroom.class_files import ClassFile
from trainer.storage.classroom.erasing import erase_leftovers, note_deletion, undo_files
from trainer.storage.classroom.folder_index import FolderIndex
from trainer.storage.classroom.keys import ClassKey
from trainer.storage.classroom.parcels import address, hold, seal
from trainer.storage.database.connection import Database
from trainer.storage.database.settings import setting
from trainer.storage.exchange.packing import errors_naming
from trainer.storage.exchange.progress_reader import ProgressFile
from trainer.storage.people.class_rules import says_the_same
from trainer.storage.people.classes import Classes, HeldHere
from trainer.storage.people.removing import remove_rows
from trainer.storage.people.trainees import Trainees
from trainer.storage.records.marks import rules_first_sat_under
from trainer.storage.records.pieces import trainees_with_work
from trainer.storage.records.ticks import take_ticks
from trainer.storage.rules.library import RuleLibrary
from trainer.training.classroom.edits import Edit, StartedAgain, Ticked, edits_making
from trainer.training.classroom.school_class import Member, Presence, SchoolClass
from trainer.training.classroom.set_work import ClassTest
from trainer.training.classroom.unlocking import lock_for


def may_make_a_key(database: Database, school_class: SchoolClass) -> bool:
    """Says whether a key may be made here. On a trainee's laptop it would open classmates' work."""
    classes, busy = Classes(database), trainees_with_work(database)
    is_empty = not any(each.id in busy for each in classes.everyone_of(school_class))
    return classes.held_for(school_class).is_taught_here or is_empty


def was_handed_out_here(database: Database, school_class: SchoolClass) -> bool:
    """Says whether this computer saved the class's file before it had a key."""
    return bool(setting(database, f"class file of {school_class.id}"))


def make_key(database: Database, school_class: SchoolClass) -> SchoolClass:
    """Gives a class its first key, or starts it again with another. Returns it as it then is."""
    if not may_make_a_key(database, school_class):
        raise InputError(
            _("trainees have work on this computer: start the class again on another one")
        )
    classes, key = Classes(database), ClassKey.new()
    with database.transaction():
        changed = list(edits_making(_all_that_is_known(database, school_class)))
        if school_class.public_key:
            changed.append(_restart(classes.held_for(school_class), school_class, key))
        else:
            _keep_edited_rule_file(database, school_class)
        _leave_key(database, school_class)
        classes.hold(school_class, is_taught_here=True, class_key=key.text)
        ChangeLog(database, school_class.id, key.public_key, key).add(changed)
        return sign_what_waits(database, replace(school_class, public_key=key.public_key))


def _restart(held: HeldHere, school_class: SchoolClass, new_key: ClassKey) -> StartedAgain:
    earlier = (*school_class.earlier_keys, school_class.public_key, *held.refused_keys.split())
    if not held.class_key:
        return StartedAgain(earlier)
    consent = school_class.public_key, ClassKey(held.class_key).consent_to(new_key)
    return StartedAgain(earlier, (*school_class.consents, consent))


def give_first_key(
    database: Database, school_class: SchoolClass, files: Iterable[ClassFile]
) -> SchoolClass:
    """Makes a class's key. It gains whatever is newer in the folder's copy."""
    with database.transaction():
        school_class = Classes(database).find(school_class.id) or school_class
        if school_class.public_key:  # another process was quicker
            return school_class
        keyed = make_key(database, school_class)
        for copy in (each.school_class for each in files if each.school_class.id == keyed.id):
            if not copy.public_key and copy.revision > school_class.revision:
                tests = tuple(_with_its_rules(database, copy, test) for test in copy.tests)
                log_of(database, keyed).keep_unsigned(edits_making(replace(copy, tests=tests)))
                keyed = sign_what_waits(database, keyed)
    return keyed


def move_to(database: Database, school_class: SchoolClass, file: ClassFile) -> SchoolClass:
    """Takes up the key of a class file. Anyone here whom it lacks asks to join."""
    classes, arriving = Classes(database), file.school_class
    with database.transaction():
        members = classes.members_of(school_class)
        if classes.held_for(school_class).is_taught_here:
            ours = edits_making(_all_that_is_known(database, school_class))
            log_of(database, school_class).keep_unsigned(ours)
        _leave_key(database, school_class)
        busy = trainees_with_work(database)
        for trainee in (each for each in members if each.id in busy):
            classes.note_applicant(school_class, trainee)
        log_of(database, arriving).take_in(file.changes)
        return follow_changes(database, arriving)


def refuse_key(database: Database, school_class: SchoolClass, file: ClassFile) -> None:
    classes = Classes(database)
    refused = {*classes.held_for(school_class).refused_keys.split(), file.school_class.public_key}
    classes.hold(school_class, refused_keys=" ".join(sorted(refused)))


def enter_key(database: Database, school_class: SchoolClass, key: ClassKey) -> SchoolClass:
    if key.public_key != school_class.public_key:
        problem = _("that is not the key of the class {name}: check each letter")
        raise InputError(problem.format(name=school_class.name))
    with database.transaction():
        # The rule file is found afresh, since a trainee may have edited this computer's.
        Classes(database).hold(school_class, is_taught_here=True, class_key=key.text, rules_file="")
        log_of(database, school_class).read_again()
        return sign_what_waits(database, school_class)


def sign_what_waits(database: Database, school_class: SchoolClass) -> SchoolClass:
    """Adds what this computer kept from before it had the key, and any ticks from an old file."""
    log = log_of(database, school_class)
    with database.transaction():
        log.sign_what_waits()
        standing = follow_changes(database, school_class)
        if ticks := list(_old_ticks(database, standing)):
            log.keep_unsigned(ticks)
            log.sign_what_waits()
            standing = follow_changes(database, standing)
    return standing


def stop_teaching_once_synced(
    database: Database, school_class: SchoolClass, synced: Iterable[SchoolClass], now: datetime
) -> None:
    standing = next((each for each in synced if each.id == school_class.id), None)
    if standing is None:
        problem = _("the class could not be put in the hand-in folder, so the key is still here")
        raise InputError(problem)
    stop_teaching(database, standing)
    erase_leftovers(database, now)


def stop_teaching(database: Database, school_class: SchoolClass) -> None:
    """Removes the key, and the work of everyone who has not taken their name on this computer.

    Work that the folder lacks stays, so sync first.
    """
    classes, index = Classes(database), FolderIndex(database, school_class)
    with database.transaction() as connection:
        had_key = classes.has_key(school_class)
        classes.hold(school_class, is_taught_here=False, class_key="")
        log_of(database, school_class).drop_unsigned()
        if not had_key:
            return
        log_of(database, school_class).read_again()
        others = (each for each in classes.all() if each.id != school_class.id)
        staying = {trainee.id for each in others for trainee in classes.everyone_of(each)}
        staying.update(each for (each,) in database.rows("SELECT trainee FROM name_locks"))
        for trainee in (
            each for each in classes.everyone_of(school_class) if each.id not in staying
        ):
            member_id, member_key = address(database, school_class, trainee)
            if not index.work_lacking(trainee, member_id, has_a_code=bool(member_key)):
                ids = Trainees(database).ids_of(trainee)
                index.forget(ids)
                remove_rows(connection, trainee.id)
                note_deletion(database, erasing=ids)
        _seal_undo_files(database, school_class)
        follow_changes(database, school_class)


def _seal_undo_files(database: Database, school_class: SchoolClass) -> None:
    """Seals or removes undo files, so no classmate can read a deleted or merged trainee's work."""
    on_the_roll = {each for member in school_class.roll for each in member.ids}
    for path in undo_files(database.folder):
        with suppress(InputError), errors_naming(path, ""):
            people = ProgressFile(path).people
            ids = {each for person in people for each in person.ids}
            deleted = ids & school_class.gone.keys()
            if deleted and len(people) == 1:
                hold(database, seal(school_class, min(deleted), "", path.read_bytes()))
            if deleted or ids & on_the_roll:
                path.unlink()
    note_deletion(database, erasing=school_class.gone)


def _leave_key(database: Database, school_class: SchoolClass) -> None:
    log_of(database, school_class).drop_signed()
    log_of(database, school_class).forget_what_was_set_aside()
    FolderIndex(database, school_class).forget()
    Classes(database).hold(school_class, class_key="", synced_ms=0)
    database.connection.execute("DELETE FROM personal_codes WHERE class = ?", [school_class.id])


def _keep_edited_rule_file(database: Database, school_class: SchoolClass) -> None:
    """Ties the class to its rule file even if that was edited, so that the edit is followed."""
    library, rules = RuleLibrary(database.folder), school_class.rules
    is_here_as_it_is = any(says_the_same(each, rules) for each in library.listing()[0])
    if not is_here_as_it_is and (edited := library.own(rules.id)) and edited.game == rules.game:
        Classes(database).hold(school_class, rules_file=rules.id)


def _all_that_is_known(database: Database, school_class: SchoolClass) -> SchoolClass:
    """Returns the class with what format 1 kept beside it: names, badges, codes and deletions."""
    if school_class.public_key:
        return school_class
    trainees, roll, gone = Trainees(database), {}, {}
    for member_id in school_class.members:
        if (trainee := trainees.with_any_id([member_id])) is None:
            gone[member_id] = Presence.DELETED
        elif trainee not in roll:
            ids = tuple(dict.fromkeys([member_id, *trainees.ids_of(trainee)]))
            roll[trainee] = Member(
                ids, trainee.name, "", listings=tuple(trainees.known_as(trainee))
            )
    if not was_handed_out_here(database, school_class):  # so a deletion only tidied this computer
        gone.clear()
    codes = {
        lock_for(test.id, code): code
        for test in school_class.tests
        for (text,) in database.rows("SELECT codes FROM test_codes WHERE test = ?", [test.id])
        for code in text.split()
    }
    tests = tuple(_with_its_rules(database, school_class, test) for test in school_class.tests)
    return replace(school_class, roll=tuple(roll.values()), gone=gone, codes=codes, tests=tests)


def _with_its_rules(database: Database, school_class: SchoolClass, test: ClassTest) -> ClassTest:
    sat_under = rules_first_sat_under(database, test)
    rules_id, document = sat_under or (school_class.rules_id, school_class.rules_document)
    return replace(test, rules_id=rules_id, rules_document=document)


def _old_ticks(database: Database, school_class: SchoolClass) -> Iterator[Edit]:
    trainees = Trainees(database)
    for trainee in Classes(database).everyone_of(school_class):
        if member := school_class.member_with(trainees.ids_of(trainee)):
            ticked = take_ticks(database, trainee, school_class.id)
            yield from (Ticked(member.id, point, True) for point in ticked)
