"""Results for any trainees, each under their own class, for an export that asks no questions."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.people.classes import Classes
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records.class_results import trainee_results
from trainer.storage.records.snapshots import load_snapshot
from trainer.storage.rules.library import BUILT_IN, RuleLibrary, built_in
from trainer.training.classroom.results import ClassResults
from trainer.training.classroom.school_class import SchoolClass


def results_by_class(
    database: Database, trainees: Sequence[Trainee], day: date
) -> list[ClassResults]:
    """Returns results by class, and by rules for those in none. There is always one group."""
    classes, wanted = Classes(database), set(trainees)
    groups: list[tuple[Rules, SchoolClass | None, list[Trainee]]] = []
    for school_class in classes.all():
        if members := [each for each in classes.members_of(school_class) if each in wanted]:
            groups.append((school_class.rules, school_class, members))
    placed = {each for _rules, _class, members in groups for each in members}
    instructors, by_rules = classes.instructors(), defaultdict(list)
    for trainee in (each for each in trainees if each not in placed):
        used = _most_used_rules(database, trainee)
        if used or trainee not in instructors:
            by_rules[used or _chosen_rules(database, trainee)].append(trainee)
    groups += [(rules, None, members) for rules, members in by_rules.items()]
    found = []
    for rules, group, members in groups or [(built_in(BUILT_IN[0]), None, [])]:
        game = game_for(rules)
        results = list(trainee_results(database, game, group, members))
        found.append(ClassResults(game, group, day, results))
    return found


def _most_used_rules(database: Database, trainee: Trainee) -> Rules | None:
    rows = database.rows(
        "SELECT rules_id, hash FROM rules_used WHERE trainee = ? ORDER BY attempts DESC, hash",
        [trainee.id],
    )
    return next((load_snapshot(database, each).rules(rules_id) for rules_id, each in rows), None)


def _chosen_rules(database: Database, trainee: Trainee) -> Rules:
    try:
        return RuleLibrary(database.folder).find(Trainees(database).preferences(trainee).rules)
    except InputError:
        return built_in(BUILT_IN[0])
