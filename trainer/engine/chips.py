"""Chips, and how an amount is made up of them."""

from itertools import groupby

from trainer.engine.money import UNIT

# In cents. Above $500 the values and colours are a house's own; these are common ones.
DENOMINATIONS = (
    1,
    5,
    25,
    *(UNIT * value for value in (1, 5, 25, 100, 500)),
    *(UNIT * value * 1000**power for power in (1, 2, 3) for value in (1, 5, 25, 100, 500)),
)

Chips = tuple[int, ...]


def fewest_chips(amount: int) -> Chips:
    """Highest value first, which is the bottom of a stack.

    >>> [chip // UNIT for chip in fewest_chips(37 * UNIT)]
    [25, 5, 5, 1, 1]
    """
    chips: list[int] = []
    for value in reversed(DENOMINATIONS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return tuple(chips)


def by_colour(chips: Chips) -> list[tuple[int, int]]:
    """(value, how many), highest value first."""
    return [(value, len(list(same))) for value, same in groupby(sorted(chips, reverse=True))]
