"""The activities that an instructor can set as homework."""

from trainer.engine.game import Game
from trainer.training.course.activities import (
    Activity,
    DrillQuestions,
    Lesson,
    MockAudition,
    Review,
    TableRounds,
    UnitCheck,
)
from trainer.training.course.units import find_unit, units_of
from trainer.training.drills import DRILLS, drills_for
from trainer.training.runs.options import ENDLESS, Routine, TableOptions

_SLOW_DRILL_SECONDS = 10


def lessons_and_checks(game: Game) -> list[Activity]:
    steps: list[Activity] = []
    for unit in units_of(game):
        if unit.skills:
            steps += [Lesson(unit.id, part) for part in range(len(unit.lessons))]
            steps.append(UnitCheck(unit.id))
    return steps


def drill_sets(game: Game) -> list[Activity]:
    return [
        DrillQuestions(drill.id, 10 if drill.quick_seconds >= _SLOW_DRILL_SECONDS else 20)
        for drill in drills_for(game)
        if drill.skills(game)
    ]


def reviews(game: Game) -> list[Activity]:
    return [Review(5), Review(10), *(Review(5, unit.id) for unit in units_of(game) if unit.skills)]


def table_work(game: Game) -> list[Activity]:
    tables = [
        TableOptions(seats=2, rounds=2, routine=Routine.FULL_ROUND),
        *(TableOptions(False, rounds=count, routine=Routine.FULL_ROUND) for count in (2, 5)),
        *(TableOptions(False, 4, count, irregular=25, routine=Routine.SHIFT) for count in (3, 6)),
    ]
    return [*map(TableRounds, tables), MockAudition()]


def can_be_played(game: Game, activity: Activity) -> bool:
    """Says whether these rules allow an activity. They may have changed since it was set."""
    match activity:
        case Lesson(unit_id, part):
            unit = find_unit(game, unit_id)
            return unit is not None and unit.has_lesson(part)
        case Review(_minutes, ""):
            return True
        case UnitCheck(unit_id) | Review(_, unit_id):
            unit = find_unit(game, unit_id)
            return unit is not None and bool(unit.skills)
        case DrillQuestions(drill_id):
            drill = DRILLS.get(drill_id)
            return drill is not None and drill.applies_to(game) and bool(drill.skills(game))
        case TableRounds(options):
            return options.rounds != ENDLESS
    return isinstance(activity, MockAudition)
