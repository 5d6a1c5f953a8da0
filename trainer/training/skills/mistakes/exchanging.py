"""Slips with cash and colour. No cards are read, so each is told from the chips, not a belief."""

from trainer.engine.cash import Notes
from trainer.engine.chips import Chips, by_colour, worth
from trainer.language import N_
from trainer.training.skills.mistakes.slip import Slip

CUT_IN_FIVES = Slip(
    "fours-cut-in-fives",
    N_("Counting five 25s or 500s as a pile of four"),
    N_("You counted a pile of five chips as four. Put chips of 25 and 500 in piles of four."),
)
COLOUR_LEFT_OUT = Slip(
    "colour-left-out",
    N_("Leaving a colour out of the total"),
    N_("You left one colour out. Start with the highest colour, and add one colour at a time."),
)
NOTE_MISCOUNTED = Slip(
    "note-miscounted",
    N_("Counting one note too many or too few"),
    N_("You counted one note too many or too few. A full column is five notes."),
)
NOTES_ALL_ALIKE = Slip(
    "notes-all-alike",
    N_("Counting mixed notes as if they had one value"),
    N_("You counted all the notes as the same value. Count each value by itself, then add."),
)
TOO_FEW_BETS = Slip(
    "too-few-minimum-bets",
    N_("Giving too few small chips for five minimum bets"),
    N_("You gave too few small chips, so the player must ask for change."),
)
NOT_THE_FEWEST = Slip(
    "not-the-fewest-chips",
    N_("Colouring up into more chips than are needed"),
    N_("You gave more chips than are needed. Start from the highest chip that fits."),
)
SLIPS = (
    CUT_IN_FIVES,
    COLOUR_LEFT_OUT,
    NOTE_MISCOUNTED,
    NOTES_ALL_ALIKE,
    TOO_FEW_BETS,
    NOT_THE_FEWEST,
)


def _counted_in_fives(chips: Chips) -> set[int]:
    """Returns what chips seem worth if one or all of the colours cut in fours go in fives."""
    short = [chip.value * (count // 5) for chip, count in by_colour(chips) if chip.cut_size == 4]
    return {worth(chips) - each for each in (*short, sum(short)) if each}


def slips_behind(notes: Notes, brought: Chips, cut: Chips, given: int) -> list[Slip]:
    """Returns the slips that would lead to this wrong total. `cut` is empty if it was typed."""
    due = sum(notes) + worth(brought)
    fits = {
        CUT_IN_FIVES: given in _counted_in_fives(brought) or due in _counted_in_fives(cut),
        COLOUR_LEFT_OUT: any(due - given == chip.value * n for chip, n in by_colour(brought)),
        NOTE_MISCOUNTED: len(notes) > 1 and abs(due - given) in notes,
        NOTES_ALL_ALIKE: any(given == note * len(notes) for note in notes),
    }
    return [slip for slip, does_fit in fits.items() if does_fit]
