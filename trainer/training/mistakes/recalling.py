"""Slips in recalling a pay table."""

from trainer.language import N_
from trainer.training.mistakes.exchanging import Slip

ANOTHER_LINE = Slip(
    "another-lines-pay",
    N_("Gives the pay of another line"),
    N_("That is the pay for another hand on the same table."),
)
A_STAKE_TOO_MANY = Slip(
    "a-stake-too-many",
    N_("Counts the stake into the pay"),
    N_("That is one stake too many. Hand over only what is won."),
)

RECALLING_SLIPS = {slip.id: slip for slip in (ANOTHER_LINE, A_STAKE_TOO_MANY)}
