"""Gathers the class page's figures, and writes them for a spreadsheet."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from trainer.engine.game import Game
from trainer.engine.rules.documents import plays_alike
from trainer.storage.database.connection import Database
from trainer.storage.exchange.spreadsheets import Cell, write_csv
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records import tallies
from trainer.storage.records.auditions import auditions_of
from trainer.storage.records.derived import learning_of, rules_used
from trainer.training.audition.spec import rules_mark, spec_from_code
from trainer.training.course.class_report import TraineeReport
from trainer.training.course.readiness import unmet_requirements
from trainer.training.drills import drills_for


def trainee_reports(database: Database, game: Game) -> list[TraineeReport]:
    return [_standing(database, game, trainee) for trainee in Trainees(database).all()]


def _standing(database: Database, game: Game, trainee: Trainee) -> TraineeReport:
    rules, used = game.rules, rules_used(database, trainee.id)
    # The same rules may go by another file name on the trainee's computer.
    rules_id = next((each.id for each, _ in used if plays_alike(each, rules)), rules.id)
    others = (
        f"another version of {each.name}"
        if rules_id == each.id or rules.name == each.name
        else each.name
        for each, _ in used
        if not plays_alike(each, rules)
    )
    sittings = [
        s
        for s in auditions_of(database, trainee)
        if spec_from_code(s.code).rules_mark == rules_mark(rules)
    ]
    [(last_day,)] = database.rows(
        "SELECT max(day) FROM day_tallies WHERE trainee = ?", [trainee.id]
    )
    return TraineeReport(
        trainee.id,
        trainee.name,
        rules_id,
        tallies.by_drill(database, [trainee], rules_id),
        len(unmet_requirements(game, learning_of(database, trainee.id, rules_id))),
        sittings[-1] if sittings else None,
        date.fromordinal(last_day) if last_day else None,
        tuple(dict.fromkeys(others)),
    )


def export_class(game: Game, standings: Sequence[TraineeReport], path: Path) -> None:
    drills = drills_for(game)
    header = [
        "Trainee",
        "Rules",
        "Also practised on",
        "Readiness",
        "Latest audition",
        "Last practice",
    ]
    header += [
        f"{d.title}: {figure}"
        for d in drills
        for figure in ("answers", "% right", "median seconds")
    ]
    rows = []
    for each in standings:
        cells: list[Cell] = [
            each.name,
            game.rules.name,
            "; ".join(each.other_rules),
            each.readiness,
        ]
        cells += [each.audition.outcome if each.audition else "", str(each.last_practice or "")]
        for tally in (each.drills.get(drill.id) for drill in drills):
            cells += (
                [tally.attempts, round(tally.accuracy * 100), tally.median_seconds]
                if tally
                else [0, "", ""]
            )
        rows.append(cells)
    write_csv(path, header, rows)
