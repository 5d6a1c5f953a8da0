"""Puts a class's trainees under its rules."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from trainer.engine.rules.documents import rules_from_document
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.ids import new_id
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.rules.library import BUILT_IN, RuleLibrary, is_built_in, is_reserved
from trainer.training.classroom.school_class import SchoolClass


def says_the_same(rules: Rules, other: Rules) -> bool:
    return replace(rules, id=other.id) == other


def rules_here(
    database: Database, school_class: SchoolClass, earlier: SchoolClass | None = None
) -> Rules:
    """Returns the class's rules under the id that they have here, or can safely be given.

    They take the place of the rules of the `earlier` copy, unless another class has those too.
    No other rule file is ever replaced.
    """
    rules, library = school_class.rules, RuleLibrary(database.folder)
    if is_built_in(rules):
        return rules
    own = [each for each in library.listing()[0] if not is_built_in(each)]
    own.sort(key=lambda each: each.id != rules.id)
    if same := next((each for each in own if says_the_same(each, rules)), None):
        return same
    others = [each for each in Classes(database).all() if each.id != school_class.id]
    if earlier and earlier.rules_id == rules.id:
        is_shared = any(says_the_same(each.rules, earlier.rules) for each in others)
        outdated = [each for each in own if says_the_same(each, earlier.rules)]
        if outdated and not is_shared:
            return replace(rules, id=outdated[0].id)
    taken = {*BUILT_IN, *(each.id.lower() for each in own)}
    rules_id = rules.id
    if is_reserved(rules_id) or not library.can_hold(rules_id) or library.has(rules_id):
        rules_id = library.unused_id(rules_id)
    while rules_id.lower() in taken:
        rules_id = library.unused_id(f"{rules_id[:8]} {new_id()[:6]}")
    return replace(rules, id=rules_id)


def put_under_rules(database: Database, members: Iterable[Trainee], rules_id: str) -> None:
    trainees = Trainees(database)
    with database.transaction():
        for member in members:
            preferences = replace(trainees.preferences(member), rules=rules_id)
            trainees.save_preferences(member, preferences, trainees.last_opened_ms(member))


def give_class_rules(
    database: Database, school_class: SchoolClass, members: Iterable[Trainee]
) -> str:
    """Puts the members under the class's rules, saving those if need be, and returns their id."""
    rules = rules_here(database, school_class)
    RuleLibrary(database.folder).save(rules)
    put_under_rules(database, members, rules.id)
    return rules.id


def rules_last_learnt(database: Database, trainee: Trainee) -> dict[str, Rules]:
    """Returns, by class's id, the earlier rules of each class that has changed them unannounced."""
    rows = database.rows("SELECT class, document FROM rules_learnt WHERE trainee = ?", [trainee.id])
    return {each: rules_from_document(msgspec.json.decode(text), "") for each, text in rows}


def note_told_of_rules(database: Database, trainee: Trainee) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM rules_learnt WHERE trainee = ?", [trainee.id])
