"""Takes a class file's class, trainees and rules onto this computer."""

from pathlib import Path

from trainer.engine.figures import number_text
from trainer.engine.rules.house import Rules
from trainer.language import _, ngettext
from trainer.storage.database.connection import Database
from trainer.storage.exchange.class_files import Member, read_class_file
from trainer.storage.exchange.hand_in_folder import HandInFolder
from trainer.storage.people.class_rules import put_under_rules, rules_here, says_the_same
from trainer.storage.people.classes import Classes
from trainer.storage.people.names import name_key
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.training.classroom.school_class import SchoolClass


def open_class_file(
    database: Database, path: Path, rules_to_save: list[Rules]
) -> tuple[SchoolClass, str]:
    """Returns the class as it now stands here, and what happened, in words."""
    file, classes = read_class_file(path), Classes(database)
    arriving, earlier = file.school_class, classes.find(file.school_class.id)
    HandInFolder(database).notice(path.parent)
    if earlier and arriving.revision < earlier.revision:
        text = _("{file} is older than the class {name} on this computer. Nothing has changed.")
        return earlier, text.format(file=path.name, name=earlier.name)
    if earlier and arriving.revision == earlier.revision:
        text = _("The class {name} is already up to date. Nothing has changed.")
        return earlier, text.format(name=earlier.name)

    has_same_rules = earlier and says_the_same(earlier.rules, arriving.rules)
    settled = set(classes.members_of(earlier)) if earlier and has_same_rules else set()
    members = _members_here(Trainees(database), file.roster)
    classes.save_copy(arriving, is_taught_here=classes.revision_handed_out(arriving) is not None)
    rules = rules_here(database, arriving, earlier, rules_to_save)
    put_under_rules(database, (each for each in members if each not in settled), rules)
    rules_to_save.append(rules)
    if earlier:
        text = ngettext(
            "Updated the class {name}: {count} trainee, under the rules {rules}.",
            "Updated the class {name}: {count} trainees, under the rules {rules}.",
            len(members),
        )
    else:
        text = ngettext(
            "Added the class {name}: {count} trainee, under the rules {rules}.",
            "Added the class {name}: {count} trainees, under the rules {rules}.",
            len(members),
        )
    return arriving, text.format(
        name=arriving.name, count=number_text(len(members)), rules=rules.title
    )


def _members_here(trainees: Trainees, roster: list[Member]) -> list[Trainee]:
    """Each is found by id, or else by name, so that practice from before the class is kept."""
    by_id = {member: trainees.with_any_id(member.ids) for member in roster}
    claimed = {found.id for found in by_id.values() if found}
    for member, found in by_id.items():
        if found and found.name != member.name:  # the instructor has corrected it
            is_free = name_key(found.name) == name_key(member.name) or not trainees.named(
                member.name
            )
            if is_free:
                trainees.rename(found, member.name)
    for member, found in by_id.items():
        owner = found or trainees.answering_to(member.name)
        if owner is None or (not found and owner.id in claimed):
            owner = trainees.add(trainees.unused_name(member.name), member.ids[0])
        claimed.add(owner.id)
        trainees.add_ids(owner, member.ids)
    return [each for each in trainees.all() if each.id in claimed]
