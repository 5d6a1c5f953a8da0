"""Plays runs without a window."""

from datetime import datetime, timedelta, timezone
from random import Random

from trainer.storage.ids import new_id
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import attempts as log
from trainer.training.drills import DRILLS
from trainer.training.model.attempt import Timing
from trainer.training.runs.drill_set import DrillSet
from trainer.training.runs.options import DrillOptions, TableOptions
from trainer.training.runs.table_run import TableRun

NOON = datetime(2030, 3, 4, 12, tzinfo=timezone(timedelta(hours=-5)))


def drill_set(game, drill, seed=0, **options):
    return DrillSet(game, new_id(), Random(seed), DRILLS[drill], DrillOptions(**options))


class Asking(DrillSet):
    """A set that asks these questions, and then whatever its drill deals."""

    def __init__(self, game, *questions):
        super().__init__(game, new_id(), Random(0), DRILLS[questions[0].drill], DrillOptions())
        self._chosen = list(questions)

    def _deal(self):
        return self._chosen.pop(0) if self._chosen else super()._deal()


def always(answer, run, at=NOON, seconds=2):
    """Gives one answer, as the log writes it, to the end of the run. Returns the attempts."""
    attempts = []
    while not run.is_over:
        attempts += run.answer(run.drill.stored_answer(answer), Timing(at, seconds)).attempts
    return attempts


def store(database, name, game, attempts):
    trainee = Trainees(database).find_or_add(name)
    log.record(database, trainee, game.rules, attempts)
    return trainee


def table_run(game, seed=0, **options):
    chosen = TableOptions(**{"seats": 7, "guided": False, **options})
    return TableRun(game, new_id(), Random(seed), chosen)
