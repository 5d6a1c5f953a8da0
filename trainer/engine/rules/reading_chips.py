"""Reads a house's chips, and checks that they can pay its table."""

from math import gcd

from trainer.engine.chips import Chip, ChipSet, Colour
from trainer.engine.errors import InputError
from trainer.engine.money import in_units
from trainer.engine.rules.house import Rules
from trainer.engine.rules.section import FileSection
from trainer.language import _

MOST_CHIPS = len(Colour)
_MOST_REMAINDERS = 10_000  # real chips leave a handful, and each is work whenever a pay is made


def read_chips(table: FileSection) -> ChipSet:
    listed = table.items("chips", 2, MOST_CHIPS, '[{ value = 5, colour = "red" }, …]')
    chips: list[Chip] = []
    for number in listed:
        entry = listed.section(number)
        entry.allow_only(["value", "colour"])
        chip = Chip(
            entry.amount("value"), Colour(entry.choice("colour", [c.value for c in Colour]))
        )
        if any(chip.value == other.value for other in chips):
            entry.refuse("value", _("{key} must be different: another chip is worth {found}"))
        if any(chip.colour == other.colour for other in chips):
            entry.refuse("colour", _("{key} must be different: another chip is {found}"))
        chips.append(chip)
    if min(chips).value // gcd(*(chip.value for chip in chips)) > _MOST_REMAINDERS:
        table.refuse("chips", _("{key} must have rounder values, like 1, 2.50, 5 and 25"))
    return ChipSet(tuple(sorted(chips)))


def check_chips(rules: Rules) -> None:
    if rules.chips is None:
        return
    for key, amount in rules.stated_amounts().items():
        if not rules.chips.can_make(amount):
            problem = _(
                "{key} ({amount}) cannot be made from table.chips: "
                "use an amount like {nearest}, or add a smaller chip"
            )
            nearest = rules.chips.round_down(amount) or rules.chips.chips[0].value
            raise InputError(
                problem.format(key=key, amount=in_units(amount), nearest=in_units(nearest))
            )
