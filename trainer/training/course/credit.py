"""What an answer counts toward, under its own rules and under others."""

from functools import lru_cache

import msgspec

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.engine.rules.house import Rules
from trainer.training.course.curriculum import find_skill
from trainer.training.drills import DRILLS
from trainer.training.learning.record import Learning
from trainer.training.results.attempt import Attempt
from trainer.training.results.mode import Mode
from trainer.training.runs.markers import MARKERS

TIMED_DRILLS = ("read", "payout")
UNGUIDED_MODES = (Mode.UNGUIDED_TABLE, Mode.AUDITION_TABLE)


def learn(learning: Learning, game: Game, attempt: Attempt, sequence: int | None = None) -> None:
    """Takes in a first try. Until it has a `sequence` in the log, its time stands for one."""
    if skill := _known_skill(game, attempt.skill):
        learning.note_skill(skill, attempt)
    if attempt.drill in TIMED_DRILLS:
        learning.note_try(key_of(game, attempt), attempt, sequence or attempt.utc_ms)
    if attempt.mode in UNGUIDED_MODES:
        learning.rounds.note(attempt)


# A rebuild looks a skill up for every attempt, and reads none of its words.
_known_skill = lru_cache(maxsize=1024)(find_skill)


@lru_cache(maxsize=256)
def _skill_keys(game: Game, drill_id: str) -> dict[str, str]:
    drill = DRILLS.get(drill_id)
    skills = drill.skills(game) if drill and drill.applies_to(game) else ()
    return {skill.id: skill.key for skill in skills}


def _game_key(game: Game, drill_id: str) -> str:
    """For what is no skill, such as a step of procedure: it is the same throughout a game."""
    return f"{drill_id}@{game.rules.game}"


def key_of(game: Game, attempt: Attempt) -> str:
    keys = _skill_keys(game, attempt.skill.partition("/")[0])
    return keys.get(attempt.skill) or _game_key(game, attempt.drill)


def keys_touched(game: Game, attempt: Attempt) -> list[str]:
    """Those whose records `learn` reads and changes."""
    skill = _known_skill(game, attempt.skill)
    return skill.keys_credited if skill else [key_of(game, attempt)]


def drill_keys(game: Game, drill_id: str) -> list[str]:
    """Whatever `key_of` can give for this drill under these rules."""
    return [*_skill_keys(game, drill_id).values(), _game_key(game, drill_id)]


def every_key(game: Game) -> list[str]:
    return [key for drill_id in MARKERS for key in drill_keys(game, drill_id)]


def main_game(rules: Rules) -> str:
    """Equal for rules that differ only in their limits, money and side bets."""
    options = {option.key: getattr(rules, option.field) for option in GAMES[rules.game].options}
    return msgspec.json.encode([rules.game, options], order="sorted").decode()
