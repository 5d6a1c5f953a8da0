"""What still stands between a trainee and the audition."""

from msgspec import Struct

from trainer.engine.game import Game
from trainer.engine.words import counted
from trainer.training.course.curriculum import curriculum
from trainer.training.drills import DRILLS
from trainer.training.learning.record import LATEST_TABLES, LATEST_TRIES, TIMED_DRILLS, Learning

NEEDED_PERCENT = 95
UNGUIDED_TABLE = "table/unguided"
WHOSE_THRESHOLDS = (
    "Ready means: every dealer skill solid, which takes quick right answers on two days; "
    f"{NEEDED_PERCENT}% of your last {LATEST_TRIES} first tries right in reading and in payouts, "
    f"at medians of {DRILLS['read'].quick_seconds} s and {DRILLS['payout'].quick_seconds} s; "
    f"and your last {LATEST_TABLES} unguided tables without a money error. "
    "These thresholds are ours, not a casino's."
)


class Requirement(Struct, frozen=True):
    text: str
    place: str  # where to work on it


def unmet_requirements(game: Game, learning: Learning) -> list[Requirement]:
    """Empty when the trainee is ready."""
    found = _skills(game, learning)
    for drill in TIMED_DRILLS:
        found += _form(drill, learning.latest.get(drill, []))
    clean = [*reversed(learning.tables), False].index(False)
    if clean < LATEST_TABLES:
        text = f"Table: {clean} of {LATEST_TABLES} unguided rounds running without a money error"
        found.append(Requirement(text, UNGUIDED_TABLE))
    return found


def _skills(game: Game, learning: Learning) -> list[Requirement]:
    left: dict[str, list[str]] = {}
    titles = {}
    for skill in curriculum(game, strategy=False):
        if not learning.is_solid(skill):
            left.setdefault(skill.drill, []).append(skill.id)
            titles[skill.id] = skill.title
    found = []
    for drill, skills in left.items():
        if len(skills) <= 2:
            found += [Requirement(f"Not solid yet: {titles[skill]}", skill) for skill in skills]
        else:
            found.append(
                Requirement(f"{DRILLS[drill].title}: {len(skills)} skills not solid yet", drill)
            )
    return found


def _form(drill_id: str, tries: list[tuple[bool, int]]) -> list[Requirement]:
    drill, texts = DRILLS[drill_id], []
    if len(tries) < LATEST_TRIES:
        texts.append(f"{counted(LATEST_TRIES - len(tries), 'more answer')} needed to judge by")
    else:
        right, times = sum(right for right, _ in tries), sorted(ms for _, ms in tries)
        median = (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2000
        if right * 100 < NEEDED_PERCENT * len(tries):
            texts.append(f"{right} of your last {len(tries)} right; {NEEDED_PERCENT}% is needed")
        if median > drill.quick_seconds:
            texts.append(f"a median of {median:.2f} s; {drill.quick_seconds} s is needed")
    return [Requirement(f"{drill.title}: {text}", drill_id) for text in texts]
