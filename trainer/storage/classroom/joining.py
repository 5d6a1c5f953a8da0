"""How a class comes onto a computer, and how a trainee takes their place in it."""

from pathlib import Path

from trainer.engine.errors import InputError
from trainer.engine.figures import number_text
from trainer.language import _, ngettext
from trainer.storage.classroom import class_files
from trainer.storage.classroom.applying_changes import follow, follow_changes, log_of
from trainer.storage.classroom.class_files import ClassFile
from trainer.storage.classroom.folder import HandInFolder
from trainer.storage.classroom.folder_index import FolderIndex
from trainer.storage.classroom.keys import PersonalCode
from trainer.storage.classroom.receiving import receive_changes
from trainer.storage.classroom.rekeying import move_to, was_handed_out_here
from trainer.storage.classroom.succession import Kinship, kinship
from trainer.storage.database.connection import Database
from trainer.storage.database.settings import save_setting, setting
from trainer.storage.exchange.packing import errors_naming
from trainer.storage.files import replacing
from trainer.storage.people.class_rules import give_class_rules
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import likeness
from trainer.storage.people.removing import absorb, remove_rows
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.pieces import trainees_with_work
from trainer.training.classroom.school_class import SchoolClass

_DECLINED = "said no"


def save_class_file(database: Database, school_class: SchoolClass, path: Path) -> None:
    with replacing(path) as file:
        signed = [each for _id, _about, each in log_of(database, school_class).signed()]
        file.write(class_files.file_of_changes(school_class, signed))


def is_started_again(database: Database, file: ClassFile) -> bool:
    """Says whether opening the file would move a class that is here to another key."""
    here = Classes(database).find(file.school_class.id)
    if here is None or not here.public_key:
        return False
    return kinship(file.school_class, here) in (Kinship.SUCCESSOR, Kinship.RIVAL)


def open_class_file(database: Database, file: ClassFile) -> tuple[SchoolClass, str]:
    """Takes in a class file. Returns the class as it now stands, and what happened, in words."""
    classes, arriving = Classes(database), file.school_class
    earlier = classes.find(arriving.id)
    if earlier and kinship(arriving, earlier) is Kinship.RIVAL:
        problem = _(
            "{file}: someone started the class {name} again without its key. "
            "If that was the instructor, open the file in the trainer's window"
        )
        raise InputError(problem.format(file=file.path, name=earlier.name))
    if earlier and kinship(arriving, earlier) is Kinship.OLDER:
        text = _("{file} is older than the class {name} on this computer. Nothing has changed.")
        return earlier, text.format(file=file.path.name, name=earlier.name)
    with database.transaction():
        with errors_naming(file.path, class_files.damaged()):
            standing = _take(database, file, earlier)
        if (folder := HandInFolder(file.path.parent)).is_within_reach:
            classes.hold(standing, folder=str(folder.path.resolve()))
            if standing.public_key:
                standing = receive_changes(database, standing, folder).school_class
    if standing.is_deleted:
        return standing, _("The instructor has deleted the class {name}.").format(
            name=standing.name
        )
    if standing == earlier:
        text = _("{file} has nothing new for the class {name}.")
        return standing, text.format(file=file.path.name, name=standing.name)
    count = len(standing.members)
    if earlier:
        text = ngettext(
            "Updated the class {name}: {count} trainee, under the rules {rules}.",
            "Updated the class {name}: {count} trainees, under the rules {rules}.",
            count,
        )
    else:
        text = ngettext(
            "Added the class {name}: {count} trainee, under the rules {rules}.",
            "Added the class {name}: {count} trainees, under the rules {rules}.",
            count,
        )
    return standing, text.format(
        name=standing.name, count=number_text(count), rules=standing.rules.title
    )


