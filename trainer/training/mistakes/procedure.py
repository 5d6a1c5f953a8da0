"""Known slips in procedure. The table sees them happen, so no belief is needed to explain them."""

from trainer.language import N_

PAID_WITHOUT_THE_FLOOR = "paid-without-the-floor"
DROPPED_TOO_SOON = "cash-dropped-first"

SLIP_TITLES = {
    PAID_WITHOUT_THE_FLOOR: N_("A large pay handed over without the floor"),
    DROPPED_TOO_SOON: N_("The cash dropped before the chips were proved"),
}
