"""Every skill of a rule set, in teaching order."""

from functools import lru_cache
from random import Random

from trainer.engine.game import Game
from trainer.training.drills import DRILLS, drills_for
from trainer.training.drills.drill import Drill
from trainer.training.skills.skill import Skill


@lru_cache(maxsize=16)
def curriculum(game: Game, *, strategy: bool = True) -> tuple[Skill, ...]:
    drills = [drill for drill in drills_for(game) if strategy or not drill.is_strategy]
    staged = [
        (skill.stage or drill.stage, skill) for drill in drills for skill in drill.skills(game)
    ]
    return tuple(skill for _, skill in sorted(staged, key=lambda entry: entry[0]))


@lru_cache(maxsize=128)
def _by_id(drill: Drill, game: Game) -> dict[str, Skill]:
    return {skill.id: skill for skill in drill.skills(game)}


def find_skill(game: Game, skill_id: str) -> Skill | None:
    drill = DRILLS.get(skill_id.partition("/")[0])
    return _by_id(drill, game).get(skill_id) if drill and drill.applies_to(game) else None


def look_alikes(game: Game, skill: Skill) -> list[Skill]:
    """Skills that are asked in the same way and have another answer."""
    others = [each for each in DRILLS[skill.drill].skills(game) if each.answer != skill.answer]
    return [each for each in others if each.family == skill.family] or others


def skill_or_look_alike(game: Game, skill: Skill, rng: Random) -> Skill:
    alike = look_alikes(game, skill)
    return rng.choice(alike) if alike and rng.random() < 0.45 else skill
