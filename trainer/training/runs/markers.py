"""Everything that an attempt's `drill` can name."""

from trainer.training.drills import DRILLS
from trainer.training.drills.drill import Marker
from trainer.training.table.procedure import Procedure

MARKERS: dict[str, Marker] = {**DRILLS, Procedure.id: Procedure()}
