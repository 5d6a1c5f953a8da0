"""The drills, those of one game last, so that each keeps its number in both games."""

from trainer.engine.game import Game
from trainer.training.drills.build import Build
from trainer.training.drills.drill import Drill
from trainer.training.drills.play_fold import PlayOrFold

DRILLS: dict[str, Drill] = {drill.id: drill for drill in (PlayOrFold(), Build())}


def drills_for(game: Game) -> list[Drill]:
    return [drill for drill in DRILLS.values() if drill.applies_to(game)]
