"""Known slips in procedure. The table sees them happen, so no belief is needed to explain them."""

from trainer.language import N_

PAID_WITHOUT_THE_FLOOR = "paid-without-the-floor"
DROPPED_TOO_SOON = "cash-dropped-first"
WRONG_BET_ACCEPTED = "wrong-bet-accepted"
DEALT_BEFORE_COLLECTING = "dealt-before-collecting"
DEALT_OUT_OF_ORDER = "dealt-out-of-order"
FOLD_LEFT = "fold-left"
STANDING_BET_TAKEN = "standing-bet-taken"
SETTLED_OUT_OF_ORDER = "settled-out-of-order"
IRREGULARITY_MISSED = "irregularity-missed"

SLIP_TITLES = {
    PAID_WITHOUT_THE_FLOOR: N_("Handing over a large payout without the floor"),
    DROPPED_TOO_SOON: N_("Dropping the cash before the player has the chips"),
    WRONG_BET_ACCEPTED: N_("Accepting a bet of the wrong amount"),
    DEALT_BEFORE_COLLECTING: N_("Dealing before collecting the progressive"),
    DEALT_OUT_OF_ORDER: N_("Dealing in the wrong order"),
    FOLD_LEFT: N_("Leaving a folded hand on the table"),
    STANDING_BET_TAKEN: N_("Taking a side bet that stays in the game after a fold"),
    SETTLED_OUT_OF_ORDER: N_("Settling the seats in the wrong order"),
    IRREGULARITY_MISSED: N_("Not calling the floor for a problem at the table"),
}
