"""Gathers the class page's figures."""

from collections.abc import Sequence

from trainer.engine.game import Game
from trainer.engine.rules.documents import plays_alike
from trainer.engine.rules.house import Rules
from trainer.storage.database.connection import Database
from trainer.storage.people.trainees import Trainee, Trainees
from trainer.storage.records import tallies
from trainer.storage.records.auditions import auditions_of, rules_of, unseen_auditions
from trainer.storage.records.derived import learning_of, rules_used
from trainer.training.audition.result import AuditionResult, Ending, first_mocks
from trainer.training.course.class_report import TraineeReport
from trainer.training.course.credit import main_game
from trainer.training.course.readiness import unmet_requirements


def trainee_reports(
    database: Database, game: Game, trainees: Sequence[Trainee] | None = None
) -> list[TraineeReport]:
    """For everyone on this computer, unless `trainees` are given."""
    chosen = Trainees(database).all() if trainees is None else trainees
    return [_report(database, game, trainee) for trainee in chosen]


def _report(database: Database, game: Game, trainee: Trainee) -> TraineeReport:
    rules, used = game.rules, rules_used(database, trainee).values()
    return TraineeReport(
        trainee.id,
        trainee.name,
        rules,
        tallies.by_drill(database, [trainee], rules),
        len(
            unmet_requirements(
                game,
                learning_of(database, trainee, rules),
                unseen_auditions(database, trainee, rules),
            )
        ),
        _latest_audition(database, trainee, rules),
        tallies.last_practice(database, trainee),
        tuple(each for each in used if not plays_alike(each, rules)),
    )


def _latest_audition(database: Database, trainee: Trainee, rules: Rules) -> AuditionResult | None:
    """Under these rules' id or main game; failing that, under any rules of their game.

    Only a first sitting counts, and an abandoned one only where none was finished.
    """
    same_game, mocks = None, first_mocks(auditions_of(database, trainee))
    mocks.sort(key=lambda each: each.ending is not Ending.ABANDONED)
    for result in reversed(mocks):
        theirs = rules_of(database, result)
        if result.rules_id == rules.id:
            return result
        if theirs is None:
            if result.rules_name == rules.name:
                return result
        elif main_game(theirs) == main_game(rules):
            return result
        elif theirs.game == rules.game:
            same_game = same_game or result
    return same_game
