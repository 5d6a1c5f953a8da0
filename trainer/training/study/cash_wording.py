"""What a dealer says and does for a buy-in, change and a colour-up."""

from trainer.engine.cash import Notes, needs_the_floor
from trainer.engine.money import UNIT, format_money
from trainer.engine.rules.house import Rules
from trainer.engine.words import sentences
from trainer.language import _


def _in_words(number: int) -> str:
    small = (
        *(_("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven")),
        *(_("eight"), _("nine"), _("ten"), _("eleven"), _("twelve"), _("thirteen")),
        *(_("fourteen"), _("fifteen"), _("sixteen"), _("seventeen"), _("eighteen"), _("nineteen")),
    )
    tens = (
        *(_("twenty"), _("thirty"), _("forty"), _("fifty")),
        *(_("sixty"), _("seventy"), _("eighty"), _("ninety")),
    )
    if number < 20:
        return small[number - 1]
    if number < 100:
        first, rest = tens[number // 10 - 2], number % 10
        return _("{tens}-{units}").format(tens=first, units=small[rest - 1]) if rest else first
    if number < 1000:
        count, rest = divmod(number, 100)
        pattern = _("{count} hundred {rest}") if rest else _("{count} hundred")
    else:
        count, rest = divmod(number, 1000)
        pattern = _("{count} thousand {rest}") if rest else _("{count} thousand")
    return pattern.format(count=_in_words(count), rest=_in_words(rest) if rest else "")


def buy_in_call(cents: int) -> str:
    """
    >>> buy_in_call(20000), buy_in_call(124500), buy_in_call(750)
    ('Changing two hundred', 'Changing one thousand two hundred forty-five', 'Changing 7.50')
    """
    units, odd = divmod(cents, UNIT)
    said = _in_words(units) if 0 < units < 1_000_000 and not odd else format_money(cents, "")
    return _("Changing {amount}").format(amount=said)


def change_call() -> str:
    return _("Cheque change")


def colour_up_call() -> str:
    return _("Colour coming in")


def buy_in_order(cents: int) -> str:
    if needs_the_floor(cents):
        order = _(
            "Spread the notes and count them. Say “{call}”, and wait for the floor. Lay the "
            "chips out to prove them, hand them over, then drop the cash."
        )
    else:
        order = _(
            "Spread the notes and count them. Say “{call}”. Lay the chips out to prove them, "
            "hand them over, then drop the cash."
        )
    return order.format(call=buy_in_call(cents))


def change_order() -> str:
    return _(
        "Bring the chip in and say “{call}”. Lay the change out to prove it, hand it "
        "over, then put the chip in the tray."
    ).format(call=change_call())


def colour_up_order() -> str:
    return _(
        "Bring the stacks in and say “{call}”. Count them, highest colour first. Wait for "
        "the floor, then hand over the new chips."
    ).format(call=colour_up_call())


def counting_notes(rules: Rules, notes: Notes) -> str:
    counts = ((value, notes.count(value)) for value in sorted(set(notes), reverse=True))
    return sentences(*(f"{n} × {rules.money(v)} = {rules.money(n * v)}." for v, n in counts))
