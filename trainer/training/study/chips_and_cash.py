"""A house's chips, how they are stacked and cut, and the three exchanges."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from trainer.engine.cash import (
    BETS_TO_START,
    clean_buy_in,
    clean_change,
    clean_colour_up,
    needs_the_floor,
    note_values,
    notes_for,
    spread,
)
from trainer.engine.chip_work import FULL_STACK, cut_down
from trainer.engine.chips import Chip, Chips, worth
from trainer.engine.game import Game
from trainer.engine.rules.house import Rules
from trainer.engine.table_words import Words, with_meaning
from trainer.engine.tray import tray
from trainer.engine.words import sentences
from trainer.language import _
from trainer.training.drills import cash_wording
from trainer.training.drills.arithmetic import counting, cutting_rule
from trainer.training.model.figures import Figure, Group, Section


def chips_chapter(game: Game) -> list[Section]:
    rules, chips = game.rules, tray(game.rules).chips
    values = tuple(Group(rules.money(chip.value), piles=((chip,),)) for chip in chips)
    colours = _("Colours change from one casino to the next. Learn your own first.")
    proving = _("Split a stack into small piles, so that the camera can count it.")
    return [
        Section(_("Your chips"), "", (Figure("", "", (values,)),), differs=colours),
        Section(_("Stacking and sizing in"), "", tuple(_stacking(rules))),
        # Translators: splitting a stack of chips into small piles, to count it.
        Section(_("Cutting down"), sentences(proving, cutting_rule(chips)), (*_cutting(rules),)),
        Section(
            _("Cash and colour"),
            _("Never take cash from a player's hand. Ask them to put it on the felt."),
            (_buy_in(rules), *_change(rules), *_colour_up(rules)),
            differs=_("Some use other calls, or wait for the floor at other times."),
        ),
    ]


def _usual_chip(rules: Rules) -> Chip:
    """Returns the chip that a minimum bet is mostly made of."""
    return tray(rules).fewest(rules.limits.low)[0][0]


def _next_chip(rules: Rules) -> Chip | None:
    return next((chip for chip in tray(rules).chips if chip > _usual_chip(rules)), None)


def _priced(rules: Rules, label: str, *piles: Chips) -> Group:
    """Returns the piles as a group, with their worth put in `label` for {amount}."""
    return Group(label.format(amount=rules.money(sum(map(worth, piles)))), piles=piles)


def _stacking(rules: Rules) -> Iterator[Figure]:
    chip = _usual_chip(rules)
    if higher := _next_chip(rules):
        mixed = (higher,) * 2 + (chip,) * 3
        text = "\n".join((_("The highest chips go at the bottom."), counting(rules, mixed)))
        yield Figure(_("A mixed bet"), text, ((_priced(rules, "{amount}", mixed),),))
    bet = (chip,) * 4
    yield Figure(
        # Translators: paying by matching the height of the bet's stack.
        _("Sizing in"),
        _("To pay 1 to 1, push the same colour against the bet, and make the stacks level."),
        # Translators: a noun: the label of a stack.
        ((_priced(rules, _("Bet {amount}"), bet), _priced(rules, _("Pay {amount}"), bet)),),
    )
    yield Figure(
        _("A full stack"),
        _("A full stack is {count} chips of one colour.").format(count=FULL_STACK),
        ((_priced(rules, "{amount}", (chip,) * FULL_STACK),),),
    )


def _cut(rules: Rules, chip: Chip, count: int) -> Figure:
    piles = cut_down((chip,) * count)
    return Figure(
        f"{count} × {rules.money(chip.value)}",
        # Translators: {piles} is as in "5 + 5 + 5 + 5".
        _("Cut it as {piles}.").format(piles=" + ".join(str(len(pile)) for pile in piles)),
        (tuple(Group(rules.money(worth(pile)), piles=(pile,)) for pile in piles),),
        rules.money(count * chip.value),
    )


def _cutting(rules: Rules) -> Iterator[Figure]:
    chips = sorted(tray(rules).chips, key=lambda chip: chip < _usual_chip(rules))
    for size, counts in ((5, (6, 7, 8, 9, 13)), (4, (10,))):
        if chip := next((chip for chip in chips if chip.cut_size == size), None):
            yield from (_cut(rules, chip, count) for count in counts)


def _exchange(rules: Rules, title: str, steps: list[str], brought: Group, out: Chips) -> Figure:
    numbered = (
        _("{number}. {title}").format(number=number, title=step)
        for number, step in enumerate(filter(None, steps), 1)
    )
    given = _priced(rules, _("You give {amount}"), *cut_down(out))
    return Figure(title, "\n".join(numbered), ((brought,), (given,)))


def _call(words: Words) -> str:
    return _("Say: “{call}”.").format(call=with_meaning(words))


def _buy_in(rules: Rules) -> Figure:
    _largest, large, small, *_others = note_values(rules)
    enough = ceil(2 * BETS_TO_START * rules.limits.low / large) * large
    cents = tray(rules).round_down(enough + 2 * small)
    cash = Group(
        _("The player gives {amount}").format(amount=rules.money(cents)),
        notes=tuple(spread(notes_for(rules, cents))),
        currency=rules.currency,
    )
    steps = [
        _("Spread the cash and count it."),
        _call(partial(cash_wording.buy_in_call, cents)),
        _("Wait for the floor.") if needs_the_floor(cents) else "",
        _("Cut down the chips."),
        _("Hand them over."),
        _("Last, put the cash in the drop box."),
    ]
    return _exchange(rules, _("A buy-in: cash for chips"), steps, cash, clean_buy_in(rules, cents))


def _change(rules: Rules) -> Iterator[Figure]:
    chip = _next_chip(rules) or _usual_chip(rules)
    if (change := clean_change(rules, chip)) != (chip,):
        steps = [
            _("Bring the chip in."),
            _call(cash_wording.change_call),
            _("Cut down the smaller chips."),
            _("Hand them over."),
            _("Put the large chip in the tray."),
        ]
        brought = _priced(rules, _("The player gives {amount}"), (chip,))
        yield _exchange(rules, _("Change: smaller chips"), steps, brought, change)


def _colour_up(rules: Rules) -> Iterator[Figure]:
    higher = _next_chip(rules)
    chips = ((higher,) * 6 if higher else ()) + (_usual_chip(rules),) * 10
    if len(fewer := clean_colour_up(rules, chips)) < len(chips):
        steps = [
            _("Bring the stacks in."),
            _call(cash_wording.colour_up_call),
            _("Cut down, highest colour first."),
            _("Add it up, and wait for the floor."),
            _("Hand over the fewest chips."),
        ]
        brought = _priced(rules, _("The player gives {amount}"), *cut_down(chips))
        yield _exchange(rules, _("A colour-up: larger chips"), steps, brought, fewer)
