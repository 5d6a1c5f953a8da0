"""Known slips in procedure. The table sees them happen, so no belief is needed to explain them."""

from trainer.language import N_
from trainer.training.skills.mistakes.slip import Slip

PAID_WITHOUT_THE_FLOOR = Slip(
    "paid-without-the-floor", N_("Handing over a large payout without the floor")
)
DROPPED_TOO_SOON = Slip(
    "cash-dropped-first", N_("Dropping the cash before the player has the chips")
)
WRONG_BET_ACCEPTED = Slip("wrong-bet-accepted", N_("Accepting a bet of the wrong amount"))
DEALT_BEFORE_COLLECTING = Slip(
    "dealt-before-collecting", N_("Dealing before collecting the progressive")
)
DEALT_OUT_OF_ORDER = Slip("dealt-out-of-order", N_("Dealing in the wrong order"))
FOLD_LEFT = Slip("fold-left", N_("Leaving a folded hand on the table"))
STANDING_BET_TAKEN = Slip(
    "standing-bet-taken", N_("Taking a side bet that stays in the game after a fold")
)
SETTLED_OUT_OF_ORDER = Slip("settled-out-of-order", N_("Settling the seats in the wrong order"))
IRREGULARITY_MISSED = Slip(
    "irregularity-missed", N_("Not calling the floor for a problem at the table")
)
SLIPS = (
    PAID_WITHOUT_THE_FLOOR,
    DROPPED_TOO_SOON,
    WRONG_BET_ACCEPTED,
    DEALT_BEFORE_COLLECTING,
    DEALT_OUT_OF_ORDER,
    FOLD_LEFT,
    STANDING_BET_TAKEN,
    SETTLED_OUT_OF_ORDER,
    IRREGULARITY_MISSED,
)
