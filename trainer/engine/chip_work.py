"""How chips are cut down, and when a pay is clean."""

from collections import Counter
from collections.abc import Iterable

from trainer.engine.chips import Chip, Chips, ChipSet, by_colour, worth

FULL_STACK = 20
_SPARE_CHIPS = 5  # that a clean pay may have, beyond the fewest
_SHORT_CUTS = {6: (3, 3), 7: (3, 3, 1), 8: (4, 4), 9: (4, 4, 1)}


def cut_down(chips: Iterable[Chip]) -> list[Chips]:
    """Returns the piles that prove the chips, highest colour first.

    >>> [len(pile) for pile in cut_down([Chip(500, "red")] * 7 + [Chip(2500, "green")] * 26)]
    [20, 4, 2, 3, 3, 1]
    """
    return [(chip,) * size for chip, count in by_colour(chips) for size in _cuts(chip, count)]


def _cuts(chip: Chip, count: int) -> list[int]:
    stacks = (count - 1) // FULL_STACK  # the last one is proved, like any odd chips
    left = count - stacks * FULL_STACK
    if chip.cut_size == 5 and left in _SHORT_CUTS:
        return [*[FULL_STACK] * stacks, *_SHORT_CUTS[left]]
    cuts, odd = divmod(left, chip.cut_size)
    return [*[FULL_STACK] * stacks, *[chip.cut_size] * cuts, *([odd] if odd else [])]


def is_colour_for_colour(bet: Chips, pay: Chips) -> bool:
    times = len(pay) // len(bet) if bet else 0
    counts = Counter(pay)
    return counts == Counter(bet * times) and max(counts.values(), default=0) <= FULL_STACK


def is_clean(chips: ChipSet, bet: Chips, pay: Chips) -> bool:
    if is_colour_for_colour(bet, pay):
        return True
    fewest = chips.stack(worth(pay))
    return len(pay) <= len(fewest) + _SPARE_CHIPS and min(pay) >= min(bet + fewest)
