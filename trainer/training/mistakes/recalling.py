"""Slips in recalling a pay table, or the ranking that it goes by."""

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
THREE_CARD_RANKING = Slip(
    "three-card-ranking",
    N_("Uses the three-card ranking for a bet on six cards"),
    N_("That is how three cards are ranked. This bet takes five, ranked as in five-card poker."),
)

RECALLING_SLIPS = {slip.id: slip for slip in (ANOTHER_LINE, A_STAKE_TOO_MANY, THREE_CARD_RANKING)}
