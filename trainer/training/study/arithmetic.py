"""How a dealer counts a stack, works out a pay in their head, and cuts it."""

from trainer.engine.chips import Chips, by_colour, cut_size, fewest_chips
from trainer.engine.money import UNIT, format_money
from trainer.engine.rules.house import Rules
from trainer.engine.words import listed, sentences
from trainer.language import N_, _

_ADD_NOUGHTS = (N_("Add a nought."), N_("Add two noughts."), N_("Add three noughts."))
# For these odds: the multiple of the stake to start from, and what to do with it.
_TRICKS = {
    2: (2, N_("Double it.")),
    4: (2, N_("Double it to {start}, and double again.")),
    5: (10, N_("Ten times is {start}, then halve it.")),
    15: (10, N_("Ten times is {start}, then add half as much again.")),
    25: (100, N_("A hundred times is {start}, then take a quarter.")),
}


def _plain(cents: int) -> str:
    return format_money(cents, "")


def _product(times: int, cents: int) -> str:
    return f"{times:,} × {_plain(cents)} = {_plain(times * cents)}"


def shortcut(pays: int, stake: int) -> str:
    """
    >>> shortcut(30, 1500)
    '30 × 15: 3 × 15 = 45. Add a nought.'
    >>> shortcut(6, 1700)
    '6 × 17: Add 6 × 15 = 90 and 6 × 2 = 12.'
    """
    if pays == 1:
        return _("Even money: match the stake, chip for chip.")
    return f"{pays:,} × {_plain(stake)}: {_method(pays, stake)}"


def _method(pays: int, stake: int) -> str:
    noughts = min(len(str(pays)) - len(str(pays).rstrip("0")), len(_ADD_NOUGHTS))
    if noughts and stake % UNIT == 0:
        rest = pays // 10**noughts
        first = f"{_product(rest, stake)}." if rest > 1 else ""
        return sentences(first, _(_ADD_NOUGHTS[noughts - 1]))
    if pays in _TRICKS:
        times, trick = _TRICKS[pays]
        return _(trick).format(start=_plain(times * stake))
    *larger, (value, count) = by_colour(fewest_chips(stake))
    if not larger:
        told = _("Count in chips. {sum}, each worth {value}.")
        return told.format(sum=f"{pays:,} × {count} = {pays * count:,}", value=_plain(value))
    return _("Add {first} and {second}.").format(
        first=_product(pays, stake - value * count), second=_product(pays, value * count)
    )


def tidy_cut(rules: Rules, amount: int) -> str:
    piles = (f"{count} × {rules.money(value)}" for value, count in by_colour(fewest_chips(amount)))
    return _("Tidiest cut: {chips}.").format(chips=listed(piles))


def counting(rules: Rules, chips: Chips) -> str:
    """Colour by colour, from the bottom of the stack."""
    steps = []
    for value, count in by_colour(chips):
        size = cut_size(value)
        cuts, odd = divmod(count, size)
        step = f"{count} × {rules.money(value)} = {rules.money(count * value)}"
        if count > size:
            step += f" ({' + '.join([str(size)] * cuts + [str(odd)] * bool(odd))})"
        steps.append(f"{step}.")
    return sentences(*steps)
