"""Chips, and how an amount is made up of them."""

from itertools import groupby
from math import gcd

from trainer.engine.money import UNIT
from trainer.engine.rules.house import Rules

# In cents. Above $500 the values and colours are a house's own; these are common ones.
DENOMINATIONS = (
    1,
    5,
    25,
    *(UNIT * value for value in (1, 5, 25, 100, 500)),
    *(UNIT * value * 1000**power for power in (1, 2, 3) for value in (1, 5, 25, 100, 500)),
)

RACK_TUBES = 10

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


def cut_size(value: int) -> int:
    """How many chips of this value a dealer counts off at a time."""
    return 4 if str(value)[:2] == "25" or value == 500 * UNIT else 5


def smallest_chip(rules: Rules) -> int:
    """Small enough to make every limit and cap, and stakes between them."""
    limits = [rules.limits, *(bet.limits for bet in rules.bets)]
    caps = [bet.max_pay for bet in rules.bets if bet.max_pay]
    common = gcd(*caps, *(amount for each in limits for amount in (each.low, each.high)))
    ceiling = max(UNIT, min(each.low for each in limits) // 5)
    return max(value for value in DENOMINATIONS if common % value == 0 and value <= ceiling)


def largest_pay(rules: Rules) -> int:
    pays = [rules.limits.high]
    for bet in rules.bets:
        uncapped = rules.limits_paid_on(bet).high * max(dict(bet.pays).values())
        pays.append(min(uncapped, bet.max_pay or uncapped))
    return max(pays)


def rack(rules: Rules) -> Chips:
    """The chips that a table with these rules stocks, lowest first."""
    low, high = smallest_chip(rules), largest_pay(rules)
    return tuple(value for value in DENOMINATIONS if low <= value <= high)[:RACK_TUBES]
