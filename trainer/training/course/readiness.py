"""What still stands between a trainee and the audition."""

from msgspec import Struct

from trainer.engine.game import Game
from trainer.language import _, ngettext
from trainer.training.catalogue import ALL_DRILLS
from trainer.training.course.credit import TIMED_DRILLS, drill_keys
from trainer.training.course.curriculum import curriculum
from trainer.training.drills.drill import Drill
from trainer.training.learning.record import LATEST_TABLES, LATEST_TRIES, Learning, Try
from trainer.training.skills.skill import Skill

NEEDED_PERCENT = 95
_MOST_SKILLS_NAMED = 2


class UnguidedTable(Struct, frozen=True):
    """Whole rounds, with no guidance."""


class Requirement(Struct, frozen=True):
    text: str
    target: Skill | Drill | UnguidedTable  # what to work on


def whose_thresholds() -> str:
    return _(
        "Ready means: every dealer skill solid, which takes quick right answers on two days; "
        "{percent}% of your last {tries} first tries right in reading and in payouts, "
        "at medians of {read_seconds} s and {payout_seconds} s; "
        "and your last {tables} unguided tables without a money error, "
        "not counting a round in which nobody played. "
        "These thresholds are ours, not a casino's."
    ).format(
        percent=NEEDED_PERCENT,
        tries=LATEST_TRIES,
        read_seconds=ALL_DRILLS["read"].quick_seconds,
        payout_seconds=ALL_DRILLS["payout"].quick_seconds,
        tables=LATEST_TABLES,
    )


def unmet_requirements(game: Game, learning: Learning) -> list[Requirement]:
    """Empty when the trainee is ready."""
    found = _skills(game, learning)
    for drill in (ALL_DRILLS[each] for each in TIMED_DRILLS):
        tries = learning.latest_tries(drill_keys(game, drill.id))
        found += [Requirement(text, drill) for text in _shortfalls(drill, tries)]
    if (clean := learning.rounds.clean_running) < LATEST_TABLES:
        text = _("Table: {clean} of {needed} unguided rounds running without a money error")
        found.append(Requirement(text.format(clean=clean, needed=LATEST_TABLES), UnguidedTable()))
    return found


def _skills(game: Game, learning: Learning) -> list[Requirement]:
    left: dict[Drill, list[Skill]] = {}
    for skill in curriculum(game, strategy=False):
        if not learning.is_solid(skill):
            left.setdefault(ALL_DRILLS[skill.drill], []).append(skill)
    found = []
    for drill, skills in left.items():
        if len(skills) <= _MOST_SKILLS_NAMED:
            text = _("{drill}: “{skill}” is not solid yet")
            found += [
                Requirement(text.format(drill=drill.title, skill=skill.title), skill)
                for skill in skills
            ]
        else:
            text = ngettext(
                "{drill}: {count} skill not solid yet",
                "{drill}: {count} skills not solid yet",
                len(skills),
            )
            found.append(Requirement(text.format(drill=drill.title, count=len(skills)), drill))
    return found


def _shortfalls(drill: Drill, tries: list[Try]) -> list[str]:
    if count := LATEST_TRIES - len(tries):
        if drill.id == "read":
            text = ngettext("Read {count} more hand", "Read {count} more hands", count)
        else:
            text = ngettext("Settle {count} more wager", "Settle {count} more wagers", count)
        return [text.format(count=count)]
    right, times = sum(each.right for each in tries), sorted(each.taken_ms for each in tries)
    median = (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2000
    texts = []
    if right * 100 < NEEDED_PERCENT * len(tries):
        text = _("{drill}: {right} of your last {tries} right; {percent}% is needed")
        texts.append(
            text.format(drill=drill.title, right=right, tries=len(tries), percent=NEEDED_PERCENT)
        )
    if median > drill.quick_seconds:
        text = _("{drill}: a median of {median} s; {needed} s is needed")
        texts.append(
            text.format(drill=drill.title, median=f"{median:.2f}", needed=drill.quick_seconds)
        )
    return texts
