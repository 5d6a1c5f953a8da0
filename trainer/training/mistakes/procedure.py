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
    PAID_WITHOUT_THE_FLOOR: N_("A large pay handed over without the floor"),
    DROPPED_TOO_SOON: N_("The cash dropped before the chips were proved"),
    WRONG_BET_ACCEPTED: N_("A bet of the wrong amount accepted"),
    DEALT_BEFORE_COLLECTING: N_("Cards dealt before the progressive was collected"),
    DEALT_OUT_OF_ORDER: N_("Cards dealt out of order"),
    FOLD_LEFT: N_("A fold left on the table"),
    STANDING_BET_TAKEN: N_("A side bet taken though it stands after a fold"),
    SETTLED_OUT_OF_ORDER: N_("Seats settled out of order"),
    IRREGULARITY_MISSED: N_("An irregularity not shown to the floor"),
}
