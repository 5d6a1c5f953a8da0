"""How a dealer counts a stack, works out a pay in their head, and cuts it."""

from fractions import Fraction

from trainer.engine.chips import Chips, ChipSet, by_colour
from trainer.engine.money import UNIT, format_money
from trainer.engine.pays import Odds
from trainer.engine.rules.house import Rules
from trainer.engine.settlement import Wager
from trainer.engine.tray import tray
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


def how_to_pay(rules: Rules, wager: Wager) -> str:
    if wager.is_for_the_floor or not wager.handed_over:
        return ""
    working = ""
    if isinstance(wager.pay, Odds) and not wager.capped_by:
        working = shortcut(tray(rules), wager.pay.to_one + wager.collected, wager.stake)
    return sentences(working, tidy_cut(rules, wager.handed_over))


def shortcut(chips: ChipSet, times: Fraction, stake: int) -> str:
    if times == 1:
        return _("Even money: match the stake, chip for chip.")
    if times.denominator > 1:
        told = _("Divide {stake} by {per}, then multiply by {wins}.")
        return told.format(stake=_plain(stake), per=times.denominator, wins=times.numerator)
    return f"{times.numerator:,} × {_plain(stake)}: {_method(chips, times.numerator, stake)}"


def _method(chips: ChipSet, pays: int, stake: int) -> str:
    noughts = min(len(str(pays)) - len(str(pays).rstrip("0")), len(_ADD_NOUGHTS))
    if noughts and stake % UNIT == 0:
        rest = pays // 10**noughts
        first = f"{_product(rest, stake)}." if rest > 1 else ""
        return sentences(first, _(_ADD_NOUGHTS[noughts - 1]))
    if pays in _TRICKS:
        times, trick = _TRICKS[pays]
        return _(trick).format(start=_plain(times * stake))
    *larger, (smallest, count) = chips.fewest(stake)
    value = smallest.value
    if not larger:
        told = _("Count in chips. {sum}, each worth {value}.")
        return told.format(sum=f"{pays:,} × {count} = {pays * count:,}", value=_plain(value))
    return _("Add {first} and {second}.").format(
        first=_product(pays, stake - value * count), second=_product(pays, value * count)
    )


def tidy_cut(rules: Rules, amount: int) -> str:
    piles = (f"{count} × {rules.money(chip.value)}" for chip, count in tray(rules).fewest(amount))
    return _("Tidiest cut: {chips}.").format(chips=listed(piles))


def counting(rules: Rules, chips: Chips) -> str:
    """Colour by colour, from the bottom of the stack."""
    steps = []
    for chip, count in by_colour(chips):
        value, size = chip.value, chip.cut_size
        cuts, odd = divmod(count, size)
        step = f"{count} × {rules.money(value)} = {rules.money(count * value)}"
        if count > size:
            step += f" ({' + '.join([str(size)] * cuts + [str(odd)] * bool(odd))})"
        steps.append(f"{step}.")
    return sentences(*steps)


def chip_values(rules: Rules, chips: Chips) -> str:
    named = (f"{chip.colour.spoken} {rules.money(chip.value)}" for chip in chips)
    return _("The chips are {chips}.").format(chips=listed(named))


def cutting_rule(chips: Chips) -> str:
    rules = {5: _("Cut {colours} in fives."), 4: _("Cut {colours} in fours.")}
    colours = {size: listed(c.colour.spoken for c in chips if c.cut_size == size) for size in rules}
    return sentences(
        *(rules[size].format(colours=colours[size]) for size in rules if colours[size])
    )
