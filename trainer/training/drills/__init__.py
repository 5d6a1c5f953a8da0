"""The drills: those of one game come last, so that each keeps its number in both games."""

from trainer.training.drills.build import Build
from trainer.training.drills.cash import Cash
from trainer.training.drills.check import Check
from trainer.training.drills.chips import ReadChips
from trainer.training.drills.colour_up import ColourUp
from trainer.training.drills.drill import Drill
from trainer.training.drills.pay_table import PayTableDrill
from trainer.training.drills.payout import Payout
from trainer.training.drills.play_fold import PlayOrFold
from trainer.training.drills.qualify import Qualify
from trainer.training.drills.read import Read
from trainer.training.drills.showdown import Showdown

_PAYOUT = Payout()
DRILLS: dict[str, Drill] = {
    drill.id: drill
    for drill in (
        Read(),
        Qualify(),
        Showdown(),
        ReadChips(),
        _PAYOUT,
        Check(_PAYOUT),
        PlayOrFold(),
        Cash(),
        ColourUp(),
        PayTableDrill(),
        Build(),
    )
}