def _take(database: Database, file: ClassFile, earlier: SchoolClass | None) -> SchoolClass:
    arriving = file.school_class
    if not arriving.public_key:
        if earlier and earlier.revision == arriving.revision:
            return earlier
        follow(database, arriving)
        if was_handed_out_here(database, arriving):
            Classes(database).hold(arriving, is_taught_here=True)
        return arriving
    if earlier and earlier.public_key != arriving.public_key:
        return move_to(database, earlier, file)
    log_of(database, arriving).take_in(file.changes)
    return follow_changes(database, arriving)


def ask_to_join(database: Database, school_class: SchoolClass, trainee: Trainee) -> None:
    with database.transaction():
        Classes(database).note_applicant(school_class, trainee)
        give_class_rules(database, school_class, [trainee])


def checked_code(database: Database, trainee: Trainee, typed: str) -> PersonalCode:
    """Returns the code if it is this trainee's, in any class."""
    code = PersonalCode(typed)
    if not _classes_opened_by(database, trainee, code):
        problem = _("that is not {name}'s personal code: check each letter, or ask your instructor")
        raise InputError(problem.format(name=trainee.name))
    return code


def keep_personal_code(database: Database, trainee: Trainee, code: PersonalCode) -> None:
    """Stores a trainee's code, so that each sync brings their work from other computers."""
    rows = [
        (each.id, trainee.id, code.text) for each in _classes_opened_by(database, trainee, code)
    ]
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO personal_codes VALUES (?, ?, ?)", rows)


def _classes_opened_by(
    database: Database, trainee: Trainee, code: PersonalCode
) -> list[SchoolClass]:
    ids = Trainees(database).ids_of(trainee)
    members = ((each, each.member_with(ids)) for each in Classes(database).known())
    return [each for each, member in members if member and member.public_key == code.public_key]


def namesake_of(database: Database, trainee: Trainee) -> tuple[Trainee, Trainee] | None:
    """Returns a member and someone in no class who has their name, if this trainee is either."""
    classes, trainees = Classes(database), Trainees(database)
    placed = classes.in_any()
    loose = {
        likeness(each.name): each for each in classes.all_but_instructors() if each not in placed
    }
    for member in (each for school_class in classes.all() for each in school_class.roll):
        other = loose.get(likeness(member.name))
        found = other and trainees.with_any_id(member.ids)
        if not (other and found and trainee in (found, other)):
            continue
        if not was_declined(database, found.id, other.id):
            return found, other
    return None


def decline(database: Database, *ids: str) -> None:
    """Remembers a No to joining two trainees, or a class and a trainee, to ask it only once."""
    save_setting(database, " ".join((_DECLINED, *ids)), "yes")


def was_declined(database: Database, *ids: str) -> bool:
    return bool(setting(database, " ".join((_DECLINED, *ids))))


def take_earlier_practice(database: Database, member: Trainee, namesake: Trainee) -> Trainee:
    """Joins a member's record with what they did here before the class. Returns them."""
    classes = Classes(database)
    with database.transaction():
        absorb(database, member, namesake)
        for school_class in classes.joined_by(member):
            give_class_rules(database, school_class, [member])
            follow(database, school_class)  # which gives them back their name, with no number
    return Trainees(database).with_ids([member.id])[0]


def may_leave(database: Database, school_class: SchoolClass) -> bool:
    busy = trainees_with_work(database)
    return not any(each.id in busy for each in Classes(database).everyone_of(school_class))


def leave_class(database: Database, school_class: SchoolClass) -> None:
    """Takes a class off a computer where nobody in it has any work."""
    assert may_leave(database, school_class)
    classes = Classes(database)
    with database.transaction() as connection:
        names = classes.everyone_of(school_class)
        FolderIndex(database, school_class).forget()
        log_of(database, school_class).forget_what_was_set_aside()
        for table in ("class_changes", "applicants", "personal_codes", "rules_learnt"):
            connection.execute(f"DELETE FROM {table} WHERE class = ?", [school_class.id])
        connection.execute("DELETE FROM classes WHERE id = ?", [school_class.id])
        for trainee in set(names) - classes.in_any():
            remove_rows(connection, trainee.id)
