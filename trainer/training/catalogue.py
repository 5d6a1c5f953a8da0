"""Every drill: those that the table is marked by, and the one that is built on the table."""

from trainer.engine.game import Game
from trainer.training.drills import DRILLS
from trainer.training.drills.build import Build
from trainer.training.drills.drill import Drill
from trainer.training.procedure.drill import ProcedureDrill

# Only one game has Build, so it stays last.
ALL_DRILLS: dict[str, Drill] = {
    drill.id: drill
    for drill in sorted((*DRILLS.values(), ProcedureDrill()), key=lambda d: isinstance(d, Build))
}


def drills_for(game: Game) -> list[Drill]:
    return [drill for drill in ALL_DRILLS.values() if drill.applies_to(game)]
