"""How a dealer counts a stack, works out a pay in their head, and cuts it."""

from fractions import Fraction

from trainer.engine.chips import Chips, ChipSet, by_colour
from trainer.engine.figures import number_text
from trainer.engine.money import UNIT, format_money
from trainer.engine.pays import Odds
from trainer.engine.rules.house import Rules
from trainer.engine.settlement import Wager
from trainer.engine.tray import tray
from trainer.engine.words import as_sentence, labelled, listed, sentences
from trainer.language import N_, _, ngettext

_ADD_ZEROS = (
    N_("Put a 0 on the end: {total}."),
    N_("Put 00 on the end: {total}."),
    N_("Put 000 on the end: {total}."),
)
# For these odds: the multiple of the stake to start from, and what to do with it.
_TRICKS = {
    2: (2, N_("Double the bet.")),
    4: (2, N_("Double the bet to get {start}, then double that.")),
    5: (10, N_("Ten times the bet is {start}. Divide that by 2.")),
    15: (10, N_("Ten times the bet is {start}. Add half of {start} to it.")),
    25: (100, N_("A hundred times the bet is {start}. Divide that by 4.")),
}


def _plain(cents: int) -> str:
    return format_money(cents, "")


def _product(times: int, cents: int) -> str:
    return f"{number_text(times)} × {_plain(cents)} = {_plain(times * cents)}"


def how_to_pay(rules: Rules, wager: Wager) -> str:
    if wager.is_for_the_floor or not wager.handed_over:
        return ""
    working = ""
    if isinstance(wager.pay, Odds) and not wager.capped_by:
        working = shortcut(tray(rules), wager.pay.to_one + wager.collected, wager.stake)
    return sentences(working, tidy_cut(rules, wager.handed_over))


def shortcut(chips: ChipSet, times: Fraction, stake: int) -> str:
    if times == 1:
        return _("Even money: pay the same chips as the bet.")
    if times.denominator > 1:
        told = _("Divide the bet of {stake} by {per}, then multiply by {wins}.")
        return told.format(stake=_plain(stake), per=times.denominator, wins=times.numerator)
    return labelled(
        f"{number_text(times.numerator)} × {_plain(stake)}", _method(chips, times.numerator, stake)
    )


def _method(chips: ChipSet, pays: int, stake: int) -> str:
    zeros = min(len(str(pays)) - len(str(pays).rstrip("0")), len(_ADD_ZEROS))
    if zeros and stake % UNIT == 0:
        rest = pays // 10**zeros
        first = as_sentence(_product(rest, stake)) if rest > 1 else ""
        return sentences(first, _(_ADD_ZEROS[zeros - 1]).format(total=_plain(pays * stake)))
    if pays in _TRICKS:
        times, trick = _TRICKS[pays]
        return _(trick).format(start=_plain(times * stake))
    *larger, (smallest, count) = chips.fewest(stake)
    value = smallest.value
    if not larger:
        told = ngettext(
            "For each chip in the bet, pay {pays} of that colour: {total} chip in all.",
            "For each chip in the bet, pay {pays} of that colour: {total} chips in all.",
            pays * count,
        )
        return told.format(pays=number_text(pays), total=number_text(pays * count))
    return _("Work out two parts, then add them: {first} and {second}.").format(
        first=_product(pays, stake - value * count), second=_product(pays, value * count)
    )


def tidy_cut(rules: Rules, amount: int) -> str:
    piles = (f"{count} × {rules.money(chip.value)}" for chip, count in tray(rules).fewest(amount))
    return _("To use the fewest chips, pay {chips}.").format(chips=listed(piles))


def counting(rules: Rules, chips: Chips) -> str:
    """Returns the sums that count a stack, colour by colour from the bottom."""
    steps = []
    for chip, count in by_colour(chips):
        value, size = chip.value, chip.cut_size
        cuts, odd = divmod(count, size)
        step = f"{count} × {rules.money(value)} = {rules.money(count * value)}"
        if count > size:
            step += f" ({' + '.join([str(size)] * cuts + [str(odd)] * bool(odd))})"
        steps.append(as_sentence(step))
    return sentences(*steps)


def chip_values(rules: Rules, chips: Chips) -> str:
    named = (
        # Translators: a chip, as in "red $5".
        _("{colour} {value}").format(colour=chip.colour.spoken, value=rules.money(chip.value))
        for chip in chips
    )
    return _("The chips are {chips}.").format(chips=listed(named))


def cutting_rule(chips: Chips) -> str:
    rules = {
        5: _("Count {colours} chips in piles of five."),
        4: _("Count {colours} chips in piles of four."),
    }
    colours = {size: listed(c.colour.spoken for c in chips if c.cut_size == size) for size in rules}
    return sentences(
        *(rules[size].format(colours=colours[size]) for size in rules if colours[size])
    )
