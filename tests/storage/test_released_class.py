"""A class as commit 7351fe0 stored it, with the figures that its code gave.

These files are never made again: every later version must read them as they are.
"""

import hashlib
import json
import shutil
from contextlib import closing

import pytest

from tests.house import DATA
from trainer.engine.errors import InputError
from trainer.engine.games import game_for
from trainer.storage.database.connection import Database
from trainer.storage.exchange.importing import Importer
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import attempts as log
from trainer.storage.records.auditions import auditions_of
from trainer.storage.records.class_report import trainee_reports
from trainer.storage.records.derived import count_open_misses, learning_of
from trainer.storage.records.rebuilding import open_database, rebuild_statistics
from trainer.storage.records.snapshots import snapshot
from trainer.storage.rules.library import RuleLibrary
from trainer.training.course.activities import MockAudition
from trainer.training.course.curriculum import curriculum
from trainer.training.course.readiness import unmet_requirements
from trainer.training.runs.audition.codes import spec_from_code
from trainer.training.runs.audition.rules_mark import rules_mark
from trainer.training.runs.audition.wording import miss_notes, outcome

CLASS = DATA / "formats" / "class-1"
RELEASED = json.loads((CLASS / "figures.json").read_text("utf-8"))
LIBRARY = RuleLibrary(CLASS)

# Bo's rules had two file names, and the released version counted only one. His log holds 100
# answers of 2 s each, 3 of them wrong. The dates are those that it gives with all under one name.
BO = RELEASED["trainees"]["Bo Sample"]
BO["drills"], BO["open_misses"] = {"read": [100, 97, 2.0]}, 3
BO["due"] |= {"read/six-four_of_a_kind": 739924, "read/six-royal_flush": 739924}


def opened(folder):
    shutil.copytree(CLASS, folder)
    return open_database(folder)


def imported(folder, path=CLASS / "everyone.3ct"):
    database = Database(folder)
    assert Importer(database).take([path]).refused == []
    return database


def rebuilt(folder):
    database = opened(folder)
    for trainee in Trainees(database).all():
        rebuild_statistics(database, trainee)
    return database


def exported_and_imported(folder):
    with closing(opened(folder / "before")) as before:
        export_progress(before, Trainees(before).all(), folder / "everyone.3ct")
    return imported(folder / "after", folder / "everyone.3ct")


WAYS_IN = [opened, imported, rebuilt, exported_and_imported]


def still_needed(game, learning, skills):
    """Leaving out the mock audition, and any drill that has been added since."""
    known = {*skills, *(skill.partition("/")[0] for skill in skills), None}
    unmet = (r for r in unmet_requirements(game, learning, []) if r.target != MockAudition())
    return [r for r in unmet if getattr(r.target, "id", None) in known]


def _one_date_for_the_chart(due):
    """Its bands were skills with a date each. They are reviewed as rules, so only that is kept."""
    of_the_chart = [skill for skill in due if skill.startswith("play-fold/")]
    return {skill: due[skill] for skill in due if skill not in of_the_chart}, bool(of_the_chart)


def figures_of(database, name, rules_id):
    game, trainee = (
        game_for(RuleLibrary(database.folder).find(rules_id)),
        Trainees(database).named(name),
    )
    [line] = [each for each in trainee_reports(database, game) if each.name == name]
    released_skills = RELEASED["rules"][rules_id]["skills"]
    learning = learning_of(database, trainee, game.rules)
    # Steps at the table now count toward skills that the released version did not have.
    skills = [skill for skill in curriculum(game) if skill.drill != "procedure"]
    # The released version also required Build the hand, which is now part of the player's side.
    must_build = any(s.drill == "build" and not learning.is_solid(s) for s in skills)
    return {
        "rules": rules_id,
        "attempts": len(list(log.entries(database, trainee))),
        "drills": {d: [t.attempts, t.correct, t.median_seconds] for d, t in line.drills.items()},
        "tasks_left": len(still_needed(game, learning, released_skills)) + must_build,
        "last_practice": str(line.last_practice or ""),
        "open_misses": count_open_misses(database, trainee, game.rules),
        "solid": sorted(skill.id for skill in skills if learning.is_solid(skill)),
        "due": _one_date_for_the_chart(
            {s.id: r.memory.due for s in skills if (r := learning.record_of(s))}
        ),
        "auditions": [
            {
                "code": result.code,
                "outcome": outcome(result),
                "sections": [[section.right, section.asked] for section in result.sections],
                "misses": len(miss_notes(result)),
            }
            for result in auditions_of(database, trainee)
        ],
    }


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_the_class_has_the_figures_that_it_had(way_in, folder):
    with closing(way_in(folder)) as database:
        for name, released in RELEASED["trainees"].items():
            expected = released | {"due": _one_date_for_the_chart(released["due"])}
            assert figures_of(database, name, released["rules"]) == expected, name


def test_steps_at_the_released_table_count_toward_procedure(folder):
    with closing(opened(folder)) as database:
        game = game_for(LIBRARY.find(RELEASED["trainees"]["Zoë Sample"]["rules"]))
        learning = learning_of(database, Trainees(database).named("Zoë Sample"), game.rules)
    met = {skill.id for skill in curriculum(game) if learning.answers(skill)}
    assert met >= {"procedure/close", "procedure/folds", "procedure/order"}


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_the_attempts_export_as_the_same_csv(way_in, folder, command, tmp_path):
    with closing(way_in(folder)) as database:
        assert command("--data-dir", database.folder, "export", tmp_path / "all.csv")[0] == 0
    assert hashlib.sha256((tmp_path / "all.csv").read_bytes()).hexdigest() == RELEASED["csv_sha256"]


@pytest.mark.parametrize("rules_id", RELEASED["rules"])
def test_hashes_marks_and_skill_ids_are_as_released(rules_id):
    rules = LIBRARY.find(rules_id)
    assert RELEASED["rules"][rules_id] == {
        "hash": snapshot(rules)[0],
        "mark": rules_mark(rules),
        "skills": [
            s.id
            for skill in curriculum(game_for(rules))
            for s in skill.finest
            if s.id in RELEASED["rules"][rules_id]["skills"]
        ],
    }


@pytest.mark.parametrize("code", RELEASED["codes"])
def test_a_released_code_says_that_it_is_from_an_older_version(code):
    with pytest.raises(InputError, match="from an older version of the trainer"):
        spec_from_code(code)
