"""Gathers scores by unit, and all else that the reports need.

Each comes a trainee at a time, so that the window can stay awake while a large class is read.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime

import msgspec

from trainer.engine.game import Game
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee
from trainer.storage.records.class_report import trainee_reports
from trainer.storage.records.marks import class_test_standings, homework_standings
from trainer.storage.records.rebuilding import bring_up_to_date
from trainer.storage.records.tallies import counting, last_believed
from trainer.storage.records.ticks import ticked_in
from trainer.training.classroom.results import TraineeResults
from trainer.training.classroom.school_class import SchoolClass
from trainer.training.classroom.unit_scores import UnitScore, UnitScorer


class _CountsOnly(msgspec.Struct):
    """The part of a stored `Tally` that is needed here."""

    counts: dict[str, int]


_COUNTS_ONLY = msgspec.json.Decoder(_CountsOnly)


def unit_scores(
    database: Database, game: Game, trainees: Sequence[Trainee]
) -> Iterator[dict[str, UnitScore]]:
    """For each trainee in turn, by unit."""
    bring_up_to_date(database)
    scorer, is_this_game = UnitScorer(game), counting(database, game.rules)
    query = (  # a day with the clock far ahead comes last, or it would stay the latest
        "SELECT day, rules_hash, tally FROM day_tallies WHERE trainee = ? "
        "ORDER BY day > ?, day DESC"
    )
    until = last_believed(datetime.now().astimezone().toordinal())
    for trainee in trainees:
        yield scorer.score(
            (day, _COUNTS_ONLY.decode(stored).counts)
            for day, rules_hash, stored in database.rows(query, [trainee.id, until])
            if is_this_game(rules_hash)
        )


def trainee_results(
    database: Database, game: Game, school_class: SchoolClass | None, trainees: Sequence[Trainee]
) -> Iterator[TraineeResults]:
    set_homework, set_tests = (
        (school_class.homework, school_class.tests) if school_class else ((), ())
    )
    homework = [homework_standings(database, each, trainees) for each in set_homework]
    tests = [class_test_standings(database, each, trainees) for each in set_tests]
    ticked = ticked_in(database, school_class.id) if school_class else {}
    reports = trainee_reports(database, game, trainees)
    for report, units in zip(reports, unit_scores(database, game, trainees), strict=True):
        yield TraineeResults(
            report,
            not report.requirements,
            units,
            [standings[report.trainee_id] for standings in homework],
            [standings[report.trainee_id] for standings in tests],
            frozenset(ticked.get(report.trainee_id, ())),
        )
