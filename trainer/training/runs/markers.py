"""Everything that an attempt's `drill` can name."""

from trainer.training.catalogue import ALL_DRILLS
from trainer.training.drills.drill import Marker
from trainer.training.table.procedure import Procedure

MARKERS: dict[str, Marker] = {**ALL_DRILLS, Procedure.id: Procedure()}
