"""Slips in recalling a pay table, or the ranking that it goes by."""

from trainer.language import N_
from trainer.training.skills.mistakes.slip import Slip

ANOTHER_LINE = Slip(
    "another-lines-pay",
    N_("Giving the payout of a different hand"),
    N_("That is what a different hand pays on this pay table."),
)
A_STAKE_TOO_MANY = Slip(
    "a-stake-too-many",
    N_("Adding the bet to the winnings"),
    N_("That is too much, by the amount of the bet. Hand over only the winnings."),
)
THREE_CARD_RANKING = Slip(
    "three-card-ranking",
    N_("Using the three-card ranking for a bet on six cards"),
    N_("That is how three cards are ranked. This bet uses the best five of all six cards."),
)

SLIPS = (ANOTHER_LINE, A_STAKE_TOO_MANY, THREE_CARD_RANKING)
