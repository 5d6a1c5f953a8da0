"""The few things that most need practice, each with the skill that practises it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from trainer.engine.figures import number_text
from trainer.engine.words import seconds_text
from trainer.language import _, ngettext
from trainer.training.course.credit import skill_id_behind
from trainer.training.games.mistakes import mistake_title
from trainer.training.model.speed import speed_of
from trainer.training.model.tally import Tally
from trainer.training.skills.learning.record import Learning
from trainer.training.skills.learning.skill_record import STRONG
from trainer.training.skills.skill import Skill


class Need(Enum):
    """Why a skill is listed for practice, in the order shown."""

    WEAK = auto()
    MISTAKE = auto()
    NEW = auto()
    KEEP_UP = auto()


class WeakSpot(Struct, frozen=True):
    need: Need
    skill: Skill
    title: str
    evidence: str


def weak_spots(
    skills: Sequence[Skill], learning: Learning, lately: Tally, count: int
) -> list[WeakSpot]:
    """Picks what to practise. Weak skills and mistakes come first, then new skills, then old."""
    weak, mistakes = list(_weak(skills, learning, lately)), list(_mistakes(skills, lately))
    mistakes = mistakes[: max(count // 2, count - len(weak))]
    spots = {spot.skill.id: spot for spot in mistakes}
    for spot in (*weak, *_others(skills, learning)):
        if len(spots) < count:
            spots.setdefault(spot.skill.id, spot)
    return sorted(spots.values(), key=lambda spot: spot.need.value)


def _weak(skills: Sequence[Skill], learning: Learning, lately: Tally) -> Iterator[WeakSpot]:
    scores = {skill.id: record.score for skill in skills if (record := learning.record_of(skill))}
    weak = [skill for skill in skills if scores.get(skill.id, STRONG) < STRONG]
    right_answers = list(lately.right_answers())
    for skill in sorted(weak, key=lambda skill: (scores[skill.id], -learning.answers(skill))):
        missed, asked = lately.missed_of(skill.id)
        speed = speed_of(right_answers, {skill.id: skill.quick_seconds})
        if missed:
            evidence = _("{missed} of {asked} wrong").format(
                missed=number_text(missed), asked=number_text(asked)
            )
        elif speed and not speed.is_quick:
            evidence = _("{time}, target {target}").format(
                time=seconds_text(speed.seconds), target=seconds_text(speed.target, trimmed=True)
            )
        else:
            evidence = _("Not steady yet")
        yield WeakSpot(Need.WEAK, skill, skill.title, evidence)


def _mistakes(skills: Sequence[Skill], lately: Tally) -> Iterator[WeakSpot]:
    unused = {skill.id: skill for skill in skills}
    for mistake, times in lately.commonest_mistakes():
        showing = map(skill_id_behind, lately.skills_showing(mistake))
        if skill_id := next((each for each in showing if each in unused), None):
            evidence = ngettext("{count} time", "{count} times", times).format(
                count=number_text(times)
            )
            yield WeakSpot(Need.MISTAKE, unused.pop(skill_id), mistake_title(mistake), evidence)


def _others(skills: Sequence[Skill], learning: Learning) -> Iterator[WeakSpot]:
    days = {skill.id: record.day for skill in skills if (record := learning.record_of(skill))}
    for skill in skills:
        if skill.id not in days:
            yield WeakSpot(Need.NEW, skill, skill.title, _("Not tried yet"))
    known = [skill for skill in skills if skill.id in days]
    for skill in sorted(known, key=lambda skill: (learning.is_solid(skill), days[skill.id])):
        standing = _("Solid") if learning.is_solid(skill) else _("Almost solid")
        yield WeakSpot(Need.KEEP_UP, skill, skill.title, standing)
