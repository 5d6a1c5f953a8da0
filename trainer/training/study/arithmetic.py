"""How a dealer counts a stack, works out a pay in their head, and cuts it."""

from trainer.engine.chips import Chips, by_colour, cut_size, fewest_chips
from trainer.engine.money import UNIT, format_money
from trainer.engine.rules.house import Rules
from trainer.engine.words import listed

_NOUGHTS = {1: "a nought", 2: "two noughts", 3: "three noughts"}


def _plain(cents: int) -> str:
    return format_money(cents, "")


def shortcut(pays: int, stake: int) -> str:
    """
    >>> shortcut(30, 1500)
    '30 × 15: 3 × 15 = 45, add a nought.'
    >>> shortcut(6, 1700)
    '6 × 17: 6 × 15 = 90, and 6 × 2 = 12.'
    """
    if pays == 1:
        return "Even money: match the stake, chip for chip."
    return f"{pays:,} × {_plain(stake)}: {_method(pays, stake)}."


def _method(pays: int, stake: int) -> str:
    noughts = min(len(str(pays)) - len(str(pays).rstrip("0")), max(_NOUGHTS))
    if noughts and stake % UNIT == 0:
        rest = pays // 10**noughts
        first = f"{rest} × {_plain(stake)} = {_plain(rest * stake)}, " if rest > 1 else ""
        return f"{first}add {_NOUGHTS[noughts]}"
    tricks = {
        2: "double it",
        4: f"double it to {_plain(2 * stake)}, and double again",
        5: f"ten times is {_plain(10 * stake)}, then halve it",
        15: f"ten times is {_plain(10 * stake)}, and half as much again",
        25: f"a hundred times is {_plain(100 * stake)}, then take a quarter",
    }
    if pays in tricks:
        return tricks[pays]
    *larger, (value, count) = by_colour(fewest_chips(stake))
    if not larger:
        return f"count in chips, {pays:,} × {count} = {pays * count:,}, each worth {_plain(value)}"
    parts = (stake - value * count, value * count)
    return ", and ".join(f"{pays:,} × {_plain(part)} = {_plain(pays * part)}" for part in parts)


def tidy_cut(rules: Rules, amount: int) -> str:
    colours = by_colour(fewest_chips(amount))
    return f"Tidiest cut: {listed(f'{count} × {rules.money(value)}' for value, count in colours)}."


def counting(rules: Rules, chips: Chips) -> str:
    """Colour by colour, from the bottom of the stack."""
    money, steps = rules.money, []
    for value, count in by_colour(chips):
        size = cut_size(value)
        cuts, odd = divmod(count, size)
        step = f"{count} × {money(value)} = {money(count * value)}"
        if count > size:
            extra = f" and {odd} over" if odd else ""
            step += f" ({cuts} {'cut' if cuts == 1 else 'cuts'} of {size}{extra})"
        steps.append(step)
    return "; ".join(steps) + "."
